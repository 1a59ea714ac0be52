//! A database that 0.1.0 wrote, content that has changed since, and games of other versions.
//!
//! The stored database has three boards on the built-in content. It has three more from when its
//! server ran with a pack: `Pia`'s has more hearts, `Quinn`'s has those and a reworded item, and
//! `Rae`'s has only the reworded item.

use std::fs;
use std::path::{Path, PathBuf};

use eaglekeep::{Difficulty, Mode, Pack, Replay};
use serde_json::{Value, json};

use crate::commands::prints;
use crate::database::Database;
use crate::runs::{self, edited, file, idle, idle_on, unpacked};
use crate::server::{ServerProcess, id, ranks};

on_both_databases![
    a_0_1_0_database_keeps_every_board_row_and_replay,
    runs_stored_by_0_1_0_are_recognised_by_their_player_and_as_copies,
    a_server_with_retuned_tables_takes_a_0_1_0_score_on_its_original_board,
    boards_that_0_1_0_opened_on_a_pack_keep_their_ids_and_take_new_runs,
    only_the_boards_whose_play_changed_are_of_an_earlier_version,
];

const SURVIVAL: &str = "4ff1b39afbfec6e1bae5";
const DUNGEON: &str = "3b5fbd11d38e7dae30e6";
const BATS: &str = "cba3d6037a0c112e84e3";
const PIAS: &str = "20e0e6a1ed1c824e0f82";
const QUINNS: &str = "5015ae65017b164a8e37";
const RAES: &str = "6f7fa10a561b68c4b2dd";
const SURVIVORS: [&str; 7] = ["Ann", "ann", "Zoë", "Zoe\u{308}", "\u{3164}", "a  b", "Pad"];

pub fn stored(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/0.1.0").join(path)
}

fn restore(database: &Database) {
    if database.address.contains("://") {
        let dump = fs::read_to_string(stored("leaderboard/scores.postgres.sql")).unwrap();
        // The lines that begin with a backslash are for psql.
        let sql: Vec<&str> = dump.lines().filter(|line| !line.starts_with('\\')).collect();
        database.execute(&sql.join("\n"));
    } else {
        fs::write(&database.address, fs::read(stored("leaderboard/scores.sqlite")).unwrap())
            .unwrap();
    }
}

fn names(server: &ServerProcess, board: &str) -> Vec<Value> {
    server.column(&format!("/api/boards/{board}/scores"), "name")
}

fn best_replay(server: &ServerProcess, board: &str) -> Vec<u8> {
    let rows = server.get(&format!("/api/boards/{board}/scores")).json();
    server.get(&format!("/api/replays/{}", id(&rows[0], "replay"))).body
}

fn write_file(folder: &Path, path: &str, text: &str) {
    fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
    fs::write(folder.join(path), text).unwrap();
}

/// A server whose pack is the built-in content with one edit.
fn with_edit(database: &Database, path: &str, from: &str, to: &str) -> (ServerProcess, Pack) {
    let shipped = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
    assert!(shipped.contains(from));
    let folder = tempfile::tempdir_in(&database.folder).unwrap().keep();
    write_file(&folder, path, &shipped.replacen(from, to, 1));
    let server = ServerProcess::start(&database.address, &["--pack", folder.to_str().unwrap()]);
    (server, Pack::open(folder).unwrap())
}

fn run_on(pack: &Pack, seed: u64) -> Vec<u8> {
    file(&runs::play(runs::start(pack, Mode::Survival, |setup| setup.seed = seed), 100))
}

fn a_0_1_0_database_keeps_every_board_row_and_replay(database: &Database) {
    restore(database);
    let boards = "SELECT id || mode || difficulty || rules || title || custom || entries
                  || COALESCE(waves, '') FROM boards ORDER BY id";
    let runs = "SELECT id || board || name || seed || ' ' || score || kills || ticks || standing
                || turn || listed FROM runs ORDER BY id";
    let before = [boards, runs].map(|sql| database.texts(sql));
    assert_eq!([before[0].len(), before[1].len()], [6, 13]);

    // The second start finds nothing left to do.
    for _ in 0..2 {
        let server = ServerProcess::start(&database.address, &[]);
        assert_eq!([boards, runs].map(|sql| database.texts(sql)), before);
        assert_eq!(names(&server, SURVIVAL), SURVIVORS);
        assert_eq!(server.board_column("id"), [DUNGEON, SURVIVAL, PIAS, QUINNS, RAES, BATS]);
        assert_eq!(server.board_column("created"), [const { Value::Null }; 6]);
        assert_eq!(server.board_column("leader")[1], "Ann");
        assert!(!server.get("/").text().contains("Opened"));
        // "Ann" and "ann" have a row each, and the better one is the player's.
        let ann = server.get("/api/players/ann").json();
        let on_survival =
            ann["ranks"].as_array().unwrap().iter().filter(|it| it["board"] == SURVIVAL);
        assert_eq!(on_survival.map(|it| &it["rank"]).collect::<Vec<_>>(), [1]);
        // One of these was stored with bytes after its end.
        for run in database.texts("SELECT id FROM runs") {
            Replay::from_bytes(&server.get(&format!("/api/replays/{run}")).body).unwrap();
        }
        assert!(
            best_replay(&server, DUNGEON) == fs::read(stored("replays/dungeon.replay")).unwrap()
        );
    }
}

fn runs_stored_by_0_1_0_are_recognised_by_their_player_and_as_copies(database: &Database) {
    restore(database);
    let server = ServerProcess::start(&database.address, &[]);
    let win = best_replay(&server, DUNGEON);
    let again = server.post("dee", &win);
    assert_eq!((again.status, &again.json()["replay"]), (200, &json!("c65d155d0058fb774a9b")));
    let dark = edited(&win, |replay| replay["mode"] = "dark".into());
    server.post("Eve", &dark).assert_refused(409, "copy");
    // Only its checkpoints can show this one to be a copy.
    let other_inputs =
        edited(&win, |replay| replay["inputs"] = json!({"buttons": "1", "orders": []}));
    server.post("Eve", &other_inputs).assert_refused(409, "copy");

    // A new spelling joins the first row of that player, and an old spelling keeps its own row.
    let old = Replay::from_bytes(&best_replay(&server, SURVIVAL)).unwrap();
    server.enter("ANN", &idle_on(old.content(), 20, 5));
    server.enter("ann", &idle_on(old.content(), 21, 6));
    server.enter("a b", &idle_on(old.content(), 22, 75));
    assert_eq!(names(&server, SURVIVAL), SURVIVORS);
    let ticks = server.column(&format!("/api/boards/{SURVIVAL}/scores"), "ticks");
    assert_eq!(ticks, [5, 6, 40, 60, 70, 75, 90]);
}

fn a_server_with_retuned_tables_takes_a_0_1_0_score_on_its_original_board(database: &Database) {
    restore(database);
    let (server, pack) =
        with_edit(database, "resources/data/hero.toml", "speed = 1.5", "speed = 1.25");
    let waiting = fs::read(stored("leaderboard/waiting/1798523676478-cba2.replay")).unwrap();
    let receipt = server.enter("wes", &waiting);
    assert_eq!((id(&receipt, "board"), &receipt["rank"]), (SURVIVAL, &json!(8)));
    assert!(server.get(&format!("/api/replays/{}", id(&receipt, "replay"))).body == waiting);

    // The new board is listed first, although it is not the fullest.
    let present = server.enter("Now", &run_on(&pack, 1));
    let present = id(&present, "board");
    assert_eq!(server.column("/api/boards?limit=2", "id"), [present, SURVIVAL]);
    let statuses = server.board_column("status");
    assert_eq!(statuses[0], "open");
    assert_eq!(statuses[1..], ["earlier_version"; 6]);

    let listing = prints(&["scores", "default", "--server", &server.url]);
    let headings: Vec<&str> = listing.lines().filter(|line| line.contains("board")).collect();
    assert_eq!(
        headings[..2],
        [
            format!("default (survival, normal), 1 player, board {present}"),
            format!("default (survival, normal, earlier version), 8 players, board {SURVIVAL}"),
        ]
    );
    let front = server.get("/").text();
    let rows = front.split_once("id=\"scores\"").unwrap().1.split("<li>").skip(1);
    let marked: Vec<bool> = rows.map(|it| it.contains("earlier version")).collect();
    assert_eq!(marked[..7], [false, true, true, true, true, true, true]);
    assert!(!marked[7..].contains(&true), "the server's own empty boards follow");
    assert!(server.get(&format!("/boards/{SURVIVAL}")).text().contains("for an earlier version"));
    assert!(server.get(&format!("/boards/{present}")).text().contains("has its own pack"));
}

fn boards_that_0_1_0_opened_on_a_pack_keep_their_ids_and_take_new_runs(database: &Database) {
    restore(database);
    let [pias, quinns] = {
        let server = ServerProcess::start(&database.address, &[]);
        [PIAS, QUINNS].map(|board| best_replay(&server, board))
    };
    let folder = database.folder.path().join("pack");
    let content = unpacked(&quinns)["content"].take();
    for (path, text) in content.as_object().unwrap() {
        write_file(&folder, path, text.as_str().unwrap());
    }
    let server = ServerProcess::start(&database.address, &["--pack", folder.to_str().unwrap()]);
    let old = Replay::from_bytes(&quinns).unwrap();
    assert_eq!(server.enter("Same", &idle_on(old.content(), 1, 200))["board"], QUINNS);
    assert_eq!(server.post("Pia", &pias).json()["board"], PIAS);

    let items = "resources/data/items.toml";
    let reworded = content[items].as_str().unwrap().replace("Deals one", "Deals a single");
    let other = edited(&idle_on(old.content(), 2, 200), |replay| {
        replay["content"][items] = reworded.into();
    });
    assert_eq!(server.enter("Other", &other)["board"], PIAS);
    assert_eq!(
        [names(&server, PIAS), names(&server, QUINNS)],
        [["Pia", "Other"], ["Quinn", "Same"]]
    );

    let boards = server.get("/api/boards").json();
    let board = |id| boards.as_array().unwrap().iter().find(|board| board["id"] == id).unwrap();
    // The pack now has survival's later rules under it.
    assert_eq!([&board(PIAS)["status"], &board(QUINNS)["status"]], ["earlier_version"; 2]);
    let play_id = id(board(PIAS), "play_id");
    assert!(play_id != PIAS && board(QUINNS)["play_id"] == play_id);
    assert_eq!(names(&server, play_id), ["Pia", "Other"]);

    // On a new database the board has the present id, and a 0.1.0 game still finds it by the old one.
    let empty = Database::sqlite();
    let fresh = ServerProcess::start(&empty.address, &["--pack", folder.to_str().unwrap()]);
    assert_eq!(fresh.enter("Quinn", &quinns)["board"], play_id);
    assert_eq!(names(&fresh, QUINNS), ["Quinn"]);
}

fn only_the_boards_whose_play_changed_are_of_an_earlier_version(database: &Database) {
    let statuses = |server: &ServerProcess, receipts: [&Value; 2]| {
        let boards = server.get("/api/boards").json();
        receipts.map(|receipt| {
            let mut boards = boards.as_array().unwrap().iter();
            boards.find(|board| board["id"] == receipt["board"]).unwrap()["status"].clone()
        })
    };
    let server = ServerProcess::start(&database.address, &[]);
    let normal = server.enter("Ann", &idle(1, 10));
    let hard = runs::start(&Pack::built_in(), Mode::Survival, |s| s.difficulty = Difficulty::Hard);
    let hard = server.enter("Ann", &file(&runs::play(hard, 10)));

    let (reworded, pack) = with_edit(database, "resources/data/items.toml", "Deals 1", "Deals one");
    reworded.enter("Bo", &idle(2, 20));
    server.enter("Cy", &run_on(&pack, 3));
    assert_eq!(reworded.column(&ranks(&normal), "name"), ["Ann", "Bo", "Cy"]);
    assert_eq!(statuses(&reworded, [&normal, &hard]), ["open", "open"]);

    let (harder, _) =
        with_edit(database, "resources/data/modes.toml", "speed = 125", "speed = 130");
    assert_eq!(statuses(&harder, [&normal, &hard]), ["open", "earlier_version"]);
    let (other_waves, _) = with_edit(database, "waves/default.txt", "\nS", "\nD,gel:77\nS");
    assert_eq!(statuses(&other_waves, [&normal, &hard]), ["earlier_version"; 2]);
    assert_eq!(other_waves.board_column("custom"), [false; 2]);
    assert_eq!(
        statuses(&ServerProcess::start(&database.address, &[]), [&normal, &hard]),
        ["open"; 2]
    );
}

#[test]
fn a_newer_games_run_waits_if_the_server_cannot_take_it_yet() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[]);
    let newer = edited(&idle(1, 10), |replay| replay["game"] = "99.0.0".into());
    let changes = [
        ("/version", json!(99)),
        ("/rules", json!(99)),
        ("/mode", json!("golf")),
        ("/content/maps~1survival~1arena.csv", json!("start,spawn")),
        ("/result/hash", json!("0123456789abcdef")),
    ];
    for (place, value) in changes {
        let answer =
            server.post("Ann", &edited(&newer, |run| *run.pointer_mut(place).unwrap() = value));
        answer.assert_refused(503, "the game is newer than this server");
        assert!(answer.headers["retry-after"] == "600" && answer.json()["deferred"] == true);
    }
    let by_bot = edited(&newer, |replay| replay["setup"]["bot"] = true.into());
    server.post("Ann", &by_bot).assert_refused(422, "the bot played");
    server.enter("Ann", &newer);
}
