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
                     "points": report.points, "ticks": report.ticks, "replay": receipt["replay"]});
    assert_eq!(server.get(&ranks(&receipt)).json()[0], row);
    let created = &server.column("/api/boards", "created")[0];
    let board = json!({"id": receipt["board"], "mode": "survival", "difficulty": "normal",
                       "title": "default", "custom": false, "entries": 2, "status": "open",
                       "play_id": receipt["board"], "leader": "Ann", "created": created});
    assert_eq!(server.get("/api/boards").json(), json!([board]));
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
    assert_eq!(server.column("/api/boards", "entries"), [3]);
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
    assert_eq!(server.column("/api/boards", "title"), titles);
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
    assert_eq!(server.column("/api/boards", "title"), ["default", "default"]);
    assert_eq!(server.column("/api/boards", "custom"), [false, true]);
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
    assert_eq!(server.column("/api/boards", "title"), ["dungeon", "dark"]);
    let waves = server.get(&format!("/api/boards/{}/waves", id(&slow, "board")));
    waves.assert_refused(404, "wave file");
}
