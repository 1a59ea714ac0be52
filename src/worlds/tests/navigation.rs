//! Key scripts, pressed on the real agent.

use crate::adventure::rules::Mobility;
use crate::base::{Item, Mode, Outcome, RoomId, Setup};
use crate::content::Pack;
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
    assert_eq!(Tester::at_title().click_on("Dungeon").world(), "playing");
    assert!(Tester::at_title().press("tap up enter").agent.wants_to_quit());
    assert!(Tester::new(Mode::Dungeon).press("tap q").agent.wants_to_quit());
}

#[test]
fn left_alone_the_menu_plays_a_demo_that_any_key_ends() {
    let mut tester = Tester::at_title();
    assert_eq!(tester.press("1400").world(), "demo");
    assert_eq!(tester.press("tap z").world(), "menu");
    assert!(tester.agent.latest_run().is_none());
}

#[test]
fn pausing_and_losing_focus_stop_the_clock() {
    let mut tester = Tester::new(Mode::Dungeon);
    assert_eq!(tester.press("10\ntap space\n100").world(), "paused");
    assert!(["MAP", "TREASURES", "sword"].iter().all(|word| tester.screen().contains(word)));
    assert_eq!(tester.press("1 space\n5 up").report().ticks, 15);
    tester.agent.lose_focus();
    assert_eq!(tester.run_ticks(50), []);
    assert_eq!((tester.world(), tester.report().ticks), ("paused".into(), 15));
    assert_eq!(tester.press("tap enter").world(), "playing");
    assert_eq!(tester.press("tap escape up enter").world(), "menu");
    assert_eq!(tester.report().ticks, 16);
}

#[test]
fn the_inventory_cursor_skips_empty_slots_and_chooses_the_item() {
    let give = vec![Item::Boomerang, Item::Star, Item::Bow];
    let mut tester = Tester::with(Mode::Survival, Setup { give, ..Setup::default() });
    let mut choose = |script: &str| {
        tester.press(&format!("tap space\n20\n{script}\ntap space")).hero().selected.unwrap()
    };
    let chosen = ["tap right", "tap right", "tap left left left", "tap down", "click 26 36"]
        .map(&mut choose);
    assert_eq!(chosen, [Item::Star, Item::Boomerang, Item::Bombs, Item::Star, Item::Boomerang]);
}

#[test]
fn r_asks_for_a_second_r_during_play() {
    let mut tester = Tester::new(Mode::Dungeon);
    tester.press("20 up\ntap r").expect_text("R again");
    assert_eq!(tester.press("200\ntap r").hero().y, 98);
    assert_eq!((tester.press("1 r").hero().y, tester.report().ticks), (128, 0));
}

#[test]
fn game_over_offers_to_revive_start_over_or_leave() {
    let after_death = || {
        let mut tester = Tester::in_room("3-2");
        let heard = tester.run_ticks(4000);
        assert!(heard.contains(&Cue::LowHealth) && heard.last() == Some(&Cue::Death));
        assert_eq!(tester.press("").world(), "game_over");
        tester
    };
    let revived = after_death().press("tap enter").report();
    assert_eq!((revived.room.unwrap(), revived.outcome), ("5-2".into(), Outcome::Running));
    assert!(revived.ticks > 100);
    assert_eq!(after_death().press("tap down\n1 enter").report().ticks, 0);
    assert_eq!(after_death().press("tap up enter").world(), "menu");
}

#[test]
fn the_win_shows_time_deaths_and_kills() {
    let mut tester = Tester::in_room("1-5");
    assert_eq!(tester.press("90 right\n120").world(), "win");
    tester.expect_text("Time 0:01 Deaths 0 Kills 0");
}

#[test]
fn the_old_man_types_out_a_hint() {
    let mut tester = Tester::in_room("2-0");
    assert!(tester.run_ticks(30).contains(&Cue::Letter) && !tester.screen().contains("stone"));
    tester.press("250").expect_text("western stone.");
}

#[test]
fn survival_can_be_ended_from_the_pause_menu_and_has_no_revive() {
    let mut tester = Tester::new(Mode::Survival);
    tester.press("20").expect_text("FIGHT 1 15 monsters");
    assert_eq!(tester.press("tap escape down enter\n120").world(), "game_over");
    assert!(!tester.expect_text("Fights 0").screen().contains("Revive") && tester.is_ranked());
}

#[test]
fn the_survival_menu_lists_the_players_files_and_a_broken_one_stops_nothing() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("waves")).unwrap();
    std::fs::write(home.path().join("waves/broken.csv"), "S\nD,stalfo:1").unwrap();
    std::fs::write(home.path().join("waves/mine.txt"), "P,fygar:2").unwrap();
    let mut tester = Tester::at_home(home);
    let listed = tester.press("tap down down enter").screen();
    assert!(listed.contains("Default broken.csv mine.txt Boss Rush"), "{listed}");
    assert!(listed.replace(' ', "").contains(&*tester.home().join("waves").to_string_lossy()));
    tester.press("tap down enter");
    tester.expect_text("line 2: stalfo: did you mean stalfos?");
    assert_eq!(tester.world(), "survival_menu");
    assert!(tester.press("tap down enter").report().party);
    assert_eq!(tester.agent.tune(), Some(Tune::Party));
}

#[test]
fn a_shop_item_shows_its_name_when_the_hero_is_near_and_says_why_it_is_refused() {
    let setup = Setup { wave: Some(3), give: vec![Item::Boomerang], ..Setup::default() };
    let mut tester = Tester::with(Mode::Survival, setup);
    assert!(!tester.press("32 right").screen().contains("Boomerang"));
    tester.press("16 up").expect_text("Boomerang: Z buys it for 20 Stuns");
    tester.press("tap z").expect_text("You have one already");
}

#[test]
fn each_code_works_in_the_dungeon_and_the_dark_even_after_stray_presses() {
    for (mode, stray) in [(Mode::Dungeon, ""), (Mode::Dark, "tap up down left z up\n")] {
        let entered = |code| {
            let mut tester = Tester::new(mode);
            assert!(!tester.press(stray).press(code).is_ranked());
            tester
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
fn at_a_party_the_hero_is_invincible_and_kills_by_touch() {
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
        let mut tester = Tester::new(Mode::Dungeon);
        assert!(tester.press(wrong).is_ranked() && tester.hero().rupees == 0, "{wrong}");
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
            let mut tester = Tester::new(mode);
            tester.agent.controls.press(crate::base::Key::Char(key));
            let (heard, hero) = (tester.run_ticks(1), tester.hero());
            let applies = mode == Mode::Survival || ('2'..='6').contains(&key);
            let is_sword = cue == Cue::Cheat;
            let has_it =
                if is_sword { hero.items.contains(&item) } else { hero.selected == Some(item) };
            let effects = [has_it, heard.contains(&cue), !tester.is_ranked()];
            assert_eq!(effects, [applies; 3], "{key} in {mode}");
        }
        assert!(Tester::new(mode).press("tap 1").is_ranked());
    }
}

#[test]
fn the_overlay_shows_states_and_is_ranked_outside_the_dark() {
    for mode in [Mode::Dungeon, Mode::Dark, Mode::Survival] {
        let mut tester = Tester::new(mode);
        tester.press("tap f3").expect_text("standing");
        assert_eq!(tester.is_ranked(), mode != Mode::Dark);
        assert!(!tester.press("tap f3").screen().contains("standing"));
    }
}

#[test]
fn a_click_on_the_jump_map_puts_the_hero_on_free_floor_in_any_of_the_22_rooms() {
    for mode in [Mode::Dungeon, Mode::Dark] {
        let mut tester = Tester::new(mode);
        let mut rooms = tester.press("tap m").agent.frame().words;
        rooms.retain(|(text, _)| text.parse::<RoomId>().is_ok());
        assert!(rooms.len() == 22 && tester.press("tap m").is_ranked());
        for (room, place) in rooms {
            tester.press(&format!("tap m\nclick {} {}", place.x + 9, place.y + 4));
            let scene = &tester.run().adventure().scene;
            assert_eq!(scene.stage.place.to_string(), room);
            assert!(scene.stage.fits(Mobility::Walk, scene.hero.position));
            let health = tester.hero().health;
            assert_eq!(tester.press("20").report().room, Some(room));
            assert_eq!(tester.hero().health, health);
        }
        assert!(!tester.is_ranked());
    }
}

#[test]
fn the_jump_map_works_by_keys_and_is_not_in_survival() {
    let report = Tester::new(Mode::Dungeon).press("tap m up up right right enter").report();
    assert_eq!(report.room.unwrap(), "3-5");
    assert_eq!(Tester::new(Mode::Survival).press("tap m").world(), "survival");
}

#[test]
fn a_replay_can_be_paused_and_fast_forwarded() {
    let mut recorded = Tester::new(Mode::Dungeon);
    let original = recorded.press("40 up\n300 left").report();
    let mut viewer = Tester::at_title();
    viewer.agent.watch_replay(recorded.run().replay());
    assert_eq!(viewer.press("10\ntap space\n50").report().ticks, 10);
    assert_eq!(viewer.press("tap right right\n5 space").report().ticks, 30);
    assert_eq!(viewer.press("200").report().hash, original.hash);
    assert!(viewer.screen().contains("The end"));
}

#[test]
fn a_mode_that_will_not_load_says_why_and_any_key_leaves() {
    let mut tester = Tester::at_title();
    tester.launcher().pack = Pack::built_in().with_file("resources/data/hero.toml", "speed = 90");
    tester.press("tap enter").expect_text("hero.toml, line 1");
    assert_eq!((tester.world(), tester.press("tap z").world()), ("notice".into(), "menu".into()));
}

#[test]
fn moves_that_come_in_the_same_tick_as_a_choice_but_after_it_do_not_change_it() {
    assert_eq!(Tester::at_title().press("1 enter+up").world(), "playing");
    assert_eq!(Tester::at_title().press("1 down+enter").world(), "dark");
}

#[test]
fn the_replay_viewer_seeks_both_ways_by_keys_and_by_clicks_on_any_screen() {
    for mode in [Mode::Dungeon, Mode::Gauntlet, Mode::Tanks] {
        let mut recorded = Tester::with(mode, Setup { invincible: true, ..Setup::default() });
        let halfway = recorded.press("720").report();
        let mut viewer = Tester::at_title();
        viewer.agent.watch_replay(recorded.press("720").run().replay());
        assert_eq!(viewer.press("1 space\ntap up up").report().ticks, 1200, "{mode}");
        assert_eq!(viewer.press("tap down").expect_text("Paused at 0:10").report().ticks, 600);

        let screen = viewer.agent.frame().screen;
        let click = |x| format!("click {x} {}", screen.height - 4);
        assert_eq!(viewer.press(&click(screen.width / 2)).report().hash, halfway.hash, "{mode}");
        assert_eq!(viewer.press(&click(0)).report().ticks, 0, "{mode}");
        viewer.press(&click(screen.width - 1)).press("click 50 50\n1").expect_text("The end");
        assert_eq!(viewer.press("1 down").expect_text("Replay 0:14").report().ticks, 841);
    }
}

#[test]
fn a_long_seek_goes_on_over_several_frames() {
    let mut recorded = Tester::new(Mode::Dungeon);
    let mut viewer = Tester::at_title();
    viewer.agent.watch_replay(recorded.press("60000").run().replay());
    viewer.press("1 space\nclick 255 220").expect_text("Paused at 16:40");
    assert_eq!(viewer.report().ticks, 0);
    assert_eq!(viewer.press("3").report().ticks, 60_000);
}
