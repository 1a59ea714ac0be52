//! Races against a recorded run, and split times.

use crate::base::{Direction, Input, Mode, Outcome, Setup};
use crate::content::Pack;
use crate::render::{Quad, colour};
use crate::replay::{Content, Playback, Replay, Run};
use crate::worlds::tester::{Tester, play_with_bot};

const UP: Option<Direction> = Some(Direction::Up);
const LEFT: Option<Direction> = Some(Direction::Left);

/// A run on seed 77 that holds each direction, or nothing, for some ticks.
fn recording(mode: Mode, holds: &[(u32, Option<Direction>)]) -> Replay {
    let content = Content::load(&Pack::built_in(), mode).unwrap();
    let mut run = Run::start(&content, Setup { seed: 77, ..Setup::default() }).unwrap();
    for &(ticks, direction) in holds {
        for _ in 0..ticks {
            run.step(direction.map_or_else(Input::default, Input::walk));
        }
    }
    run.replay()
}

fn inputs_of(replay: Replay) -> Vec<Input> {
    let (mut playback, mut run) = Playback::start(replay);
    let mut inputs = Vec::new();
    while let Some(input) = playback.next_input(&run).unwrap() {
        run.step(input);
        inputs.push(input);
    }
    inputs
}

fn racing(replay: Replay) -> Tester {
    let mut tester = Tester::at_title();
    tester.agent.race(replay, "Rival".into());
    tester
}

fn ghost(tester: &Tester) -> Option<Quad> {
    let sprites = ["hero_walk_up", "hero_walk_down", "hero_walk_side"];
    let mut bodies = sprites.into_iter().flat_map(|sprite| tester.quads_of(sprite));
    let body = bodies.find(|quad| quad.tint[3] < colour::UNTINTED[3]);
    assert_eq!(body.is_some(), tester.screen().contains("Rival"), "{}", tester.screen());
    body
}

#[test]
fn a_race_is_a_ranked_run_on_the_ghosts_seed_and_the_ghost_changes_nothing_in_it() {
    for mode in [Mode::Dungeon, Mode::Dark, Mode::Survival, Mode::Depths] {
        let mut tester = racing(recording(mode, &[(12, UP), (100, None)]));
        tester.press("10 up\n20");
        assert!(ghost(&tester).is_some() && tester.is_ranked(), "{mode}");
        let alone = recording(mode, &[(10, UP), (20, None)]);
        assert_eq!(tester.run().report(), alone.verify().unwrap(), "{mode}");
    }
}

#[test]
fn the_ghost_follows_its_recording_and_shows_only_in_the_players_room() {
    let mut tester = racing(recording(Mode::Dungeon, &[(32, UP), (300, LEFT)]));
    let start = ghost(tester.press("2")).unwrap().place;
    assert_eq!(ghost(tester.press("20")).unwrap().place.y, start.y - 30);
    assert_eq!(ghost(tester.press("200")), None);
}

#[test]
fn in_the_dark_the_ghost_shows_only_in_the_lanterns_light() {
    let mut tester = racing(recording(Mode::Dark, &[(40, UP), (200, None)]));
    assert!(ghost(tester.press("1 up\n60")).is_some());
    assert_eq!(ghost(tester.press("1 left\n60")), None);
}

#[test]
fn the_gap_shows_at_each_new_room_and_fight() {
    for mode in [Mode::Dungeon, Mode::Survival] {
        let setup = Setup { seed: 3, ..Setup::default() };
        let first_chapter = play_with_bot(&Pack::built_in(), mode, setup.clone(), |_| true);
        let moved_on = |run: &Run| run.rules().chapter() != first_chapter.rules().chapter();
        let replay = play_with_bot(&Pack::built_in(), mode, setup, moved_on).replay();
        let inputs = inputs_of(replay.clone());
        let mut tester = racing(replay);
        tester.agent.ctx.wait_until_idle();
        tester.play_inputs(&inputs[..inputs.len() - 1]);
        assert!(!tester.screen().contains("0.0 s"));
        tester.play_inputs(&inputs[inputs.len() - 1..]);
        tester.expect_text("-0.0 s");
    }
    let slow = recording(Mode::Dungeon, &[(60, None), (32, UP), (140, LEFT)]);
    racing(slow.clone()).press("32 up\n140 left").expect_text("-1.0 s");
    racing(slow).press("150\n32 up\n140 left").expect_text("+1.5 s");
}

#[test]
fn a_saved_race_keeps_its_ghost_until_a_plain_run_takes_the_slot() {
    let mut tester = racing(recording(Mode::Dungeon, &[(20, UP), (2000, None)]));
    tester.press("30");
    let mut tester = tester.reopened();
    tester.continue_save().press("300");
    assert!(ghost(&tester).is_some() && tester.is_ranked());

    let mut tester = tester.reopened();
    tester.launch(Mode::Dungeon).press("2").click_on("New run").press("5");
    let mut tester = tester.reopened();
    assert!(!tester.save_path("dungeon.ghost").exists());
    assert_eq!(ghost(tester.continue_save().press("300")), None);
}

#[test]
fn starting_over_races_the_same_ghost_and_ending_the_run_removes_its_file() {
    let mut tester = racing(recording(Mode::Survival, &[(20, UP), (200, None)]));
    tester.press("30\n1 r\n1\n1 r\n5");
    assert!(tester.run().ticks() < 10 && tester.run().setup.seed == 77 && ghost(&tester).is_some());
    assert!(tester.save_path("survival.ghost").exists());
    tester.press("1 escape\n1").click_on("End run").press("2");
    assert_eq!(tester.run().outcome(), Outcome::Lost);
    assert_eq!(tester.saves_on_disk(), [""; 0]);
}

#[test]
fn a_save_whose_ghost_is_damaged_goes_on_as_a_plain_run() {
    let mut tester = racing(recording(Mode::Dungeon, &[(2000, None)]));
    tester.press("30");
    let mut tester = tester.reopened();
    std::fs::write(tester.save_path("dungeon.ghost"), "Rival\nnot a replay").unwrap();
    assert_eq!(ghost(tester.continue_save().press("300")), None);
    assert!(tester.run().ticks() > 30);
}

#[test]
fn an_arcade_replay_cannot_be_raced() {
    racing(recording(Mode::Maze, &[(5, None)])).expect_text("Maze has no ghosts");
}

#[test]
fn a_treasure_shows_its_time_against_the_best_run() {
    let setup = Setup { seed: 1, ..Setup::default() };
    let best = play_with_bot(&Pack::built_in(), Mode::Dungeon, setup, |_| false);
    let inputs = inputs_of(best.replay());
    let mut tester = Tester::new(Mode::Dungeon);
    tester.play_inputs(&inputs);
    tester.press("2").launch(Mode::Dungeon).agent.ctx.wait_until_idle();

    let items = tester.hero().items;
    let mut inputs = inputs.into_iter();
    while !tester.screen().contains("-0.0 s") {
        tester.play_inputs(&[inputs.next().expect("a treasure shows a split time")]);
    }
    assert_eq!(tester.hero().items.len(), items.len() + 1);
    assert!(!tester.press("240").screen().contains("-0.0 s"));
}

#[test]
fn the_viewer_marks_the_rooms_and_the_boss_before_it_plays_them() {
    let won = play_with_bot(&Pack::built_in(), Mode::Dungeon, Setup::default(), |_| false);
    let mut tester = Tester::at_title();
    tester.agent.watch_replay(won.replay());
    let frame = tester.press("30").agent.frame();
    let on_timeline = |quad: &&Quad| quad.place.y >= frame.screen.height - 9;
    let count = |tint| frame.quads.iter().filter(on_timeline).filter(|it| it.tint == tint).count();
    assert_eq!(count(colour::ICE), won.adventure().dungeon().unwrap().rooms_visited() - 1);
    assert!(count(colour::RED) >= 1);
}
