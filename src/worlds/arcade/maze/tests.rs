//! Maze on the real agent.

use pollster::FutureExt;

use crate::arcade::maze::data::MazeData;
use crate::arcade::maze::data::tests::OTHER;
use crate::arcade::maze::rules::Behaviour;
use crate::base::{Direction, Input, Key, Mode, Outcome, PadButton, Rng, Setup, Timer};
use crate::content::{ContentPath, Pack};
use crate::online::leaderboard::Client;
use crate::online::leaderboard::outbox::SendStatus;
use crate::online::leaderboard::outbox::testing::{RelayMode, TestServer, board_of};
use crate::render::Tune;
use crate::replay::{Content, Replay, Run};
use crate::worlds::tester::{Tester, play_with_bot};

fn at_start_screen(mut tester: Tester) -> Tester {
    tester.click_on("Arcade").click_on("Maze");
    tester
}

/// Plays a level for some keys, ends it from the pause menu, and waits for the start screen.
fn play(tester: &mut Tester, level: &str, keys: &str) {
    tester.click_on(level).press(&format!("239\n{keys}\ntap escape"));
    assert_eq!(tester.click_on("End run").press("180").world(), "maze_start");
}

fn names(tester: &Tester) -> Vec<&str> {
    let entries = tester.agent.ctx.profile.scores.entries();
    entries.iter().map(|entry| entry.score.name.as_str()).collect()
}

/// A ranked run that is given the bot's inputs.
fn played_by_the_bot(pack: &Pack, seed: u64, level: u8) -> Run {
    let setup = Setup { seed, level: Some(level), ..Setup::default() };
    play_with_bot(pack, Mode::Maze, setup, |run| run.ticks() >= 20_000)
}

#[test]
fn the_start_screen_has_the_characters_a_moving_border_its_tune_and_both_levels() {
    let mut tester = at_start_screen(Tester::at_title());
    assert_eq!(tester.world(), "maze_start");
    assert_eq!(tester.agent.tune(), Some(Tune::MazeIntro));
    for words in ["Due at Dawn", "Student", "Blot", "Moth", "No best score yet"] {
        assert!(tester.screen().contains(words), "{words}");
    }
    let corner_bulb = |tester: &Tester| tester.agent.frame().quads[1];
    assert_ne!(corner_bulb(&tester), corner_bulb(tester.press("5")));
    for (keys, level) in [("tap enter", 1), ("tap down enter", 2)] {
        let mut tester = at_start_screen(Tester::at_title());
        assert_eq!(tester.press(keys).world(), "maze");
        assert!(tester.run().game.try_as_maze_ref().unwrap().level == level && tester.is_ranked());
    }
    assert_eq!(tester.press("tap escape").world(), "arcade");
}

#[test]
fn the_countdown_is_shown_and_then_wasd_and_the_arrows_both_steer() {
    for keys in ["24 right\n24 down", "24 d\n24 s"] {
        let mut tester = Tester::new(Mode::Maze);
        for count in ["3", "2", "1", "GO!"] {
            let words = tester.press("60").agent.frame().words;
            assert!(words.iter().any(|(text, _)| text == count));
            tester.expect_text("00:00:00");
        }
        assert_eq!(tester.press(keys).report().score, 70);
        assert!(!tester.screen().contains("GO!"));
    }
}

#[test]
fn a_key_that_is_tapped_while_another_is_held_is_the_last_pressed() {
    let place = |keys| {
        let report = Tester::new(Mode::Maze).press("240").press(keys).report();
        (report.figure("x"), report.figure("y"))
    };
    let tapped = place("10 right\n2 right+down\n40 right");
    assert!(tapped == place("10 right\n42 down") && tapped != place("52 right"));
}

#[test]
fn with_reduced_flashing_a_recovering_ghost_shows_it_steadily() {
    let changes = |reduced_flashing| {
        let mut tester = Tester::new(Mode::Maze);
        tester.profile().change_settings(|settings| settings.reduced_flashing = reduced_flashing);
        tester.press("240").game_mut().try_as_maze_mut().unwrap().scared = Timer::new(170);
        let count = |_| tester.press("1").count_sprites("ghost_recovering_1");
        let mut seen: Vec<_> = (0..60).map(count).collect();
        seen.dedup();
        seen
    };
    assert!(changes(true) == [1] && changes(false).len() > 2);
}

#[test]
fn exit_is_at_one_pixel_in_both_shapes_and_escape_pauses() {
    for (is_wide, width) in [(false, 320), (true, 426)] {
        let mut tester = Tester::new(Mode::Maze);
        tester.agent.is_wide = is_wide;
        assert_eq!(tester.press("300\nclick 160 120").agent.frame().screen.width, width);
        assert_eq!(tester.press("tap escape\n60").world(), "paused");
        assert_eq!(tester.report().ticks, 301);
        assert_eq!(tester.press("tap escape\nclick 46 224").world(), "maze_start");
        assert!(names(&tester).is_empty(), "an unfinished game has no score");
    }
}

#[test]
fn game_over_stands_for_3_s_whatever_is_pressed_and_then_the_start_screen_returns() {
    for (pellets, world) in [(1, "win"), (99, "game_over")] {
        let mut tester = Tester::new(Mode::Maze);
        let mut run = tester.press("240").run().clone();
        let maze = run.game.try_as_maze_mut().unwrap();
        (maze.lives, maze.pellets) = (1, pellets);
        maze.put_ghost(Behaviour::Chase, (1, 1), Direction::Up);
        tester.agent.play(run);
        tester.press("1 right\ntap enter escape\n175 right");
        assert_eq!((tester.world().as_str(), tester.agent.tune()), (world, None));
        assert!(tester.screen().contains("Game Over") && tester.report().ticks == 241);
        assert_eq!(tester.press("1").world(), "maze_start");
    }
}

#[test]
fn a_higher_score_or_the_same_in_less_time_is_kept_for_its_level() {
    let mut tester = at_start_screen(Tester::at_title());
    for (keys, best) in [
        ("89 right", "Best 70 in 00:01:50"),
        ("10 right", "Best 70 in 00:01:50"),
        ("100 right", "Best 70 in 00:01:50"),
        ("59 right", "Best 70 in 00:01:00"),
        ("119 down", "Best 110 in 00:02:00"),
    ] {
        play(&mut tester, "Level 1", keys);
        tester.expect_text(&format!("{best} No best"));
    }
    play(&mut tester, "Level 2", "5 right");
    let screen = at_start_screen(tester.reopened()).screen();
    assert!(screen.contains("Best 110 in 00:02:00 Best 20 in 00:00:10"), "{screen}");
}

#[test]
fn an_unranked_game_says_so_and_is_not_kept() {
    let mut tester = Tester::with(Mode::Maze, Setup { hearts: Some(9), ..Setup::default() });
    assert!(!tester.press("300 right").is_ranked() && tester.screen().contains("LIVES 9"));
    tester.press("tap escape").click_on("End run");
    tester.expect_text("Unranked: an assist was on");
    assert!(!tester.press("180").screen().contains("Name your") && names(&tester).is_empty());
}

#[test]
fn a_score_with_no_name_stays_here_until_it_is_given_one_and_the_next_goes_by_itself() {
    let server = TestServer::start(RelayMode::Open);
    let mut tester = at_start_screen(Tester::at_title());
    tester.profile().scores.use_server(server.server());
    play(&mut tester, "Level 1", "30 right");
    assert_eq!((names(&tester), server.request_count()), (vec!["Anonymous"], 0));
    assert_eq!(tester.click_on("Name your last run").press("tap escape").world(), "maze_start");
    tester.click_on("Name your last run").type_text("Ada").press("tap enter\n5");
    assert_eq!((tester.world().as_str(), names(&tester)), ("high_scores", vec!["Ada"]));
    assert_eq!(tester.press("tap escape").world(), "maze_start");

    play(&mut tester, "Level 2", "60 right");
    let sent: Vec<_> =
        tester.profile().scores.entries().iter().map(|entry| entry.send_status()).collect();
    assert_eq!(sent, [SendStatus::Sent { rank: 1 }; 2]);
    assert!(names(&tester) == ["Ada"; 2] && !tester.screen().contains("Name your"));
    assert_eq!(tester.click_on("High scores").table().rows[0].score, 70);
    assert_eq!(tester.press("tap escape").world(), "maze_start");
}

#[test]
fn another_games_score_is_not_the_mazes_to_name() {
    let mut tester = Tester::new(Mode::Survival);
    tester.press("9\ntap escape down enter enter escape");
    assert_eq!(names(&tester), ["Anonymous"]);
    assert!(!at_start_screen(tester).screen().contains("Name your"));
}

#[test]
fn another_quarter_is_played_from_a_file_and_replays_without_it() {
    let mut tester = Tester::at_title();
    let file = tester.home().join("other.csv");
    std::fs::write(&file, OTHER).unwrap();
    tester.launcher().overrides.room = Some(ContentPath::OnDisk(file.clone()));
    tester.launch(Mode::Maze);
    std::fs::remove_file(file).unwrap();
    assert_eq!(tester.press("320 right").report().score, 60);
    assert!(!tester.is_ranked());
    tester.press("tap escape").click_on("Title").click_on("Dungeon");
    assert!(tester.world() == "playing" && tester.is_ranked(), "the file is the maze's alone");
}

#[test]
fn the_bot_clears_another_maze() {
    let pack = Pack::built_in().with_file(MazeData::MAP, OTHER);
    assert!((1..=5).any(|seed| played_by_the_bot(&pack, seed, 1).outcome() == Outcome::Won));
}

#[test]
fn the_bot_clears_each_level_unassisted_and_the_verifier_accepts_its_inputs() {
    let server = TestServer::start(RelayMode::Open);
    for level in [1, 2] {
        let mut runs = (1..=5).map(|seed| played_by_the_bot(&Pack::built_in(), seed, level));
        let run = runs.find(|run| run.outcome() == Outcome::Won).unwrap();
        server.post("Owl", &run);
        let rows = Client::new(&server.url())
            .unwrap()
            .scores(&board_of(&run).id, 9, 0)
            .block_on()
            .unwrap();
        let posted: Vec<_> = rows.iter().map(|row| (row.score, row.ticks)).collect();
        assert_eq!(posted, [(run.report().score, run.ticks())]);
    }
}

#[test]
fn exit_saves_the_game_and_it_can_be_continued_another_day() {
    let mut tester = at_start_screen(Tester::at_title());
    let left = tester.click_on("Level 2").press("300 right\n40 down").report();
    tester.click_on("Exit");
    let mut tester = at_start_screen(tester.reopened());
    tester.click_on("Level 1").press("1").click_on("Continue").press("2");
    assert_eq!((tester.report().hash, tester.run().setup.level), (left.hash, Some(2)));
    assert!(tester.press("200").world() == "maze" && tester.is_ranked());
}

#[test]
fn a_gamepad_starts_steers_and_pauses() {
    let mut tester = at_start_screen(Tester::at_title());
    for (button, ticks) in [(PadButton::A, 240), (PadButton::Right, 60), (PadButton::Start, 1)] {
        tester.agent.controls.press(Key::Pad(button));
        tester.run_ticks(ticks);
        tester.agent.controls.release_unless(|_| false);
    }
    assert_eq!((tester.world().as_str(), tester.report().score), ("paused", 70));
}

#[test]
fn random_keys_break_no_invariant_and_replay_exactly() {
    let content = Content::load(&Pack::built_in(), Mode::Maze).unwrap();
    for seed in 0..6 {
        let mut rng = Rng::new(seed);
        let mut run = Run::start(&content, Setup { seed, ..Setup::default() }).unwrap();
        for _ in 0..200 {
            let input = Input { walk: rng.pick(Direction::ALL.into_iter()), ..Input::default() };
            for _ in 0..rng.below(30) {
                run.step(input);
            }
            assert_eq!(run.rules().broken_invariant(), None);
        }
        let stored = Replay::from_bytes(&run.replay().to_bytes()).unwrap();
        assert_eq!(stored.verify().unwrap(), run.report());
    }
}
