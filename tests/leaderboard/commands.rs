//! `submit`, `scores`, `remove`, and what `serve` says when it cannot start.

use std::net::TcpListener;

use assert_cmd::assert::OutputAssertExt;
use serde_json::Value;

use crate::database::Database;
use crate::runs::{edited, idle, on_waves};
use crate::server::{ServerProcess, eaglekeep, id, ranks};

on_both_databases![a_replay_is_posted_and_read_back, the_operator_removes_a_run_a_name_or_a_board];

#[track_caller]
pub fn prints(arguments: &[&str]) -> String {
    let done = eaglekeep().args(arguments).assert().success();
    String::from_utf8_lossy(&done.get_output().stdout).into()
}

#[track_caller]
pub fn fails(arguments: &[&str], words: &str) -> String {
    let done = eaglekeep().args(arguments).assert().code(1).stdout("");
    let said = String::from_utf8_lossy(&done.get_output().stderr);
    assert!(said.contains(words), "{said}");
    said.into()
}

fn a_replay_is_posted_and_read_back(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    let url = &server.url;
    assert_eq!(prints(&["scores", "--server", url]), "No scores yet.\n");
    let path = database.folder.path().join("run.replay");
    let submit = ["submit", path.to_str().unwrap(), "--name", "A&B +1", "--server", url, "--json"];
    fails(&submit, "run.replay: there is no such file");
    std::fs::write(&path, edited(&idle(1, 90), |run| run["result"]["score"] = 5.into())).unwrap();
    fails(&submit, "run.replay: the server refused it: the run does not replay");
    std::fs::write(&path, idle(1, 90)).unwrap();
    let receipt: Value = serde_json::from_str(&prints(&submit)).unwrap();
    assert_eq!(receipt["page"], format!("{url}/boards/{}", id(&receipt, "board")));
    server.enter("Bo", &on_waves("bats", "D,keese:1", 1));
    let strict = ServerProcess::start(&database.address, &["--posts-per-minute", "1"]);
    let hasty = submit.map(|word| if word == url { &strict.url } else { word });
    prints(&hasty);
    fails(&hasty, "error: the limit is 1 post a minute");

    let table = prints(&["scores", "--server", url]);
    let row = format!(
        "    1  A&B +1            0       0    0:01.50  {}  guest\n",
        id(&receipt, "replay")
    );
    assert!(table.contains(&row) && table.contains("bats (survival, normal, custom)"), "{table}");
    let listing = prints(&["scores", "default", "--json", "--server", url]);
    let listing: Vec<Value> = serde_json::from_str(&listing).unwrap();
    assert_eq!((listing.len(), &listing[0]["scores"]), (1, &server.get(&ranks(&receipt)).json()));
    fails(&["scores", "bots", "--server", url], "did you mean bats?");
}

fn the_operator_removes_a_run_a_name_or_a_board(database: &Database) {
    let (server, db) = (ServerProcess::start(&database.address, &[]), &database.address);
    let best = server.enter("Ann", &idle(1, 10));
    server.enter("Ann", &idle(2, 30));
    server.enter("Rude", &idle(3, 20));
    server.enter("Rude", &on_waves("rude", "D,gel:1", 1));
    let replay = id(&best, "replay");

    assert_eq!(prints(&["remove", replay, "--db", db]), "Removed 1 run.\n");
    assert_eq!(server.column(&ranks(&best), "name"), ["Rude", "Ann"]);
    assert_eq!(server.get(&format!("/api/replays/{replay}")).status, 404);
    fails(&["remove", replay, "--db", db], "no run matches");

    assert_eq!(prints(&["remove", "--name", "Rude", "--db", db, "--json"]), "{\"removed\":2}\n");
    assert_eq!(server.column(&ranks(&best), "ticks"), [30]);
    assert_eq!(server.board_column("entries"), [1]);

    prints(&["remove", "--board", id(&best, "board"), "--db", db]);
    assert!(server.played_boards().is_empty());
}

#[test]
fn a_database_may_have_any_file_name_in_a_new_folder() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new folder/100%?#.db");
    drop(ServerProcess::start(path.to_str().unwrap(), &[]));
    assert!(path.is_file());
}

#[test]
fn what_cannot_be_opened_or_reached_is_named_and_left_as_it_was() {
    let database = Database::sqlite();
    let db = &database.address;
    fails(&["remove", "0", "--db", db], "scores.db: there is no such file");
    std::fs::write(db, "a letter, and no database").unwrap();
    fails(&["serve", "--listen", "127.0.0.1:0", "--db", db], "not a database");
    assert_eq!(std::fs::read_to_string(db).unwrap(), "a letter, and no database");

    // This listener keeps its port, and closes every connection at once.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || listener.incoming().for_each(drop));
    fails(&["serve", "--listen", &address, "--db", db], "give --listen a free address");
    fails(&["scores", "--server", &address], "the server cannot be reached");
    let postgres = format!("postgres://ann:secret@{address}/scores");
    let said = fails(&["serve", "--listen", "127.0.0.1:0", "--db", &postgres], "PostgreSQL");
    assert!(!said.contains("secret"), "{said}");
}
