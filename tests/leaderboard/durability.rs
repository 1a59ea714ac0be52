//! Crashes, shutdowns, outages, and servers that share a database.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::{RwLock, mpsc};
use std::thread;

use serde_json::Value;

use crate::commands::fails;
use crate::database::{Cluster, Database};
use crate::runs::idle;
use crate::server::{Response, ServerProcess, eaglekeep, id, ranks};
use crate::support::signal;

on_both_databases![
    a_kill_during_a_burst_loses_no_acknowledged_score_and_duplicates_none,
    a_shutdown_finishes_the_upload_that_has_begun,
    a_database_from_a_newer_server_is_left_alone,
];

const UNTHROTTLED: &[&str] = &["--posts-per-minute", "0", "--verify-seconds", "0"];

/// A name and a run for each rank, best first.
fn ranked_runs(players: u32) -> Vec<(String, Vec<u8>)> {
    (1..=players).map(|rank| (format!("P{rank}"), idle(rank.into(), rank))).collect()
}

fn a_kill_during_a_burst_loses_no_acknowledged_score_and_duplicates_none(database: &Database) {
    let players = ranked_runs(96);
    let killed_server = ServerProcess::start(&database.address, UNTHROTTLED);
    let (acknowledge, acknowledgements) = mpsc::channel();
    // The last post of each share waits for the kill, so that the burst cannot end before it.
    let gate = RwLock::new(());
    let acknowledged: Vec<(&String, Value)> = thread::scope(|scope| {
        let shut = gate.write().unwrap();
        for share in players.chunks(12) {
            let (killed_server, gate, acknowledge) = (&killed_server, &gate, acknowledge.clone());
            scope.spawn(move || {
                for (index, (name, run)) in share.iter().enumerate() {
                    drop((index + 1 == share.len()).then(|| gate.read()));
                    let Ok(answer) = Response::to(killed_server.posting(name, run)) else { return };
                    assert_eq!(answer.status, 201, "{}", answer.text());
                    acknowledge.send((name, answer.json())).unwrap();
                }
            });
        }
        drop(acknowledge);
        let early: Vec<_> = acknowledgements.iter().take(20).collect();
        signal(&killed_server.process.0, "KILL");
        drop(shut);
        early.into_iter().chain(acknowledgements).collect()
    });
    assert!((20..players.len()).contains(&acknowledged.len()), "the kill missed the burst");

    // A commit that PostgreSQL is still finishing holds this row.
    database.execute("UPDATE turns SET latest = latest");
    let server = ServerProcess::start(&database.address, UNTHROTTLED);
    let path = ranks(&acknowledged[0].1) + "?limit=100";
    let kept = server.column(&path, "name");
    for (name, receipt) in &acknowledged {
        assert!(kept.contains(&name.as_str().into()), "{name} was lost");
        assert_eq!(server.get(&format!("/api/replays/{}", id(receipt, "replay"))).status, 200);
    }
    for (name, run) in &players {
        let was_kept = kept.contains(&name.as_str().into());
        assert_eq!(server.post(name, run).status, if was_kept { 200 } else { 201 }, "{name}");
    }
    assert_eq!(server.column(&path, "name"), Vec::from_iter(players.iter().map(|p| &*p.0)));
    assert_eq!(server.board_column("entries"), [96]);
    let board = id(&acknowledged[0].1, "board");
    let removal =
        eaglekeep().args(["remove", "--db", &database.address, "--board", board]).output();
    assert_eq!(removal.unwrap().stdout, b"Removed 96 runs.\n", "unlisted runs count here");
}

fn a_shutdown_finishes_the_upload_that_has_begun(database: &Database) {
    let mut server = ServerProcess::start(&database.address, &[]);
    let run = idle(1, 10);
    let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    let head = "POST /api/scores?name=Ann HTTP/1.1\r\nHost: test\r\nExpect: 100-continue";
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n", run.len()).unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    signal(&server.process.0, "TERM");
    let log = || std::fs::read_to_string(&server.log).unwrap();
    while !log().contains("stopping") {
        assert!(server.process.0.try_wait().unwrap().is_none(), "{}", log());
        thread::sleep(std::time::Duration::from_millis(5));
    }
    stream.write_all(&run).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 201"), "{answer}");
    assert!(server.process.0.wait().unwrap().success());
    assert!(log().contains(r#"method=POST path="/api/scores" status=201"#), "{}", log());
}

fn a_database_from_a_newer_server_is_left_alone(database: &Database) {
    drop(ServerProcess::start(&database.address, &[]));
    database.execute("UPDATE _sqlx_migrations SET version = 99 WHERE version = 2");
    let serve = ["serve", "--listen", "127.0.0.1:0", "--db", &database.address];
    let output = eaglekeep().args(serve).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("version 99; use that newer"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_health_check_fails_while_the_disk_is_full() {
    use std::process::Command;

    // A write past the limit on a file's size fails as it does on a full disk, unless its signal
    // ends the process.
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, env!("CARGO_BIN_EXE_eaglekeep")]);
    let database = Database::sqlite();
    let server = ServerProcess::start_with(shell, &database.address, &[]);
    let limit_files_to = |bytes: &str| {
        let flags = [format!("--pid={}", server.process.0.id()), format!("--fsize={bytes}:")];
        assert!(Command::new("prlimit").args(flags).status().unwrap().success());
    };
    server.enter("Ann", &idle(1, 10));
    let used = std::fs::metadata(format!("{}-wal", database.address)).unwrap().len();

    limit_files_to(&used.to_string());
    server.get("/healthz").assert_refused(503, "cannot be written to");
    // There is room for a few pages, but not for a run.
    limit_files_to(&(used + 20_000).to_string());
    server.post("Bo", &idle(2, 10)).assert_refused(503, "cannot be written to");
    server.get("/healthz").assert_refused(503, "cannot be written to");

    limit_files_to("unlimited");
    assert_eq!(server.get("/healthz").status, 200);
    assert_eq!(server.enter("Bo", &idle(2, 10))["rank"], 2);
}

#[test]
#[ignore = "needs PostgreSQL; run scripts/test --all"]
fn a_user_who_may_not_create_tables_is_told_to_own_the_database() {
    let cluster = Cluster::start();
    let database = cluster.database_owned_by("postgres");
    fails(&["serve", "--listen", "127.0.0.1:0", "--db", &database.address], "createdb --owner");
}

#[test]
#[ignore = "needs PostgreSQL; run scripts/test --all"]
fn two_servers_share_one_database_and_outlive_its_crash() {
    let cluster = Cluster::start();
    let database = cluster.database();
    database.execute("ALTER ROLE eaglekeep SET default_transaction_isolation = 'repeatable read'");
    let start = || ServerProcess::start(&database.address, UNTHROTTLED);
    let servers = thread::scope(|scope| [(); 2].map(|()| scope.spawn(start)).map(|s| s.join()));
    let servers = servers.map(Result::unwrap);
    let race = |names: [&str; 2], run: &[u8]| {
        let mut statuses = thread::scope(|scope| {
            let posts = [0, 1].map(|side| (&servers[side], names[side]));
            let posts = posts.map(|(server, name)| scope.spawn(move || server.post(name, run)));
            posts.map(|post| post.join().unwrap().status)
        });
        statuses.sort_unstable();
        statuses
    };
    for pair in ranked_runs(24).chunks(2) {
        assert_eq!(race([&pair[0].0; 2], &pair[0].1), [200, 201]);
        assert_eq!(race([&pair[1].0, &format!("Rival {}", pair[1].0)], &pair[1].1), [201, 409]);
    }

    cluster.stop();
    servers[0].get("/healthz").assert_refused(503, "database");
    cluster.resume();
    let path = ranks(&servers[0].enter("Late", &idle(25, 25)));
    for server in &servers {
        assert_eq!(server.get("/healthz").status, 200);
        assert_eq!(server.column(&path, "ticks"), Vec::from_iter(1..=25));
        assert_eq!(server.board_column("entries"), [25]);
    }
}
