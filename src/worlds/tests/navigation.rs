//! Key scripts, pressed on the real agent.

use crate::base::{Item, Mode, Outcome, Setup};
use crate::render::{Cue, Tune};
use crate::worlds::tester::Tester;

const PARTY: &str = "tap up up down down left right left right b a enter\n";
const REFILL: &str = "tap down down up up b a enter\n";
const REVEAL: &str = "tap left left right right b a enter\n";

#[test]
fn the_menu_opens_each_mode_by_keys_or_mouse() {
    assert_eq!(Tester::at_title().press("tap enter").world(), "playing");
    assert_eq!(Tester::at_title().press("tap down enter").world(), "dark");
    assert_eq!(Tester::at_title().press("tap s s enter enter").world(), "survival");
    assert_eq!(Tester::at_title().press("click 5 5").world(), "menu");
    assert_eq!(Tester::at_title().clicks_on("Dungeon").world(), "playing");
    assert!(Tester::at_title().press("tap up enter").agent.wants_to_quit());
    assert!(Tester::new(Mode::Dungeon).press("tap q").agent.wants_to_quit());
}

#[test]
fn left_alone_the_menu_plays_a_demo_that_any_key_ends() {
    let mut player = Tester::at_title();
    assert_eq!(player.press("1400").world(), "demo");
    assert_eq!(player.press("tap z").world(), "menu");
    assert!(player.agent.latest_run().is_none());
}

#[test]
fn pausing_and_losing_focus_stop_the_clock() {
    let mut player = Tester::new(Mode::Dungeon);
    assert_eq!(player.press("10\ntap space\n100").world(), "paused");
    assert!(["MAP", "TREASURES", "sword"].iter().all(|word| player.screen().contains(word)));
    assert_eq!(player.press("1 space\n5 up").report().ticks, 15);
    player.agent.lose_focus();
    assert_eq!(
        (player.hears(50).len(), player.world(), player.report().ticks),
        (0, "paused".into(), 15)
    );
    assert_eq!(player.press("tap enter").world(), "playing");
    assert_eq!(
        (player.press("tap escape up enter").world(), player.report().ticks),
        ("menu".into(), 16)
    );
}

#[test]
fn the_inventory_cursor_skips_empty_slots_and_chooses_the_item() {
    let give = vec![Item::Boomerang, Item::Star, Item::Bow];
    let mut player = Tester::with(Mode::Survival, Setup { give, ..Setup::default() });
    let mut choose = |script: &str| {
        player.press(&format!("tap space\n20\n{script}\ntap space")).hero().selected.unwrap()
    };
    let chosen = ["tap right", "tap right", "tap left left left", "tap down", "click 26 36"]
        .map(&mut choose);
    assert_eq!(chosen, [Item::Star, Item::Boomerang, Item::Bombs, Item::Star, Item::Boomerang]);
}

#[test]
fn r_asks_for_a_second_r_during_play() {
    let mut player = Tester::new(Mode::Dungeon);
    assert!(player.press("20 up\ntap r").screen().contains("R again"));
    assert_eq!(player.press("200\ntap r").hero().y, 98);
    assert_eq!((player.press("1 r").hero().y, player.report().ticks), (128, 0));
}

#[test]
fn game_over_offers_to_revive_start_over_or_leave() {
    let fallen = || {
        let mut player = Tester::in_room("3-2");
        let heard = player.hears(4000);
        assert!(heard.contains(&Cue::LowHealth) && heard.last() == Some(&Cue::Death));
        assert_eq!(player.press("").world(), "game_over");
        player
    };
    let revived = fallen().press("tap enter").report();
    assert_eq!(
        (revived.room.unwrap(), revived.outcome, revived.ticks > 100),
        ("5-2".into(), Outcome::Running, true)
    );
    assert_eq!(fallen().press("tap down\n1 enter").report().ticks, 0);
    assert_eq!(fallen().press("tap up enter").world(), "menu");
}

#[test]
fn the_win_shows_time_deaths_and_kills() {
    let mut player = Tester::in_room("1-5");
    assert_eq!(player.press("90 right\n120").world(), "win");
    assert!(player.screen().contains("Time 0:01 Deaths 0 Kills 0"), "{}", player.screen());
}

#[test]
fn the_old_man_types_his_hint() {
    let mut player = Tester::in_room("2-0");
    assert!(player.hears(30).contains(&Cue::Letter) && !player.screen().contains("stone"));
    assert!(player.press("250").screen().contains("western stone."));
}

#[test]
fn survival_can_be_ended_from_the_pause_menu_and_has_no_revive() {
    let mut player = Tester::new(Mode::Survival);
    assert!(player.press("20").screen().contains("WAVE 1 6 monsters"));
    assert_eq!(player.press("tap escape down enter\n120").world(), "game_over");
    assert!(
        player.screen().contains("Score 0")
            && !player.screen().contains("Revive")
            && player.is_ranked()
    );
}

#[test]
fn the_survival_menu_lists_the_players_files_and_a_broken_one_stops_nothing() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("waves")).unwrap();
    std::fs::write(home.path().join("waves/broken.csv"), "S\nD,stalfo:1").unwrap();
    std::fs::write(home.path().join("waves/mine.txt"), "P,fygar:2").unwrap();
    let mut player = Tester::at_home(home);
    let listed = player.press("tap down down enter").screen();
    assert!(listed.contains("Default Gentle Horde broken.csv mine.txt"), "{listed}");
    assert!(listed.replace(' ', "").contains(&*player.home().join("waves").to_string_lossy()));
    assert!(
        player.press("tap up up enter").screen().contains("line 2: stalfo: did you mean stalfos?")
    );
    assert_eq!(player.world(), "survival_menu");
    assert!(
        player.press("tap down enter").report().party && player.agent.tune() == Some(Tune::Party)
    );
}

#[test]
fn a_good_shows_its_name_when_he_is_near_and_says_why_it_is_refused() {
    let mut player = Tester::with(
        Mode::Survival,
        Setup { wave: Some(3), give: vec![Item::Boomerang], ..Setup::default() },
    );
    assert!(!player.press("32 right").screen().contains("Boomerang"));
    assert!(player.press("16 up").screen().contains("Boomerang Stuns"));
    assert!(player.press("16 up").screen().contains("You have one already"));
}

#[test]
fn each_code_works_in_the_dungeon_and_the_dark_even_after_stray_presses() {
    for (mode, stray) in [(Mode::Dungeon, ""), (Mode::Dark, "tap up down left z up\n")] {
        let entered = |code| {
            let mut player = Tester::new(mode);
            assert!(!player.press(stray).press(code).is_ranked());
            player
        };
        let mut party = entered(PARTY);
        assert!(party.report().party && party.agent.tune() == Some(Tune::Party));
        assert!(!party.press(PARTY).report().party);
        let refilled = entered(REFILL).hero();
        assert_eq!((refilled.rupees, refilled.bombs, refilled.health), (255, 8, 6));
        assert_eq!(entered(REVEAL).hero().items, [Item::Sword, Item::Map, Item::Compass]);
    }
}

#[test]
fn at_a_party_he_is_invincible_and_kills_by_touch() {
    let report = Tester::in_room("4-2").press(PARTY).press("6000").report();
    assert_eq!((report.kills, report.hero.unwrap().health), (3, 6));
}

#[test]
fn a_wrong_code_does_nothing_and_nor_does_a_code_in_survival() {
    for wrong in [
        "tap down down up up b left enter",
        "tap s s w w b a enter",
        "tap down down up up b z a enter",
    ] {
        let mut player = Tester::new(Mode::Dungeon);
        assert!(player.press(wrong).is_ranked() && player.hero().rupees == 0, "{wrong}");
    }
    assert!(Tester::new(Mode::Survival).press(REFILL).press(PARTY).is_ranked());
}

#[test]
fn every_debug_key_grants_selects_and_uses_its_weapon_in_the_modes_that_have_it() {
    use Item::*;
    let keys = [
        ('2', WhiteSword, Cue::Cheat),
        ('3', MagicSword, Cue::Cheat),
        ('4', Bow, Cue::Arrow),
        ('5', Boomerang, Cue::Boomerang),
        ('6', Bombs, Cue::BombLay),
        ('7', AlchemyCoin, Cue::AlchemyCoin),
        ('8', WorldBoomerang, Cue::WorldBoomerang),
        ('9', BombLauncher, Cue::BombLauncher),
        ('0', Firebow, Cue::Firebow),
    ];
    for mode in [Mode::Dungeon, Mode::Dark, Mode::Survival] {
        for (key, item, cue) in keys {
            let mut player = Tester::new(mode);
            player.agent.controls.press(crate::base::Key::Char(key));
            let (heard, hero) = (player.hears(1), player.hero());
            let applies = mode == Mode::Survival || ('2'..='6').contains(&key);
            let has_it = if cue == Cue::Cheat {
                hero.items.contains(&item)
            } else {
                hero.selected == Some(item)
            };
            assert_eq!(
                [has_it, heard.contains(&cue), !player.is_ranked()],
                [applies; 3],
                "{key} in {mode}"
            );
        }
        assert!(Tester::new(mode).press("tap 1").is_ranked());
    }
}

#[test]
fn the_overlay_shows_states_and_is_ranked_outside_the_dark() {
    for mode in [Mode::Dungeon, Mode::Dark, Mode::Survival] {
        let mut player = Tester::new(mode);
        assert!(player.press("tap f3").screen().contains("standing"));
        assert_eq!(player.is_ranked(), mode != Mode::Dark);
        assert!(!player.press("tap f3").screen().contains("standing"));
    }
}

#[test]
fn a_click_on_the_jump_map_lands_him_on_free_floor_in_any_of_the_22_rooms() {
    for mode in [Mode::Dungeon, Mode::Dark] {
        let mut player = Tester::new(mode);
        let labels = player.press("tap m").agent.frame().words;
        let rooms: Vec<_> = labels
            .into_iter()
            .filter(|(text, _)| text.parse::<crate::base::RoomId>().is_ok())
            .collect();
        assert!(rooms.len() == 22 && player.press("tap m").is_ranked());
        for (room, place) in rooms {
            player.press(&format!("tap m\nclick {} {}", place.x + 9, place.y + 4));
            let scene = &player.run().adventure().scene;
            assert!(
                scene.stage.place.to_string() == room
                    && scene
                        .stage
                        .fits(crate::adventure::rules::Mobility::Walk, scene.hero.position)
            );
            let health = player.hero().health;
            assert_eq!(
                (player.press("20").report().room, player.hero().health),
                (Some(room), health)
            );
        }
        assert!(!player.is_ranked());
    }
}

#[test]
fn the_jump_map_works_by_keys_and_is_not_in_survival() {
    assert_eq!(
        Tester::new(Mode::Dungeon).press("tap m up up right right enter").report().room.unwrap(),
        "3-5"
    );
    assert_eq!(Tester::new(Mode::Survival).press("tap m").world(), "survival");
}

#[test]
fn a_replay_can_be_paused_and_fast_forwarded() {
    let mut recorded = Tester::new(Mode::Dungeon);
    let original = recorded.press("40 up\n300 left").report();
    let mut options = Tester::at_title();
    options.agent.watch_replay(recorded.agent.latest_run().unwrap().replay());
    assert_eq!(options.press("10\ntap space\n50").report().ticks, 10);
    assert_eq!(options.press("tap right right\n5 space").report().ticks, 30);
    assert_eq!(options.press("200").report().hash, original.hash);
    assert!(options.screen().contains("The end"));
}

#[test]
fn a_mode_that_will_not_load_says_why_and_any_key_leaves() {
    let mut player = Tester::at_title();
    let broken =
        player.agent.ctx.launcher.pack.clone().with_file("resources/data/hero.toml", "speed = 90");
    player.agent.ctx.launcher.pack = broken;
    assert!(
        player.press("tap enter").screen().contains("hero.toml, line 1"),
        "{}",
        player.screen()
    );
    assert_eq!((player.world(), player.press("tap z").world()), ("notice".into(), "menu".into()));
}

#[test]
fn moves_that_come_in_the_same_tick_as_a_choice_but_after_it_do_not_change_it() {
    assert_eq!(Tester::at_title().press("1 enter+up").world(), "playing");
    assert_eq!(Tester::at_title().press("1 down+enter").world(), "dark");
}
