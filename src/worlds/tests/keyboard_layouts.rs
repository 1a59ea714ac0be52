//! Hints and cheat codes on keyboards that are not American. Scripts name keys by position.

use crate::base::{Key, Mode};
use crate::worlds::tester::Tester;

fn on_a_french_keyboard(mut tester: Tester) -> Tester {
    for (key, symbol) in [('q', 'a'), ('w', 'z'), ('m', ',')] {
        tester.agent.controls.key_labels.layout.set(Key::Char(key), symbol);
    }
    tester
}

#[test]
fn hints_name_the_letters_on_the_players_keys() {
    let mut tester = on_a_french_keyboard(Tester::new(Mode::Dungeon));
    tester.press("tap escape").expect_text("A quits");
    let mut tester = on_a_french_keyboard(Tester::new(Mode::Gauntlet));
    tester.press("1").expect_text("ZQSD");
    let mut tester = on_a_french_keyboard(Tester::at_title());
    let keys = tester.click_on("Options").click_on("Keys").screen();
    assert!(keys.contains("Move up Up Z") && keys.contains("Sword W"), "{keys}");
}

#[test]
fn a_code_goes_by_letter_and_its_a_does_not_quit() {
    let mut tester = on_a_french_keyboard(Tester::new(Mode::Dungeon));
    assert!(tester.press("tap down down up up b a enter").is_ranked());
    assert!(tester.press("tap down up b q enter").is_ranked());
    assert!(!tester.press("tap down down up up b q enter").is_ranked());
    assert!(!tester.agent.wants_to_quit());
    assert!(tester.press("tap q").agent.wants_to_quit());
}

#[test]
fn q_quits_after_any_key_on_a_us_keyboard() {
    for keys in ["tap b q", "tap up+q", "tap q+up"] {
        assert!(Tester::new(Mode::Dungeon).press(keys).agent.wants_to_quit(), "{keys}");
    }
}
