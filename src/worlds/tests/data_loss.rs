//! Ordinary things that a player does, none of which may cost a save, a score or a rank.

use std::fs;

use crate::base::{Item, Mode};
use crate::content::{ContentPath, Pack};
use crate::render::colour;
use crate::replay::{Bot, Replay};
use crate::worlds::tester::Tester;

fn saved_ticks(tester: &Tester, name: &str) -> u32 {
    Replay::read(tester.save_path(name)).unwrap().ticks()
}

/// A survival run on short waves, with one fight cleared.
fn after_one_fight() -> Tester {
    let mut tester = Tester::at_title();
    tester.launcher().pack = Pack::built_in().with_file("waves/default.txt", "D,gel:1");
    tester.launch(Mode::Survival);
    let mut bot = Bot::new(tester.run());
    while tester.run().rules().score() == 0 {
        tester.play_inputs(&[bot.input(tester.run())]);
    }
    tester
}

fn kept_scores(tester: &Tester) -> Vec<u32> {
    tester.agent.ctx.profile.scores.entries().iter().map(|entry| entry.score.score).collect()
}

#[test]
fn a_window_asks_about_a_save_that_another_window_made_after_it_opened() {
    let mut first = Tester::at_title();
    let mut second = first.second_window();
    first.press("tap enter\n30 up").agent.close();
    let saved = first.report().ticks;
    assert_eq!(second.press("tap enter\n2").world(), "continue");
    assert_eq!(second.click_on("Continue").report().ticks, saved);
}

#[test]
fn two_windows_that_continue_one_save_each_keep_their_own_run() {
    let mut first = Tester::after_a_walk();
    let mut second = first.second_window();
    first.continue_save();
    second.continue_save();
    first.press("11 down").agent.close();
    second.press("21 down").agent.close();
    first.press("5 left").agent.close();
    assert_eq!(saved_ticks(&first, "dungeon.replay"), 45);
    assert_eq!(saved_ticks(&first, "dungeon.2.replay"), 50);

    // A new run replaces only the save that it asked about, and the other is offered next.
    let mut third = first.second_window();
    third.press("tap down enter\n2").click_on("New run").agent.close();
    let left = ["dungeon.replay", "dungeon.2.replay"].map(|name| saved_ticks(&third, name));
    assert!(left == [1, 50] || left == [45, 1], "{left:?}");
}

#[test]
fn starting_over_keeps_the_score() {
    let mut tester = after_one_fight();
    assert_eq!(tester.press("tap r r").report().score, 0);
    assert_eq!(kept_scores(&tester.reopened()), [1]);

    let mut tester = Tester::new(Mode::Survival);
    assert_eq!(tester.press("9\ntap r r").report().ticks, 1);
    assert_eq!(kept_scores(&tester), [0; 0], "a run with no points is not worth a row");
}

#[test]
fn a_new_run_in_place_of_a_save_keeps_its_score() {
    let mut tester = after_one_fight().reopened();
    tester.launch(Mode::Survival).press("2").click_on("New run");
    assert_eq!(kept_scores(&tester), [1]);
    assert_eq!(tester.saves_on_disk(), ["survival.replay"]);
}

#[test]
fn in_the_window_the_first_debug_key_of_a_ranked_run_needs_a_second_press() {
    for (mode, key) in [(Mode::Dungeon, "2"), (Mode::Survival, "7"), (Mode::Dark, "f3")] {
        let mut tester = Tester::new(mode);
        tester.agent.ctx.confirms_debug_keys = true;
        let tap = format!("tap {key}");
        assert!(tester.press(&tap).screen().contains("make the run unranked"), "{mode}");
        assert!(tester.press("200").press(&tap).is_ranked(), "a late press is a first press");
        assert!(!tester.press(&tap).is_ranked(), "{mode}");
        assert!(tester.press("tap 3").hero().items.contains(&Item::MagicSword), "{mode}");
    }
    let mut tester = Tester::new(Mode::Dungeon);
    tester.agent.ctx.confirms_debug_keys = true;
    assert!(!tester.press("tap 1 7 f3").screen().contains("unranked"), "these cost nothing here");
}

#[test]
fn each_pack_and_wave_file_has_its_own_save_and_the_prompt_names_it() {
    let mut tester = Tester::after_a_walk();
    let folder = tester.home().join("my pack");
    let hero = Pack::edited("resources/data/hero.toml", &[("speed = 1.5", "speed = 1")]);
    let path = "resources/data/hero.toml";
    fs::create_dir_all(folder.join("resources/data")).unwrap();
    fs::write(folder.join(path), hero.text(path).unwrap().text()).unwrap();
    let loose = |name| {
        fs::write(tester.home().join(name), "D,gel:1").unwrap();
        Some(ContentPath::OnDisk(tester.home().join(name)))
    };
    let starts = [
        (Mode::Dungeon, Pack::open(&folder).unwrap(), None, "my pack"),
        (Mode::Survival, Pack::built_in(), loose("north.txt"), "north"),
        (Mode::Survival, Pack::built_in(), loose("south.txt"), "south"),
        (Mode::Survival, Pack::built_in(), Some(ContentPath::packed("waves/gentle.txt")), "gentle"),
    ];
    for is_saved in [false, true] {
        for ((mode, pack, waves, label), ticks) in starts.iter().zip(5..) {
            tester = tester.reopened();
            tester.launcher().pack = pack.clone();
            tester.launcher().overrides.waves = waves.clone();
            tester.launch(*mode);
            if is_saved {
                tester.press("2").expect_text(&format!("{label}, 0:00"));
                assert_eq!(tester.click_on("Continue").report().ticks, ticks);
            } else {
                assert_eq!(tester.press(&ticks.to_string()).report().ticks, ticks);
            }
        }
    }
    assert_eq!(saved_ticks(&tester, "dungeon.replay"), 30);
}

#[test]
fn a_pack_that_changes_nothing_in_a_mode_shares_its_save() {
    let mut tester = Tester::after_a_walk();
    tester.launcher().pack = Pack::open(env!("CARGO_MANIFEST_DIR")).unwrap();
    tester.launch(Mode::Dungeon);
    assert_eq!(tester.press("2").click_on("Continue").report().ticks, 30);
}

#[test]
fn an_item_chosen_in_the_inventory_is_kept_on_quitting() {
    for leave in ["tap q", "tap escape up enter"] {
        let mut tester = Tester::new(Mode::Dungeon);
        let before = tester.press("tap 5\n100").hero().selected;
        tester.press("tap space right").press(leave);
        let after = tester.reopened().continue_save().hero().selected;
        assert_eq!((before, after), (Some(Item::Boomerang), Some(Item::Bombs)), "{leave}");
    }
}

#[test]
fn a_continued_survival_run_shows_its_scene_while_it_waits() {
    let mut tester = Tester::new(Mode::Survival);
    tester.press("100 left");
    let mut tester = tester.reopened();
    tester.continue_save().expect_text("Get ready");
    for keys in ["1", "2 left"] {
        let quads = tester.press(keys).agent.frame().quads;
        let fade = quads.iter().rfind(|quad| (quad.place.width, quad.place.height) == (256, 176));
        assert_eq!(fade.unwrap().tint, colour::faded(colour::BLACK, 0), "after {keys}");
    }
}
