//! Saving and continuing, by keys on the real agent and with real files.

use std::fs;
use std::path::PathBuf;

use strum::IntoEnumIterator;

use crate::adventure::rules::RoomTransition;
use crate::base::{Input, Item, Mode, Outcome, Rng, Setup};
use crate::content::Pack;
use crate::profile::{SaveHandle, SaveSlot};
use crate::replay::tests::{gzip, unpacked};
use crate::replay::{Bot, Content, Replay, Run};
use crate::worlds::tester::Tester;

const TO_THE_WEST_ROOM: &str = "32 up\n140 left";

/// Changes the text inside a replay file.
fn edit(path: &PathBuf, from: &str, to: &str) -> Vec<u8> {
    let json = unpacked(&fs::read(path).unwrap());
    assert!(json.contains(from));
    let bytes = gzip(json.replacen(from, to, 1).as_bytes());
    fs::write(path, &bytes).unwrap();
    bytes
}

#[test]
fn quitting_at_random_ticks_and_continuing_ends_as_playing_straight_through_in_every_mode() {
    for (mode, seed) in Mode::iter().zip(1..) {
        let content = Content::load(&Pack::built_in(), mode).unwrap();
        let mut straight = Run::start(&content, Setup { seed: 1, ..Setup::default() }).unwrap();
        let (mut bot, mut inputs) = (Bot::new(&straight), Vec::new());
        while straight.ticks() < 1500 && straight.outcome() == Outcome::Running {
            straight.step(*inputs.push_mut(bot.input(&straight)));
        }

        let (mut tester, mut rng, mut left) = (Tester::new(mode), Rng::new(seed), &inputs[..]);
        let mut quits = 0;
        while let Some((some, rest)) = left.split_at_checked(1 + rng.below(400) as usize)
            && !rest.is_empty()
        {
            tester.play_inputs(some);
            let before = tester.run().report();
            tester = tester.reopened();
            assert_eq!(tester.continue_save().run().report(), before, "{mode}");
            (left, quits) = (rest, quits + 1);
        }
        tester.play_inputs(left);
        assert_eq!(tester.run().report(), straight.report(), "{mode}");
        assert!(tester.report().ranked && quits >= 2, "{mode} after {quits}");
    }
}

#[test]
fn a_continued_run_waits_a_moment_and_then_plays_on() {
    let mut tester = Tester::after_a_walk();
    tester.continue_save().press("30").expect_text("Get ready");
    assert_eq!((tester.report().ticks, tester.world()), (30, "playing".into()));
    assert_eq!(tester.press("11 down").report().ticks, 40);
    assert!(tester.is_ranked());
}

#[test]
fn each_room_is_saved_with_no_help_from_the_player() {
    let mut tester = Tester::new(Mode::Dungeon);
    assert_eq!(tester.press(TO_THE_WEST_ROOM).report().room.unwrap(), "5-1");
    let saved = Replay::read(tester.save_path("dungeon.replay")).unwrap().verify().unwrap();
    assert_eq!(saved.room.unwrap(), "5-1");
}

#[test]
fn a_new_run_over_a_save_asks_first_from_the_menu_and_from_the_shell() {
    let mut tester = Tester::after_a_walk();
    assert_eq!(tester.press("tap down enter").world(), "continue");
    assert_eq!(tester.press("tap escape down enter enter").report().ticks, 30);

    let mut tester = tester.reopened();
    tester.launch(Mode::Dungeon).press("2").expect_text("0:00, normal");
    assert_eq!(tester.click_on("New run").report().ticks, 1);
    assert_eq!(tester.reopened().continue_save().report().ticks, 1);
}

#[test]
fn each_mode_has_its_own_save_which_goes_when_its_run_ends() {
    let mut tester = Tester::after_a_walk();
    tester.launch(Mode::Survival).press("9\ntap escape up enter");
    tester
        .expect_text("Survival, from where")
        .continue_save()
        .press("tap escape")
        .click_on("End run");
    assert_eq!(tester.saves_on_disk(), ["dungeon.previous.replay", "dungeon.replay"]);
    tester.reopened().expect_text("Dungeon, from where");
}

#[test]
fn a_dead_hero_can_be_revived_after_reopening() {
    let mut tester = Tester::new(Mode::Dungeon);
    assert_eq!(tester.press(TO_THE_WEST_ROOM).press("30 left\n20000").world(), "game_over");
    let mut tester = tester.reopened();
    assert_eq!(tester.continue_save().click_on("Revive").hero().health, 6);
}

#[test]
fn a_custom_start_the_bot_and_a_replay_never_touch_the_save() {
    let mut tester = Tester::after_a_walk();
    let before = fs::read(tester.save_path("dungeon.replay")).unwrap();
    for setup in [
        Setup { room: "1-5".parse().ok(), ..Setup::default() },
        Setup { give: vec![Item::Bow], ..Setup::default() },
        Setup { bot: true, ..Setup::default() },
    ] {
        tester.launcher().setup = setup;
        tester.launch(Mode::Dungeon);
        assert!(tester.press("200 right").report().ticks > 30);
        tester.agent.watch_replay(tester.run().replay());
        tester.press("200");
        tester = tester.reopened();
        assert_eq!(fs::read(tester.save_path("dungeon.replay")).unwrap(), before);
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_the_one_before_is_offered() {
    let cut_short = |path: &PathBuf| {
        let bytes = fs::read(path).unwrap()[..99].to_vec();
        fs::write(path, &bytes).map(|()| bytes).unwrap()
    };
    for damage in [cut_short, |path: &PathBuf| edit(path, "30u", "30d")] {
        let mut tester = Tester::after_a_walk();
        let damaged = damage(&tester.save_path("dungeon.replay"));
        tester.continue_save().press("2").expect_text("dungeon.replay.damaged-1");
        tester.expect_text("before").click_on("Continue").press("2").expect_text("Get ready");
        assert_eq!(fs::read(tester.save_path("dungeon.replay.damaged-1")).unwrap(), damaged);
    }
}

#[test]
fn a_newer_games_save_is_explained_and_never_touched() {
    let own = concat!("\"game\": \"", env!("CARGO_PKG_VERSION"), "\"");
    for (from, to) in [
        ("\"version\": 1", "\"version\": 3"),
        ("\"rules\": 1", "\"rules\": 2"),
        (own, "\"game\": \"99.0.0\", \"weather\": 1"),
    ] {
        let mut tester = Tester::after_a_walk();
        let newer = edit(&tester.save_path("dungeon.replay"), from, to);
        tester.continue_save().expect_text("newer Eaglekeep");
        tester.press("tap escape down enter\n2").click_on("New run");
        assert_eq!(tester.press(TO_THE_WEST_ROOM).report().room.unwrap(), "5-1");
        let mut tester = tester.reopened();
        let room = tester.continue_save().report().room.unwrap();
        assert_eq!(room, "5-1", "the new run is saved too");
        assert_eq!(fs::read(tester.save_path("dungeon.replay")).unwrap(), newer);
    }
}

#[test]
fn a_save_that_the_disk_refused_can_be_continued_and_is_written_at_the_end() {
    let mut tester = Tester::at_title();
    let obstacle = tester.home().join("saves");
    fs::write(&obstacle, "").unwrap();
    let left = tester.press("tap enter\n20 up\ntap escape").click_on("Title").report();
    assert_eq!(tester.continue_save().report().hash, left.hash);
    fs::remove_file(obstacle).unwrap();
    assert_eq!(tester.reopened().continue_save().report().hash, left.hash);
}

#[test]
fn a_failed_write_is_reported_whatever_is_queued_behind_it() {
    let mut tester = Tester::new(Mode::Dungeon);
    fs::write(tester.home().join("saves"), "").unwrap();
    let run = tester.run().clone();
    tester.profile().saves.write(&SaveHandle::new(SaveSlot::built_in(Mode::Dungeon)), run.replay());
    tester.profile().saves.find(SaveSlot::built_in(Mode::Maze));
    tester.profile().wait_until_idle();
    assert!(tester.profile().take_problems().to_string().contains("cannot be written"));
}

#[test]
fn a_score_and_an_option_that_the_disk_refused_are_reported_and_written_at_the_end() {
    let mut tester = Tester::new(Mode::Survival);
    let (scores, settings) = (tester.home().join("scores"), tester.home().join("settings.toml"));
    fs::write(&scores, "").unwrap();
    fs::write(&settings, "version = 99").unwrap();
    tester.press("9\ntap escape down enter").expect_text("cannot be written");
    tester.press("tap f11\n500").expect_text("settings.toml");
    fs::remove_file(scores).unwrap();
    fs::remove_file(settings).unwrap();
    let profile = tester.reopened().agent.ctx.profile;
    assert!(profile.scores.entries().len() == 1 && profile.settings().fullscreen);
}

#[test]
fn continue_asks_before_an_assist_unranks_the_save() {
    let mut tester = Tester::after_a_walk();
    tester.profile().change_settings(|settings| settings.invincible = true);
    tester.continue_save().press("200").expect_text("unrank it.");
    tester.press("tap escape down enter").expect_text("take its place").expect_text("unrank it.");
    assert!(!tester.click_on("Continue").press("200").is_ranked());
    assert_eq!(tester.press("tap escape").click_on("Title").continue_save().world(), "playing");
}

#[test]
fn each_wave_level_and_round_is_saved_and_so_is_each_minute() {
    let saved = |tester: &mut Tester, mode: Mode| {
        tester.profile().wait_until_idle();
        Replay::read(tester.save_path(&format!("{mode}.replay"))).unwrap().ticks()
    };
    for mode in [Mode::Survival, Mode::Gauntlet, Mode::Tanks] {
        let mut tester = Tester::new(mode);
        let (mut bot, first) = (Bot::new(tester.run()), tester.run().rules().chapter());
        while tester.run().rules().chapter() == first {
            assert_eq!(tester.run().outcome(), Outcome::Running, "{mode}");
            tester.play_inputs(&[bot.input(tester.run())]);
        }
        assert_eq!(saved(&mut tester, mode), tester.run().ticks(), "{mode}");
    }
    let mut tester = Tester::new(Mode::Dungeon);
    tester.play_inputs(&[Input::default(); 4000]);
    assert_eq!(saved(&mut tester, Mode::Dungeon), 3601);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let mut tester = Tester::at_title();
    fs::write(tester.home().join("saves"), "a file where the folder should be").unwrap();
    tester.press("tap enter\n20 up").expect_text("cannot be written");
    assert_eq!((tester.world(), tester.hero().y), ("playing".into(), 98));
}

#[test]
fn a_save_loads_while_frames_go_on_and_can_be_cancelled() {
    let mut tester = Tester::new(Mode::Dungeon);
    tester.play_inputs(&[Input::default(); 100_000]);
    let mut tester = tester.reopened();
    tester.press("1 enter").run_ticks(1);
    assert_eq!(tester.world(), "loading");
    tester.expect_text("Loading your run");
    tester.agent.controls.press(crate::base::Key::Escape);
    tester.run_ticks(1);
    assert_eq!(tester.press("5").world(), "menu");
    assert_eq!(tester.continue_save().report().ticks, 100_000);
}

#[test]
fn a_run_continues_from_the_middle_of_a_scroll() {
    let mut tester = Tester::new(Mode::Dungeon);
    let dungeon = tester.press("32 up\n100 left").run().adventure().dungeon().unwrap();
    assert!(matches!(dungeon.transition, RoomTransition::Scrolling { .. }));
    assert_eq!(tester.reopened().continue_save().press("200").report().room.unwrap(), "5-1");
}

#[test]
fn a_score_is_kept_however_its_result_is_left() {
    for keys in ["1", "tap enter escape", "tap enter r", "tap enter enter"] {
        let mut tester = Tester::new(Mode::Survival);
        tester.press("9\ntap escape down enter").press(keys);
        assert_eq!(Pack::files_in(&tester.home().join("scores")).len(), 2, "{keys}");
        let tester = tester.reopened();
        let kept = tester.agent.ctx.profile.scores.entries();
        assert_eq!((kept.len(), &*kept[0].score.name, kept[0].score.ticks), (1, "Anonymous", 10));
    }
}

#[test]
fn starting_over_after_a_death_asks_before_it_replaces_the_save() {
    let mut tester = Tester::new(Mode::Dungeon);
    tester.press(TO_THE_WEST_ROOM).press("30 left\n20000");
    assert_eq!(tester.press("tap r\n1").world(), "continue");
}
