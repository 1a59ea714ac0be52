//! What release 0.1.0 stored, as kept in `tests/stored/`, still opens whole.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use strum::IntoEnumIterator;

use pollster::FutureExt;

use crate::base::{Action, Difficulty, Mode, Outcome, Setup};
use crate::content::art::Atlas;
use crate::content::{FileOverrides, Pack};
use crate::online::leaderboard::outbox::SendStatus;
use crate::online::leaderboard::{BoardStatus, Client, EmbeddedServer};
use crate::profile::ServerSetting;
use crate::replay::{Board, Content, Replay};
use crate::worlds::tester::{Tester, play_with_bot};

fn stored(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/0.1.0").join(path)
}

pub(super) fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { fs::copy(from, to).map(drop).unwrap() }
    }
}

fn at_the_stored_home() -> Tester {
    at_a_copy_of(&stored("home"))
}

/// The game, opened on a copy of a player's folder.
pub(super) fn at_a_copy_of(folder: &Path) -> Tester {
    let home = tempfile::tempdir().unwrap();
    copy(folder, home.path());
    let mut tester = Tester::at_home(home);
    assert_eq!(tester.profile().take_problems().to_string(), "");
    tester
}

#[test]
fn a_replay_of_each_mode_plays_out_as_it_did() {
    for (mode, outcome, ticks, score, hash) in [
        ("dungeon", Outcome::Won, 14456, 53, "a0f0d5eabeb21b79"),
        ("dark", Outcome::Running, 3000, 20, "c5ac5fdebf2cf627"),
        ("survival", Outcome::Running, 15000, 8, "8250d60c6d35c443"),
        ("gauntlet", Outcome::Won, 7395, 1380, "7095f6c23086e2eb"),
        ("maze", Outcome::Won, 3869, 5240, "7d8c4f6f83d8dc6f"),
        ("tanks", Outcome::Lost, 5433, 10, "58af19c323c6c2c2"),
    ] {
        let replay = Replay::read(stored(&format!("replays/{mode}.replay"))).unwrap();
        let report = replay.verify().unwrap();
        assert_eq!((&*report.mode, report.outcome, report.ticks), (mode, outcome, ticks));
        assert_eq!((report.score, &*report.hash), (score, hash), "{mode}");
    }
}

/// A change to a mode's play starts new boards, and so changes this test. Nothing else may.
#[test]
fn the_stored_runs_have_the_boards_that_they_had_and_new_runs_join_them() {
    for (mode, id) in [
        (Mode::Dungeon, "3b5fbd11d38e7dae30e6"),
        (Mode::Dark, "1bc290bf720418cdd08d"),
        (Mode::Survival, "4ff1b39afbfec6e1bae5"),
        (Mode::Gauntlet, "3746b9ca73fee8592042"),
        (Mode::Maze, "1a681e39b5bac8978a44"),
        (Mode::Tanks, "811c5e59f0936fabfea2"),
    ] {
        let replay = Replay::read(stored(&format!("replays/{mode}.replay"))).unwrap();
        let today = Board::of(&Content::load(&Pack::built_in(), mode).unwrap(), replay.setup());
        assert_eq!(Board::of_replay(&replay).id, id, "{mode}");
        // Survival has had other rules since 0.1.0.
        assert_eq!(today.id == id, mode != Mode::Survival, "{mode}");
    }
}

#[test]
fn the_pack_loads_in_every_mode_with_no_warning_and_its_dungeon_is_won() {
    let pack = Pack::open(stored("pack")).unwrap();
    Atlas::load(&pack).unwrap();
    for mode in Mode::iter() {
        let (_, warnings) =
            Content::load_with_overrides(&pack, mode, &FileOverrides::default()).unwrap();
        assert_eq!(warnings.to_string(), "", "{mode}");
    }
    let run = play_with_bot(&pack, Mode::Dungeon, Setup::default(), |run| run.ticks() >= 50_000);
    assert_eq!(run.outcome(), Outcome::Won);
}

#[test]
fn the_settings_keep_their_values() {
    let tester = at_the_stored_home();
    let settings = tester.agent.ctx.profile.settings();
    assert_eq!((&*settings.name, &settings.server), ("Ada", &Some(ServerSetting::ThisComputer)));
    assert_eq!(settings.difficulty, Difficulty::Hard);
    assert_eq!((settings.music_volume.get(), settings.scale.get()), (70, 2));
    assert!(settings.reduced_flashing && !settings.debug_keys && settings.room == "room-7");
    let key_labels = crate::base::KeyLabels { bindings: settings.controls, ..Default::default() };
    assert_eq!([Action::Sword, Action::Item].map(|action| key_labels.key(action)), ["LShift", "X"]);
}

#[test]
fn the_save_continues_where_it_stopped() {
    let mut tester = at_the_stored_home();
    let report = tester.press("1 enter\n2").report();
    assert_eq!((report.ticks, report.room.as_deref(), report.ranked), (202, Some("5-1"), true));
    assert_eq!(tester.press("30 left").report().ticks, 231);
}

/// The test runs again in a child process, in which the dungeon's rules are at version 2.
#[test]
fn a_save_continues_under_its_own_rules_after_the_rules_version_is_raised() {
    if Mode::Dungeon.rules_version() == 1 {
        let child = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", std::thread::current().name().unwrap()])
            .env(Mode::RAISE_RULES_VARIABLE, "dungeon")
            .output()
            .unwrap();
        let output = String::from_utf8_lossy(&child.stdout);
        assert!(child.status.success() && output.contains(" 1 passed"), "{output}");
        return;
    }
    let board = |tester: &Tester| Board::of(&tester.run().content, &tester.run().setup).id;
    let mut tester = at_the_stored_home();
    let original_board = Replay::read(stored("home/saves/dungeon.replay")).unwrap();
    let original_board = Board::id_in_0_1_0(original_board.content(), original_board.setup());
    assert_eq!(tester.continue_save().press("30 left").report().ticks, 231);

    let mut tester = tester.reopened();
    assert_eq!(tester.continue_save().report().ticks, 231);
    assert_eq!((tester.run().content.rules_version, board(&tester)), (1, original_board.clone()));
    assert_eq!(tester.saves_on_disk(), ["dungeon.previous.replay", "dungeon.replay"]);

    tester.press("1 left\ntap r r");
    assert_eq!(tester.run().content.rules_version, 2);
    assert_ne!(board(&tester), original_board);
    assert_eq!(Mode::Dark.rules_version(), 1);
}

#[test]
fn the_score_and_the_leaderboard_have_the_run_and_its_replay() {
    let mut tester = at_the_stored_home();
    assert_eq!(
        tester.agent.ctx.profile.scores.entries()[0].send_status(),
        SendStatus::Sent { rank: 1 }
    );
    tester.click_on("High scores");
    for (tab, mode) in [("local", "Survival"), ("online", "Survival (old)")] {
        let table = tester.press("3").table();
        let row = &table.rows[0];
        assert_eq!(table.tab.to_string(), tab);
        assert_eq!(table.board, format!("{mode}: default (hard)"));
        assert_eq!((&*row.name, row.score, row.kills, row.ticks), ("Ada", 1, 6, 605));
        tester.press("tap enter\n3").expect_text("Replay 0:00 of");
        tester.press("tap escape space");
    }
}

#[test]
fn a_waiting_score_reaches_its_original_board_on_a_server_with_retuned_tables() {
    let [home, servers_folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let database = servers_folder.path().join("scores.sqlite");
    fs::copy(stored("leaderboard/scores.sqlite"), &database).unwrap();
    let retuned = Pack::edited("resources/data/hero.toml", &[("speed = 1.5", "speed = 1.25")]);
    let server = EmbeddedServer::start(&database, &retuned).unwrap();

    copy(&stored("leaderboard/waiting"), &home.path().join("scores"));
    let score = home.path().join("scores/1798523676478-cba2.toml");
    let text = fs::read_to_string(&score).unwrap();
    fs::write(score, text.replace("http://127.0.0.1:42639", server.url())).unwrap();
    let mut tester = Tester::at_home(home);
    tester.press("3");
    assert_eq!(
        tester.agent.ctx.profile.scores.entries()[0].send_status(),
        SendStatus::Sent { rank: 8 }
    );

    let client = Client::new(server.url()).unwrap();
    let board = client.boards().block_on().unwrap().remove(0);
    assert_eq!((&*board.id, board.status), ("4ff1b39afbfec6e1bae5", BoardStatus::EarlierVersion));
    let rows = client.scores(&board.id, 100, 0).block_on().unwrap();
    assert_eq!((rows.len(), rows[7].name.as_str(), rows[7].ticks), (8, "wes", 357));
}
