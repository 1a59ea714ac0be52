//! Each option is changed on its screen, and then has its effect. The window's and the volumes'
//! are tested where there is a window and a mixer.

use crate::base::{Difficulty, Mode, Setup};
use crate::profile::Server;
use crate::render::Cue;
use crate::worlds::tester::Tester;

impl Tester {
    /// Opens a page of the options, from the title or from the pause menu.
    fn opens(&mut self, page: &str) -> &mut Self {
        self.clicks_on("Options").clicks_on(page)
    }

    /// Works a row with some keys, and leaves the options.
    fn sets(&mut self, page: &str, row: &str, keys: &str) -> &mut Self {
        self.opens(page).points_at(row).press(&format!("tap {keys}")).clicks_on("Back")
    }

    fn points_at(&mut self, label: &str) -> &mut Self {
        let area = self.agent.frame().words.iter().find(|(text, _)| text == label).unwrap().1;
        self.agent.controls.point((area.x, area.y));
        self.press("1")
    }

    fn plays(&mut self, mode: Mode, room: Option<&str>) -> &mut Self {
        self.agent.ctx.launcher.setup =
            Setup { room: room.map(|id| id.parse().unwrap()), ..Setup::default() };
        self.agent.launch(mode).unwrap();
        self
    }
}

fn having_set(page: &str, row: &str, keys: &str) -> Tester {
    let mut tester = Tester::at_title();
    tester.sets(page, row, keys);
    tester.reopened()
}

#[test]
fn difficulty_changes_the_damage_and_leaves_a_run_ranked() {
    let first_wound = |keys| {
        let mut tester = having_set("Game", "Difficulty", keys);
        tester.plays(Mode::Dungeon, Some("3-2"));
        while !tester.hears(1).contains(&Cue::HeroHurt) {}
        6 - tester.hero().health
    };
    assert_eq!([first_wound("right left"), first_wound("right")], [1, 2]);
    let mut easy = having_set("Game", "Difficulty", "left");
    assert!(easy.press("tap enter").is_ranked());
    assert_eq!(easy.run().setup.difficulty, Difficulty::Easy);
}

#[test]
fn a_flag_outranks_the_option() {
    let mut tester = having_set("Game", "Difficulty", "left");
    tester.agent.ctx.launcher.difficulty = Some(Difficulty::Hard);
    assert_eq!(tester.press("tap enter").run().setup.difficulty, Difficulty::Hard);
}

#[test]
fn other_hearts_are_given_and_make_a_run_unranked() {
    let mut tester = having_set("Game", "Starting hearts", "right right right right right");
    assert!(tester.opens("Game").screen().contains("runs are unranked"));
    assert_eq!(tester.press("tap escape enter").hero().health, 10);
    assert!(!tester.is_ranked());
}

#[test]
fn another_speed_applies_to_play_alone_and_makes_a_run_unranked() {
    let mut tester = having_set("Game", "Game speed", "left left");
    assert_eq!(tester.press("1").agent.speed(), 100);
    assert_eq!(tester.press("tap enter").agent.speed(), 80);
    assert!(!tester.is_ranked());
    assert_eq!(tester.press("tap escape").agent.speed(), 100);
}

#[test]
fn invincibility_can_be_switched_from_the_pause_menu_and_replays_exactly() {
    let mut tester = Tester::new(Mode::Survival);
    assert!(tester.press("10").is_ranked());
    tester.press("tap escape").sets("Game", "Invincible", "enter");
    assert_eq!(tester.world(), "paused");
    assert_eq!(tester.press("tap escape\n2500").hero().health, 12);
    tester.press("tap escape").sets("Game", "Invincible", "enter");
    assert!(tester.press("tap escape\n600").hero().health < 12 && !tester.is_ranked());
}

#[test]
fn the_wider_light_reaches_farther_and_unranks_only_the_dark() {
    let lit_area = |tester: &mut Tester| {
        let lights = tester.press("2").agent.frame().darkness.unwrap().lights;
        let turn = |cone: Option<(f32, f32)>| cone.map_or(std::f32::consts::PI, |cone| cone.1);
        lights.iter().map(|light| turn(light.cone) * light.reach.powi(2)).sum::<f32>()
    };
    let mut tester = having_set("Game", "Wider light", "enter");
    assert!(tester.plays(Mode::Dungeon, None).press("2").is_ranked());
    assert!(
        lit_area(tester.plays(Mode::Dark, None)) > 1.5 * lit_area(&mut Tester::new(Mode::Dark))
    );
    assert!(!tester.is_ranked());
}

#[test]
fn with_debug_keys_off_a_slip_does_nothing_but_a_code_still_works() {
    let mut tester = having_set("Game", "Debug keys", "enter");
    assert!(tester.plays(Mode::Dark, None).press("tap 2 4 f3 m").is_ranked());
    assert_eq!(tester.world(), "dark");
    assert!(!tester.press("tap down down up up b a enter").is_ranked());
}

#[test]
fn the_screen_shake_can_be_stilled() {
    let shakes = |mut tester: Tester| {
        let corner = tester.plays(Mode::Dungeon, None).press("2").agent.frame().quads[0].place;
        tester.press("tap x");
        (0..120).any(|_| tester.press("1").agent.frame().quads[0].place != corner)
    };
    assert!(shakes(Tester::at_title()) && !shakes(having_set("Comfort", "Screen shake", "enter")));
}

#[test]
fn the_low_health_beep_can_be_silenced() {
    let heard = having_set("Comfort", "Low-health beep", "enter")
        .plays(Mode::Dungeon, Some("3-2"))
        .hears(4000);
    assert!(heard.contains(&Cue::Death) && !heard.contains(&Cue::LowHealth));
}

#[test]
fn reduced_flashing_the_volumes_and_the_window_are_stored_and_f11_works_anywhere() {
    let mut tester =
        having_set("Comfort", "Reduced flashing", "enter down down down left down left left");
    tester.sets("Window", "Scale", "left").press("tap enter f11");
    let settings = tester.reopened().agent.ctx.profile.settings().clone();
    assert!(settings.reduced_flashing && settings.fullscreen);
    assert_eq!(
        [settings.music_volume.get(), settings.effects_volume.get(), settings.scale.get()],
        [90, 80, 2]
    );
}

#[test]
fn the_name_and_the_address_are_typed_checked_and_used() {
    let mut tester = Tester::at_title();
    tester.opens("Scores").clicks_on("Your name").types("Quinn").press("tap enter down enter");
    assert!(tester.types(":port").press("tap enter").screen().contains("will not do"));
    tester.press("tap escape enter").types("127.0.0.1:9").clicks_on("Keep");
    let mut tester = tester.reopened();
    assert_eq!(
        tester.agent.ctx.profile.scores.server(),
        Some(&Server::At("http://127.0.0.1:9".into()))
    );
    tester.plays(Mode::Survival, None).press("tap escape down enter enter enter");
    assert!(tester.screen().contains("Q u i n n"), "{}", tester.screen());
}

#[test]
fn a_rebound_key_works_swaps_with_its_clash_and_shows_in_the_hints() {
    let mut tester = Tester::at_title();
    assert!(tester.opens("Keys").clicks_on("Z").press("tap x").screen().contains("Item is now Z."));
    tester.clicks_on("Space").press("tap shift_left down enter p");
    let mut tester = tester.reopened();
    assert!(tester.press("tap enter").screen().contains("X Z"));
    assert_eq!(tester.press("tap x\n30").hero().bombs, 4);
    assert_eq!(tester.press("tap z").hero().bombs, 3);
    assert_eq!(tester.press("tap space escape").world(), "playing");
    assert!(tester.press("tap shift_left\n20").screen().contains("LShift resume P menu"));

    tester.press("tap p").opens("Keys").clicks_on("Restore the defaults");
    assert!(tester.press("tap escape escape").screen().contains("Z X"));
}

#[test]
fn quit_can_be_rebound_and_does_not_quit_while_a_key_is_awaited() {
    let mut tester = Tester::at_title();
    tester.opens("Keys").press(&"tap down\n".repeat(13)).press("tap enter q enter f10 q");
    assert!(!tester.agent.wants_to_quit());
    assert!(tester.press("tap f10").agent.wants_to_quit());
}

#[test]
fn the_wait_for_a_key_runs_out_and_a_needed_key_cannot_be_cleared() {
    let mut tester = Tester::at_title();
    assert!(
        tester.opens("Keys").clicks_on("Z").press("tap pad_x").screen().contains("Press a key")
    );
    assert!(tester.press("240\ntap backspace").screen().contains("left with nothing"));
    assert_eq!(tester.agent.ctx.profile.settings().controls, Default::default());
}

#[test]
fn a_gamepad_alone_works_the_menus_a_code_and_name_entry() {
    let mut tester = Tester::at_title();
    assert!(tester.press("tap pad_a").screen().contains("A B"));
    tester.press("tap pad_down pad_down pad_up pad_up pad_b pad_a pad_start");
    assert_eq!((tester.hero().rupees, tester.world()), (255, "playing".into()));
    tester.agent.lose_gamepad();
    assert_eq!(tester.world(), "paused");

    tester.press("tap pad_up pad_a pad_down pad_down pad_down pad_a pad_a");
    assert_eq!(tester.press("tap pad_start pad_down pad_a pad_a pad_a").world(), "name_entry");
    tester.press("tap pad_down pad_down pad_right pad_up pad_right pad_right pad_left\n31 pad_down\ntap pad_a");
    assert_eq!(tester.agent.score_sheet().unwrap().rows[0].name, "BAD");
    assert_eq!(tester.press("tap pad_b").world(), "menu");
}

#[test]
fn a_bad_setting_is_explained_on_the_screen() {
    let tester = Tester::at_title();
    std::fs::write(tester.home().join("settings.toml"), "version = 1\nserver = 3").unwrap();
    assert!(tester.reopened().press("1").screen().contains("settings.toml, line 2"));
}

#[test]
fn a_name_or_a_room_that_could_never_be_used_is_named_too() {
    let tester = Tester::at_title();
    std::fs::write(
        tester.home().join("settings.toml"),
        "room = \"room-99\"\nname = \"Far too long a name\"",
    )
    .unwrap();
    let troubles = tester.reopened().agent.ctx.profile.take_problems().to_string();
    assert!(
        troubles.contains("its name will not do") && troubles.contains("its room will not do"),
        "{troubles}"
    );
}

#[test]
fn a_screens_own_key_gives_way_to_one_that_the_player_has_bound() {
    let mut tester = Tester::at_title();
    let back = crate::base::Slot(crate::base::Action::Back, crate::base::Column::Key);
    tester
        .agent
        .ctx
        .profile
        .change_settings(|settings| _ = settings.controls.bind(back, "h".parse().ok()));
    assert_eq!(tester.clicks_on("High scores").press("tap h").world(), "menu");
    assert_eq!(tester.agent.ctx.profile.scores.server(), None);
}

#[test]
fn the_wider_light_cannot_be_peeked_by_in_a_run_that_is_still_ranked() {
    let mut tester = Tester::new(Mode::Dark);
    let usual = tester.press("2\ntap escape").agent.frame().darkness.unwrap().lights;
    tester.sets("Game", "Wider light", "enter");
    assert_eq!(tester.agent.frame().darkness.unwrap().lights[..2], usual[..2]);
}

#[test]
fn any_page_can_be_clicked_from_the_last_row_of_any_other() {
    let mut tester = Tester::at_title();
    tester.opens("Game");
    for (page, first_row) in [
        ("Window", "Fullscreen"),
        ("Keys", "Restore"),
        ("Scores", "Your name"),
        ("Game", "Difficulty"),
    ] {
        assert!(tester.press("tap up").clicks_on(page).screen().contains(first_row));
    }
}
