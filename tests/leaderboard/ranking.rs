//! Which board a run goes on, and where.

use eaglekeep::{Difficulty, Input, Mode, Outcome, Pack};
use serde_json::json;

use crate::database::Database;
use crate::runs::{self, edited, file, idle, on_waves, survival};
use crate::server::{ServerProcess, id, ranks};

on_both_databases![
    a_run_is_listed_with_its_replayed_result_and_its_file,
    a_name_is_listed_once_by_its_best_run_and_a_tie_goes_to_the_earlier,
    a_run_sent_again_gets_the_same_receipt_and_no_other_name_may_post_it,
    every_wave_file_has_a_board_however_it_is_spelled,
    the_dungeon_ranks_wins_by_time,
    every_rank_of_a_long_board_stays_right_as_runs_come_and_go,
];

fn a_run_is_listed_with_its_replayed_result_and_its_file(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    let run = survival(u64::MAX, 3000);
    let report = run.report();
    assert!(report.score > 0);
    server.enter("Bo", &idle(1, 10));
    let receipt = server.enter("Ann", &file(&run));
    assert_eq!((&receipt["rank"], &receipt["score"]), (&json!(1), &json!(report.score)));

    let row = json!({"rank": 1, "name": "Ann", "score": report.score, "kills": report.kills,
                     "points": report.points, "ticks": report.ticks, "replay": receipt["replay"],
                     "guest": true});
    assert_eq!(server.get(&ranks(&receipt)).json()[0], row);
    let created = &server.board_column("created")[0];
    let board = json!({"id": receipt["board"], "mode": "survival", "difficulty": "normal",
                       "title": "default", "custom": false, "entries": 2, "status": "open",
                       "play_id": receipt["board"], "leader": "Ann", "created": created,
                       "pack": null, "author": null, "version": null, "daily": null, "seed": null,
                       "closes": null});
    assert_eq!(server.played_boards(), [board]);
    assert_eq!(server.get(&format!("/api/replays/{}", id(&receipt, "replay"))).body, file(&run));
}

fn a_name_is_listed_once_by_its_best_run_and_a_tie_goes_to_the_earlier(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    let posts = [("Cy", 30), ("Bo", 20), ("Ann", 20), ("Cy", 10), ("Cy", 40)];
    let receipts = (1..).zip(posts).map(|(seed, (name, t))| server.enter(name, &idle(seed, t)));
    let receipts: Vec<_> = receipts.collect();
    assert_eq!(receipts.iter().map(|r| r["rank"].clone()).collect::<Vec<_>>(), [1, 1, 2, 1, 1]);

    let path = ranks(&receipts[0]);
    assert_eq!(server.column(&path, "name"), ["Cy", "Bo", "Ann"]);
    assert_eq!(server.column(&path, "ticks"), [10, 20, 20]);
    assert_eq!(server.board_column("entries"), [3]);
    assert_eq!(server.column(&format!("{path}?limit=1&offset=1"), "rank"), [2]);
    assert_eq!(server.get(&format!("{path}?offset=3")).json(), json!([]));
}

fn a_run_sent_again_gets_the_same_receipt_and_no_other_name_may_post_it(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    let run = idle(7, 20);
    let receipt = server.enter("Ann", &run);
    let respelled = edited(&run, |replay| replay["inputs"]["buttons"] = "5 15".into());
    for copy in [&run, &respelled] {
        let again = server.post("Ann", copy);
        assert_eq!((again.status, again.json()), (200, receipt.clone()));
        server.post("Bo", copy).assert_refused(409, "copy");
    }
    server.enter("Ann", &idle(7, 19));
    server.enter("Bo", &on_waves("other", "D,gel:1", 7));
    assert_eq!(server.column(&ranks(&receipt), "name"), ["Ann"]);
}

fn every_wave_file_has_a_board_however_it_is_spelled(database: &Database) {
    let server = ServerProcess::start(&database.address, &["--max-boards", "2"]);
    let first = server.enter("Ann", &on_waves("bats", "D,keese:2\nS\n", 1));
    let respelled = edited(&on_waves("copy", "D,keese:2\nS\n", 2), |replay| {
        replay["content"]["waves/default.txt"] = "# mine\r\nnormal; KEESE : 2\r\nshop".into();
    });
    assert_eq!(server.enter("Bo", &respelled)["board"], first["board"]);
    server.enter("Ann", &on_waves("more bats", "D,keese:3\nS\n", 1));
    server.post("Ann", &on_waves("gels", "D,gel:3", 1)).assert_refused(409, "limit of 2 boards");

    // The server's own boards are outside the limit, and keep their own titles.
    server.enter("Ann", &on_waves("mine now", include_str!("../../waves/gentle.txt"), 1));
    let hard = runs::start(&Pack::built_in(), Mode::Survival, |s| s.difficulty = Difficulty::Hard);
    server.enter("Ann", &file(&runs::play(hard, 10)));
    server.enter("Ann", &idle(0, 10));
    let titles = ["default", "default", "gentle", "bats", "more bats"];
    assert_eq!(server.board_column("title"), titles);
    assert_eq!(server.column("/api/boards?limit=2&offset=2", "custom"), [false, true]);
    let waves = server.get(&format!("/api/boards/{}/waves", id(&first, "board")));
    assert_eq!(waves.text(), "D,keese:2\nS\n");
}

#[test]
fn a_custom_file_called_default_is_marked_as_custom() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[]);
    server.enter("Eve", &on_waves("default", "D,gel:1", 1));
    server.enter("Ann", &idle(2, 10));
    assert_eq!(server.board_column("title"), ["default", "default"]);
    assert_eq!(server.board_column("custom"), [false, true]);
}

#[test]
fn the_servers_own_boards_are_listed_before_their_first_run_and_only_once() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[]);
    let own = server.column("/api/boards", "id");
    let modes = server.column("/api/boards", "mode");
    for mode in ["dungeon", "dark", "survival", "depths", "gauntlet", "maze", "tanks"] {
        assert!(modes.contains(&mode.into()), "{mode}");
    }
    assert!(server.column("/api/boards", "title").contains(&"gentle".into()));
    assert!(server.column("/api/daily", "board").iter().all(|board| own.contains(board)));
    for board in &own {
        let board = board.as_str().unwrap();
        assert_eq!(server.get(&format!("/api/boards/{board}/scores")).json(), json!([]));
        assert!(server.get(&format!("/boards/{board}")).text().contains("No scores yet"));
    }

    let custom = server.enter("Ann", &on_waves("bats", "D,keese:2", 1))["board"].clone();
    let played = server.enter("Ann", &idle(1, 10))["board"].clone();
    let mut expected = vec![played.clone(), custom];
    expected.extend(own.iter().filter(|&board| *board != played).cloned());
    assert_eq!(expected.len(), own.len() + 1);
    assert_eq!(server.column("/api/boards", "id"), expected);
    for offset in [1, 2, 5] {
        let page = server.column(&format!("/api/boards?limit=3&offset={offset}"), "id");
        assert_eq!(page, expected[offset..offset + 3]);
    }
}

/// The rank blocks are split at 4,096 runs, so this board has several.
fn every_rank_of_a_long_board_stays_right_as_runs_come_and_go(database: &Database) {
    let first = ServerProcess::start(&database.address, &[]).enter("P0", &idle(0, 3));
    // These are 12,287 entries of 4 to 23 ticks, in no order.
    database.execute(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 12287)
         INSERT INTO runs (id, board, name, seed, score, kills, ticks, standing, turn, listed, inputs_id)
         SELECT 'r' || n, board, 'P' || n, '1', 0, 0, 4 + n * 7 % 20, standing + 1 + n * 7 % 20,
                n + 100, 1, 'r' || n FROM numbers, runs;
         UPDATE boards SET entries = 12288; UPDATE turns SET latest = 20000",
    );
    let server = ServerProcess::start(&database.address, &[]);
    let blocks = || database.texts("SELECT board FROM rank_blocks").len();
    let check = |names: &[&str]| {
        let expected =
            database.texts("SELECT name FROM runs WHERE listed = 1 ORDER BY standing, turn");
        assert_eq!(server.board_column("entries"), [expected.len()]);
        for offset in (0..expected.len()).step_by(1020).chain([expected.len() - 1]) {
            let page = server.column(&format!("{}?offset={offset}", ranks(&first)), "name");
            assert_eq!(page, expected[offset..expected.len().min(offset + 50)], "{offset}");
        }
        for name in expected.iter().step_by(1023).map(String::as_str).chain(names.iter().copied()) {
            let rank = expected.iter().position(|other| other == name).unwrap() + 1;
            assert_eq!(
                server.get(&format!("/api/players/{name}")).json()["ranks"][0]["rank"],
                rank
            );
        }
    };
    check(&[]);
    assert_eq!(blocks(), 5);
    assert_eq!(server.enter("Last", &idle(1, 30))["rank"], 12289);
    assert_eq!(blocks(), 6);
    let better = server.enter("Last", &idle(2, 10));
    server.enter("P12286", &idle(3, 2));
    check(&["Last", "P12286"]);
    for removal in [&[id(&better, "replay")][..], &["--name", "P0"]] {
        crate::commands::prints(&[&["remove", "--db", &database.address], removal].concat());
    }
    check(&["Last", "P12286"]);
}

fn the_dungeon_ranks_wins_by_time(database: &Database) {
    let folder = database.folder.path();
    let walls = ["wall"; 16].join(",");
    let row = |cell| format!("wall,wall,{}{cell},wall,wall", "floor,".repeat(11));
    let rows = ["start", "floor", "triforce", "floor", "floor", "floor", "floor"].map(row);
    let room = format!("{walls}\n{walls}\n{}\n{walls}\n{walls}\n", rows.join("\n"));
    std::fs::create_dir_all(folder.join("maps/dungeon")).unwrap();
    std::fs::write(folder.join("maps/dungeon/0-0.csv"), room).unwrap();
    let server = ServerProcess::start(&database.address, &["--pack", folder.to_str().unwrap()]);
    let run = |mode, seed, wait, walk| {
        let mut run = runs::start(&Pack::open(folder).unwrap(), mode, |setup| setup.seed = seed);
        for _ in 0..wait {
            run.step(Input::default());
        }
        for _ in 0..walk {
            run.step(Input::walk(eaglekeep::Direction::Down));
        }
        assert_eq!(run.outcome() == Outcome::Won, walk > 0);
        file(&run)
    };

    let slow = server.enter("Slow", &run(Mode::Dungeon, 1, 100, 200));
    server.enter("Quick", &run(Mode::Dungeon, 2, 99, 200));
    server.post("Lost", &run(Mode::Dungeon, 3, 5, 0)).assert_refused(422, "only runs that win");
    server.post("Eve", &run(Mode::Dark, 2, 99, 200)).assert_refused(409, "copy");
    assert_ne!(server.enter("Owl", &run(Mode::Dark, 4, 0, 200))["board"], slow["board"]);
    assert_eq!(server.column(&ranks(&slow), "name"), ["Quick", "Slow"]);
    assert_eq!(server.board_column("title"), ["dungeon", "dark"]);
    let waves = server.get(&format!("/api/boards/{}/waves", id(&slow, "board")));
    waves.assert_refused(404, "wave file");
}
