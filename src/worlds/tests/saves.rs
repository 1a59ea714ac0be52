//! Saving and continuing, by keys on the real agent and with real files.

use std::fs;
use std::path::PathBuf;

use strum::IntoEnumIterator;

use crate::base::{Input, Item, Mode, Outcome, Rng, Setup};
use crate::content::Pack;
use crate::profile::{SaveHandle, SaveSlot};
use crate::replay::tests::{gzip, unpacked};
use crate::replay::{Bot, Content, Replay, Run};
use crate::worlds::tester::Tester;

const TO_THE_WEST_ROOM: &str = "32 up\n140 left";

impl Tester {
    fn save(&self, name: &str) -> PathBuf {
        self.home().join("saves").join(name)
    }

    pub(super) fn saves_on_disk(&self) -> Vec<String> {
        Pack::files_in(&self.save("")).into_iter().collect()
    }

    /// From the title, to the moment that play goes on.
    pub(crate) fn continues(&mut self) -> &mut Self {
        assert!(self.screen().starts_with("Continue"), "{}", self.screen());
        self.press("1 enter\n2")
    }

    /// Plays inputs that no key script could, and lets the agent see the result.
    pub(super) fn is_given(&mut self, inputs: &[Input]) {
        for &input in inputs {
            self.agent.ctx.session_mut().step(input, &mut Vec::new());
            self.agent.ctx.save(false);
        }
    }

    /// With two saves, of 0 ticks and of 30.
    pub(super) fn after_a_walk() -> Self {
        let mut tester = Self::new(Mode::Dungeon);
        tester.press("30 up");
        tester.reopened()
    }
}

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
            tester.is_given(some);
            let before = tester.run().report();
            tester = tester.reopened();
            assert_eq!(tester.continues().run().report(), before, "{mode}");
            (left, quits) = (rest, quits + 1);
        }
        tester.is_given(left);
        assert_eq!(tester.run().report(), straight.report(), "{mode}");
        assert!(tester.report().ranked && quits >= 2, "{mode} after {quits}");
    }
}

#[test]
fn a_continued_run_waits_a_moment_and_then_plays_on() {
    let mut tester = Tester::after_a_walk();
    assert!(tester.continues().press("30").screen().contains("Get ready"));
    assert_eq!((tester.report().ticks, tester.world()), (30, "playing".into()));
    assert_eq!(tester.press("11 down").report().ticks, 40);
    assert!(tester.is_ranked());
}

#[test]
fn each_room_is_saved_with_no_help_from_the_player() {
    let mut tester = Tester::new(Mode::Dungeon);
    assert_eq!(tester.press(TO_THE_WEST_ROOM).report().room.unwrap(), "5-1");
    let saved = Replay::read(tester.save("dungeon.replay")).unwrap().verify().unwrap();
    assert_eq!(saved.room.unwrap(), "5-1");
}

#[test]
fn a_new_run_over_a_save_asks_first_from_the_menu_and_from_the_shell() {
    let mut tester = Tester::after_a_walk();
    assert_eq!(tester.press("tap down enter").world(), "continue");
    assert_eq!(tester.press("tap escape down enter enter").report().ticks, 30);

    let mut tester = tester.reopened();
    tester.agent.launch(Mode::Dungeon).unwrap();
    assert!(tester.press("2").screen().contains("0:00, normal"), "{}", tester.screen());
    assert_eq!(tester.clicks_on("New run").report().ticks, 1);
    assert_eq!(tester.reopened().continues().report().ticks, 1);
}

#[test]
fn each_mode_has_its_own_save_which_goes_when_its_run_ends() {
    let mut tester = Tester::after_a_walk();
    tester.agent.launch(Mode::Survival).unwrap();
    assert!(tester.press("9\ntap escape up enter").screen().contains("Survival, from where"));
    tester.continues().press("tap escape").clicks_on("End run");
    assert_eq!(tester.saves_on_disk(), ["dungeon.previous.replay", "dungeon.replay"]);
    assert!(tester.reopened().screen().contains("Dungeon, from where"));
}

#[test]
fn a_fallen_hero_can_be_revived_another_day() {
    let mut tester = Tester::new(Mode::Dungeon);
    assert_eq!(tester.press(TO_THE_WEST_ROOM).press("30 left\n20000").world(), "game_over");
    let mut tester = tester.reopened();
    assert_eq!(tester.continues().clicks_on("Revive").hero().health, 6);
}

#[test]
fn a_custom_start_the_bot_and_a_replay_never_touch_the_save() {
    let mut tester = Tester::after_a_walk();
    let before = fs::read(tester.save("dungeon.replay")).unwrap();
    for setup in [
        Setup { room: "1-5".parse().ok(), ..Setup::default() },
        Setup { give: vec![Item::Bow], ..Setup::default() },
        Setup { bot: true, ..Setup::default() },
    ] {
        tester.agent.ctx.launcher.setup = setup;
        tester.agent.launch(Mode::Dungeon).unwrap();
        assert!(tester.press("200 right").report().ticks > 30);
        tester.agent.watch_replay(tester.run().replay());
        tester.press("200");
        tester = tester.reopened();
        assert_eq!(fs::read(tester.save("dungeon.replay")).unwrap(), before);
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
        let damaged = damage(&tester.save("dungeon.replay"));
        let screen = tester.continues().press("2").screen();
        assert!(
            screen.contains("dungeon.replay.damaged-1") && screen.contains("before"),
            "{screen}"
        );
        assert!(tester.clicks_on("Continue").press("2").screen().contains("Get ready"));
        assert_eq!(fs::read(tester.save("dungeon.replay.damaged-1")).unwrap(), damaged);
    }
}

#[test]
fn a_newer_games_save_is_explained_and_never_touched() {
    let own = concat!("\"game\": \"", env!("CARGO_PKG_VERSION"), "\"");
    for (from, to) in [
        ("\"version\": 1", "\"version\": 2"),
        ("\"rules\": 1", "\"rules\": 2"),
        (own, "\"game\": \"99.0.0\", \"weather\": 1"),
    ] {
        let mut tester = Tester::after_a_walk();
        let newer = edit(&tester.save("dungeon.replay"), from, to);
        assert!(tester.continues().screen().contains("newer Eaglekeep"));
        let room = tester
            .press("tap escape down enter\n2")
            .clicks_on("New run")
            .press(TO_THE_WEST_ROOM)
            .report()
            .room;
        assert_eq!(room.unwrap(), "5-1");
        let mut tester = tester.reopened();
        assert_eq!(tester.continues().report().room.unwrap(), "5-1", "the new run is saved too");
        assert_eq!(fs::read(tester.save("dungeon.replay")).unwrap(), newer);
    }
}

#[test]
fn a_save_that_the_disk_refused_can_be_continued_and_is_written_at_the_end() {
    let mut tester = Tester::at_title();
    let obstacle = tester.home().join("saves");
    fs::write(&obstacle, "").unwrap();
    let left = tester.press("tap enter\n20 up\ntap escape").clicks_on("Title").report();
    assert_eq!(tester.continues().report().hash, left.hash);
    fs::remove_file(obstacle).unwrap();
    assert_eq!(tester.reopened().continues().report().hash, left.hash);
}

#[test]
fn a_failed_write_is_reported_whatever_is_queued_behind_it() {
    let mut tester = Tester::new(Mode::Dungeon);
    fs::write(tester.home().join("saves"), "").unwrap();
    let run = tester.run().clone();
    tester.agent.ctx.profile.saves.write(&SaveHandle::new(SaveSlot::built_in(Mode::Dungeon)), &run);
    tester.agent.ctx.profile.saves.find(SaveSlot::built_in(Mode::Maze));
    tester.agent.ctx.profile.wait_until_idle();
    assert!(tester.agent.ctx.profile.take_problems().to_string().contains("cannot be written"));
}

#[test]
fn a_score_and_an_option_that_the_disk_refused_are_reported_and_written_at_the_end() {
    let mut tester = Tester::new(Mode::Survival);
    let (scores, settings) = (tester.home().join("scores"), tester.home().join("settings.toml"));
    fs::write(&scores, "").unwrap();
    fs::write(&settings, "version = 99").unwrap();
    assert!(tester.press("9\ntap escape down enter").screen().contains("cannot be written"));
    assert!(tester.press("tap f11\n500").screen().contains("settings.toml"));
    [scores, settings].into_iter().for_each(|obstacle| fs::remove_file(obstacle).unwrap());
    let player = tester.reopened().agent.ctx.profile;
    assert!(player.scores.entries().len() == 1 && player.settings().fullscreen);
}

#[test]
fn continue_asks_before_an_assist_unranks_the_save() {
    let mut tester = Tester::after_a_walk();
    tester.agent.ctx.profile.change_settings(|settings| settings.invincible = true);
    assert!(tester.continues().press("200").screen().contains("unrank it."));
    let screen = tester.press("tap escape down enter").screen();
    assert!(screen.contains("take its place") && screen.contains("unrank it."), "{screen}");
    assert!(!tester.clicks_on("Continue").press("200").is_ranked());
    assert_eq!(tester.press("tap escape").clicks_on("Title").continues().world(), "playing");
}

#[test]
fn each_wave_level_and_round_is_saved_and_so_is_each_minute() {
    let saved = |tester: &mut Tester, mode: Mode| {
        tester.agent.ctx.profile.wait_until_idle();
        Replay::read(tester.save(&format!("{mode}.replay"))).unwrap().ticks()
    };
    for mode in [Mode::Survival, Mode::Gauntlet, Mode::Tanks] {
        let mut tester = Tester::new(mode);
        let (mut bot, first) = (Bot::new(tester.run()), tester.run().rules().chapter());
        while tester.run().rules().chapter() == first {
            assert_eq!(tester.run().outcome(), Outcome::Running, "{mode}");
            tester.is_given(&[bot.input(tester.run())]);
        }
        assert_eq!(saved(&mut tester, mode), tester.run().ticks(), "{mode}");
    }
    let mut tester = Tester::new(Mode::Dungeon);
    tester.is_given(&[Input::default(); 4000]);
    assert_eq!(saved(&mut tester, Mode::Dungeon), 3601);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let mut tester = Tester::at_title();
    fs::write(tester.home().join("saves"), "a file where the folder should be").unwrap();
    assert!(tester.press("tap enter\n20 up").screen().contains("cannot be written"));
    assert_eq!((tester.world(), tester.hero().y), ("playing".into(), 98));
}

#[test]
fn a_save_loads_while_frames_go_on_and_can_be_given_up() {
    let mut tester = Tester::new(Mode::Dungeon);
    tester.is_given(&[Input::default(); 100_000]);
    let mut tester = tester.reopened();
    tester.press("1 enter").hears(1);
    assert_eq!(tester.world(), "loading");
    assert!(tester.screen().contains("Retracing"));
    tester.agent.controls.press(crate::base::Key::Escape);
    tester.hears(1);
    assert_eq!(tester.press("5").world(), "menu");
    assert_eq!(tester.continues().report().ticks, 100_000);
}

#[test]
fn a_run_continues_from_the_middle_of_a_scroll() {
    let mut tester = Tester::new(Mode::Dungeon);
    let dungeon = tester.press("32 up\n100 left").run().adventure().dungeon().unwrap();
    assert!(matches!(
        dungeon.transition,
        crate::adventure::rules::RoomTransition::Scrolling { .. }
    ));
    assert_eq!(tester.reopened().continues().press("200").report().room.unwrap(), "5-1");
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
fn starting_over_from_a_fall_asks_before_it_costs_the_save() {
    let mut tester = Tester::new(Mode::Dungeon);
    assert_eq!(
        tester.press(TO_THE_WEST_ROOM).press("30 left\n20000\ntap r\n1").world(),
        "continue"
    );
}
