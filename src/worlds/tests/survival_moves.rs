//! Survival's moves, its hints and the relic choice, from keys, a gamepad and the mouse.

use crate::adventure::view::card_area;
use crate::base::{Action, Direction, Item, Key, KeyColumn, KeySlot, Mode, Setup};
use crate::render::Cue;
use crate::worlds::tester::Tester;

fn position(tester: &Tester) -> (i32, i32) {
    (tester.hero().x, tester.hero().y)
}

fn moved_by(script: &str) -> (i32, i32) {
    let mut tester = Tester::new(Mode::Survival);
    let start = position(&tester);
    let end = position(tester.press(script));
    assert!(tester.is_ranked());
    (end.0 - start.0, end.1 - start.1)
}

fn swings_while_held(mode: Mode, ticks: u32) -> usize {
    let mut tester = Tester::new(mode);
    tester.agent.controls.press(Key::Char('z'));
    tester.run_ticks(ticks).into_iter().filter(|&cue| cue == Cue::Sword).count()
}

#[test]
fn two_directions_walk_diagonally_at_the_same_speed_and_the_hero_faces_the_newer() {
    let (straight, _) = moved_by("20 right");
    for script in ["20 down+right", "20 pad_down+pad_right"] {
        let (x, y) = moved_by(script);
        assert!(x == y && (f64::from(x).hypot(y.into()) - f64::from(straight)).abs() < 2.0);
    }
    let mut tester = Tester::new(Mode::Survival);
    tester.press("2 up\n2 up+left");
    assert_eq!(tester.run().adventure().scene.hero.facing, Direction::Left);
}

#[test]
fn the_dash_waits_for_its_cooldown_and_a_press_just_before_the_end_counts() {
    let (one, _) = moved_by("1 right+c\n20");
    assert!(one > 24, "{one}");
    assert_eq!(moved_by("1 pad_right+pad_rb\n20").0, one);
    assert_eq!(moved_by("1 right+c\n20\n1 c\n60").0, one);
    assert_eq!(moved_by("1 right+c\n90 c").0, one, "holding the key dashes once");
    assert!(moved_by("1 right+c\n55\n1 c\n30").0 > one + 24);
}

#[test]
fn a_held_sword_keeps_swinging_only_in_survival_and_a_short_press_swings_once() {
    assert!(swings_while_held(Mode::Survival, 60) > 3);
    assert_eq!(swings_while_held(Mode::Survival, 6), 1);
    assert_eq!(swings_while_held(Mode::Dungeon, 60), 1);
}

#[test]
fn tab_selects_the_next_item_without_pausing() {
    let setup = Setup { give: vec![Item::Boomerang], ..Setup::default() };
    let mut tester = Tester::with(Mode::Survival, setup);
    assert_eq!(tester.press("tap tab").hero().selected, Some(Item::Bombs));
    assert_eq!(tester.press("tap pad_lb").hero().selected, Some(Item::Boomerang));
    assert_eq!((tester.world(), tester.report().ticks), ("survival".into(), 4));
}

#[test]
fn the_new_keys_leave_no_trace_in_a_replay_of_the_dungeon() {
    let replay = |script| {
        let setup = Setup { give: vec![Item::Boomerang], ..Setup::default() };
        Tester::with(Mode::Dungeon, setup).press(script).run().replay().to_bytes()
    };
    assert!(replay("20 up+left+c+tab") == replay("20 left"));
}

#[test]
fn hints_name_the_players_keys_and_stop_for_good_once_each_move_is_used() {
    let mut tester = Tester::new(Mode::Survival);
    tester.profile().change_settings(|settings| {
        settings
            .controls
            .bind(KeySlot(Action::Dash, KeyColumn::Key), Some(Key::Char('v')))
            .unwrap();
    });
    tester.press("1").expect_text("Hold Z to keep swinging");
    tester.press("45 z").expect_text("V dashes");
    tester.press("1 pad_up").expect_text("RB dashes");
    tester.press("1 v").expect_text("diagonally").press("45 down+left");
    assert!(!tester.screen().contains("diagonally"));
    tester.press("tap escape").expect_text("V dashes").expect_text("Tab selects the next item");

    let mut later = tester.reopened();
    let screen = later.continue_save().press("100").screen();
    assert_eq!(later.world(), "survival");
    assert!(["swinging", "dashes", "diagonally"].iter().all(|hint| !screen.contains(hint)));
}

#[test]
fn a_hint_waits_until_the_whole_of_a_long_line_has_been_said() {
    let line = format!("{}finally", "incomprehensibilities ".repeat(6));
    let setup = Setup { invincible: true, ..Setup::default() };
    let mut tester = Tester::on_waves(&format!("D,say={line},gel:1"), setup);
    tester.press("400").expect_text("finally");
    assert!(!tester.screen().contains("swinging"));
    tester.press("350").expect_text("Hold Z to keep swinging");
}

fn at_an_offer() -> (Tester, Vec<String>) {
    let mut tester = Tester::on_waves("D,gel:1", Setup::default());
    let offer = tester.reach_offer().report().offer.unwrap();
    (tester, offer)
}

#[test]
fn a_relic_is_taken_with_the_sword_or_confirm_but_not_by_a_key_that_was_already_held() {
    for (script, card) in [("1\ntap z", 0), ("tap down enter", 1), ("tap pad_up pad_a", 2)] {
        let (mut tester, offer) = at_an_offer();
        assert_eq!(tester.press("90 z").report().offer.unwrap(), offer);
        assert_eq!(tester.press(script).hero().relics.unwrap(), [&*offer[card]], "{script}");
        assert_eq!(tester.report().offer, Some(Vec::new()));
    }
}

#[test]
fn a_click_takes_a_card_once_the_offer_accepts_presses_and_the_run_still_replays() {
    for card in 0..3 {
        let (mut tester, offer) = at_an_offer();
        assert_eq!(tester.click(card_area(card)).press("40").report().offer.unwrap(), offer);
        tester.press("tap down").click(card_area(card)).press("5");
        assert_eq!(tester.hero().relics.unwrap(), [&*offer[card]]);
        assert!(tester.is_ranked());
    }
}
