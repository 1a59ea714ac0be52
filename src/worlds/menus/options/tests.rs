//! Each option is changed on its screen, and then has its effect. The window's and the volumes'
//! are tested where there is a window and a mixer.

use crate::base::{Action, Difficulty, KeyColumn, KeySlot, Mode, Setup};
use crate::profile::ServerSetting;
use crate::render::Cue;
use crate::worlds::tester::Tester;

impl Tester {
    /// Opens a page of the options, from the title or from the pause menu.
    fn open_page(&mut self, page: &str) -> &mut Self {
        self.click_on("Options").click_on(page)
    }

    /// Presses keys on a row, and leaves the options.
    fn set_option(&mut self, page: &str, row: &str, keys: &str) -> &mut Self {
        self.open_page(page).point_at(row).press(&format!("tap {keys}")).click_on("Back")
    }

    fn point_at(&mut self, label: &str) -> &mut Self {
        let area = self.agent.frame().words.iter().find(|(text, _)| text == label).unwrap().1;
        self.agent.controls.point((area.x, area.y));
        self.press("1")
    }

    fn launch_in(&mut self, mode: Mode, room: Option<&str>) -> &mut Self {
        let room = room.map(|id| id.parse().unwrap());
        self.launcher().setup = Setup { room, ..Setup::default() };
        self.launch(mode)
    }
}

fn with_option(page: &str, row: &str, keys: &str) -> Tester {
    let mut tester = Tester::at_title();
    tester.set_option(page, row, keys);
    tester.reopened()
}

#[test]
fn difficulty_changes_the_damage_and_leaves_a_run_ranked() {
    let first_damage = |keys| {
        let mut tester = with_option("Game", "Difficulty", keys);
        tester.launch_in(Mode::Dungeon, Some("3-2"));
        while !tester.run_ticks(1).contains(&Cue::HeroHurt) {}
        6 - tester.hero().health
    };
    assert_eq!([first_damage("right left"), first_damage("right")], [1, 2]);
    let mut easy = with_option("Game", "Difficulty", "left");
    assert!(easy.press("tap enter").is_ranked());
    assert_eq!(easy.run().setup.difficulty, Difficulty::Easy);
}

#[test]
fn a_flag_overrides_the_option() {
    let mut tester = with_option("Game", "Difficulty", "left");
    tester.launcher().difficulty = Some(Difficulty::Hard);
    assert_eq!(tester.press("tap enter").run().setup.difficulty, Difficulty::Hard);
}

#[test]
fn other_hearts_are_given_and_make_a_run_unranked() {
    let mut tester = with_option("Game", "Starting hearts", "right right right right right");
    tester.open_page("Game").expect_text("runs are unranked");
    assert_eq!(tester.press("tap escape enter").hero().health, 10);
    assert!(!tester.is_ranked());
}

#[test]
fn another_speed_applies_to_play_alone_and_makes_a_run_unranked() {
    let mut tester = with_option("Game", "Game speed", "left left");
    assert_eq!(tester.press("1").agent.speed(), 100);
    assert_eq!(tester.press("tap enter").agent.speed(), 80);
    assert!(!tester.is_ranked());
    assert_eq!(tester.press("tap escape").agent.speed(), 100);
}

#[test]
fn invincibility_can_be_switched_from_the_pause_menu_and_replays_exactly() {
    let mut tester = Tester::new(Mode::Survival);
    assert!(tester.press("10").is_ranked());
    tester.press("tap escape").set_option("Game", "Invincible", "enter");
    assert_eq!(tester.world(), "paused");
    assert_eq!(tester.press("tap escape\n2500").hero().health, 12);
    tester.press("tap escape").set_option("Game", "Invincible", "enter");
    assert!(tester.press("tap escape\n600").hero().health < 12 && !tester.is_ranked());
}

#[test]
fn the_wider_light_reaches_farther_and_unranks_only_the_dark() {
    let lit_area = |tester: &mut Tester| {
        let lights = tester.press("2").agent.frame().darkness.unwrap().lights;
        let turn = |cone: Option<(f32, f32)>| cone.map_or(std::f32::consts::PI, |cone| cone.1);
        lights.iter().map(|light| turn(light.cone) * light.radius.powi(2)).sum::<f32>()
    };
    let mut tester = with_option("Game", "Wider light", "enter");
    assert!(tester.launch_in(Mode::Dungeon, None).press("2").is_ranked());
    let default_area = lit_area(&mut Tester::new(Mode::Dark));
    assert!(lit_area(tester.launch_in(Mode::Dark, None)) > 1.5 * default_area);
    assert!(!tester.is_ranked());
}

#[test]
fn with_debug_keys_off_a_debug_key_does_nothing_but_a_code_still_works() {
    let mut tester = with_option("Game", "Debug keys", "enter");
    assert!(tester.launch_in(Mode::Dark, None).press("tap 2 4 f3 m").is_ranked());
    assert_eq!(tester.world(), "dark");
    assert!(!tester.press("tap down down up up b a enter").is_ranked());
}

#[test]
fn the_screen_shake_can_be_switched_off() {
    let screen_shake = |mut tester: Tester| {
        let corner = tester.launch_in(Mode::Dungeon, None).press("2").agent.frame().quads[0].place;
        tester.press("tap x");
        (0..120).any(|_| tester.press("1").agent.frame().quads[0].place != corner)
    };
    assert!(
        screen_shake(Tester::at_title())
            && !screen_shake(with_option("Comfort", "Screen shake", "enter"))
    );
}

#[test]
fn the_low_health_beep_can_be_silenced() {
    let mut tester = with_option("Comfort", "Low-health beep", "enter");
    let heard = tester.launch_in(Mode::Dungeon, Some("3-2")).run_ticks(4000);
    assert!(heard.contains(&Cue::Death) && !heard.contains(&Cue::LowHealth));
}

#[test]
fn reduced_flashing_the_volumes_and_the_window_are_stored_and_f11_works_anywhere() {
    let mut tester =
        with_option("Comfort", "Reduced flashing", "enter down down down left down left left");
    tester.set_option("Window", "Scale", "left").press("tap enter f11");
    let settings = tester.reopened().agent.ctx.profile.settings().clone();
    assert!(settings.reduced_flashing && settings.fullscreen);
    assert_eq!((settings.music_volume.get(), settings.effects_volume.get()), (90, 80));
    assert_eq!(settings.scale.get(), 2);
}

#[test]
fn the_name_and_the_address_are_typed_checked_and_used() {
    let mut tester = Tester::at_title();
    tester.open_page("Scores").click_on("Your name").type_text("Quinn");
    tester.press("tap enter down enter").type_text(":port");
    tester.press("tap enter").expect_text("is not valid");
    tester.press("tap escape enter").type_text("127.0.0.1:9").click_on("Keep");
    let mut tester = tester.reopened();
    assert_eq!(
        tester.profile().scores.server(),
        Some(&ServerSetting::At("http://127.0.0.1:9".into()))
    );
    tester.launch_in(Mode::Survival, None).press("tap escape down enter enter enter");
    tester.expect_text("Q u i n n");
}

#[test]
fn a_rebound_key_works_swaps_with_its_clash_and_shows_in_the_hints() {
    let mut tester = Tester::at_title();
    tester.open_page("Keys").click_on("Z").press("tap x").expect_text("Item is now Z.");
    tester.click_on("Space").press("tap shift_left down enter p");
    let mut tester = tester.reopened();
    tester.press("tap enter").expect_text("X Z");
    assert_eq!(tester.press("tap x\n30").hero().bombs, 4);
    assert_eq!(tester.press("tap z").hero().bombs, 3);
    assert_eq!(tester.press("tap space escape").world(), "playing");
    tester.press("tap shift_left\n20").expect_text("LShift resume P menu");

    tester.press("tap p").open_page("Keys").click_on("Restore the defaults");
    tester.press("tap escape escape").expect_text("Z X");
}

#[test]
fn quit_can_be_rebound_and_does_not_quit_while_a_key_is_awaited() {
    let mut tester = Tester::at_title();
    tester.open_page("Keys").press(&"tap down\n".repeat(13)).press("tap enter q enter f10 q");
    assert!(!tester.agent.wants_to_quit());
    assert!(tester.press("tap f10").agent.wants_to_quit());
}

#[test]
fn the_wait_for_a_key_runs_out_and_a_needed_key_cannot_be_cleared() {
    let mut tester = Tester::at_title();
    tester.open_page("Keys").click_on("Z").press("tap pad_x").expect_text("Press a key");
    tester.press("240\ntap backspace").expect_text("would have no key");
    assert_eq!(tester.agent.ctx.profile.settings().controls, Default::default());
}

#[test]
fn a_gamepad_alone_controls_the_menus_a_code_and_name_entry() {
    let mut tester = Tester::at_title();
    tester.press("tap pad_a").expect_text("A B");
    tester.press("tap pad_down pad_down pad_up pad_up pad_b pad_a pad_start");
    assert_eq!((tester.hero().rupees, tester.world()), (255, "playing".into()));
    tester.agent.lose_gamepad();
    assert_eq!(tester.world(), "paused");

    tester.press("tap pad_up pad_a pad_down pad_down pad_down pad_a pad_a");
    assert_eq!(tester.press("tap pad_start pad_down pad_a pad_a pad_a").world(), "name_entry");
    tester.press("tap pad_down pad_down pad_right pad_up pad_right pad_right pad_left\n31 pad_down\ntap pad_a");
    assert_eq!(tester.table().rows[0].name, "BAD");
    assert_eq!(tester.press("tap pad_b").world(), "menu");
}

#[test]
fn a_bad_setting_is_explained_on_the_screen() {
    let tester = Tester::at_title();
    std::fs::write(tester.home().join("settings.toml"), "version = 1\nserver = 3").unwrap();
    tester.reopened().press("1").expect_text("settings.toml, line 2");
}

#[test]
fn a_name_or_a_room_that_could_never_be_used_is_named_too() {
    let tester = Tester::at_title();
    let text = "room = \"room-99\"\nname = \"Far too long a name\"";
    std::fs::write(tester.home().join("settings.toml"), text).unwrap();
    let problems = tester.reopened().profile().take_problems().to_string();
    assert!(problems.contains("its name is not valid"), "{problems}");
    assert!(problems.contains("its room is not valid"), "{problems}");
}

#[test]
fn a_screens_own_key_gives_way_to_one_that_the_player_has_bound() {
    let mut tester = Tester::at_title();
    let back = KeySlot(Action::Back, KeyColumn::Key);
    tester.profile().change_settings(|settings| _ = settings.controls.bind(back, "h".parse().ok()));
    assert_eq!(tester.click_on("High scores").press("tap h").world(), "menu");
    assert_eq!(tester.agent.ctx.profile.scores.server(), None);
}

#[test]
fn the_wider_light_does_not_show_in_a_run_that_is_still_ranked() {
    let mut tester = Tester::new(Mode::Dark);
    let before = tester.press("2\ntap escape").agent.frame().darkness.unwrap().lights;
    tester.set_option("Game", "Wider light", "enter");
    assert_eq!(tester.agent.frame().darkness.unwrap().lights[..2], before[..2]);
}

#[test]
fn any_page_can_be_clicked_from_the_last_row_of_any_other() {
    let mut tester = Tester::at_title();
    tester.open_page("Game");
    for (page, first_row) in [
        ("Window", "Fullscreen"),
        ("Keys", "Restore"),
        ("Scores", "Your name"),
        ("Game", "Difficulty"),
    ] {
        tester.press("tap up").click_on(page).expect_text(first_row);
    }
}
