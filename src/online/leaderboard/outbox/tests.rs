//! Tests saving scores and sending them to a real server.

use std::fs;
use std::time::{Duration, Instant};

use tempfile::{TempDir, tempdir};

use super::testing::{Line, TestServer, survival};
use super::{Progress, Scorekeeper};
use crate::content::{Pack, Problems};
use crate::online::leaderboard::server_at;
use crate::profile::{Home, ScoreId, Server, Writer};
use crate::replay::{Replay, Run};

fn open(home: &TempDir) -> Scorekeeper {
    open_reporting(home, &mut Problems::default())
}

fn open_reporting(home: &TempDir, problems: &mut Problems) -> Scorekeeper {
    let home = Home::at(home.path().into());
    Scorekeeper::open(Writer::start(home.open_storage()), &home, &Pack::built_in(), None, problems)
}

fn open_for(server: &TestServer, home: &TempDir) -> Scorekeeper {
    let mut scores = open(home);
    scores.visit(server.server());
    scores
}

fn save_and_send(scores: &mut Scorekeeper, name: &str, run: &Run) -> ScoreId {
    let id = ScoreId::fresh();
    scores.keep(id.clone(), name.parse().ok(), run);
    scores.send(&id);
    scores.flush();
    id
}

/// A new server, and a new profile that has just queued Ada's score for it.
fn queue_score(line: Line) -> (TestServer, TempDir, Scorekeeper, ScoreId) {
    let (server, home) = (TestServer::start(line), tempdir().unwrap());
    let mut scores = open_for(&server, &home);
    let id = save_and_send(&mut scores, "Ada", &survival(1, 30));
    (server, home, scores, id)
}

/// The status of the oldest score, once all tasks have finished.
fn settled(scores: &mut Scorekeeper) -> Progress<'_> {
    scores.settle();
    scores.entries()[0].progress()
}

fn poll_until(scores: &mut Scorekeeper, is_done: impl Fn(&Scorekeeper) -> bool) {
    let start = Instant::now();
    while !is_done(scores) {
        assert!(start.elapsed() < Duration::from_secs(50), "it never happened");
        std::thread::sleep(Duration::from_millis(2));
        scores.poll();
    }
}

#[test]
fn a_score_waits_while_the_server_is_down_and_is_then_sent_automatically() {
    let (server, _home, mut scores, _) = queue_score(Line::Cut);
    assert!(
        matches!(settled(&mut scores), Progress::Waiting(reason) if reason.contains("reached"))
    );
    assert!(server.names().is_empty());

    server.set_line(Line::Open);
    poll_until(&mut scores, |scores| scores.entries()[0].progress() == Progress::Sent { rank: 1 });
    assert_eq!(server.names(), ["Ada"]);
}

#[test]
fn a_score_that_a_proxy_rejects_waits_as_long_as_it_is_told_to() {
    let (_server, _home, mut scores, _) = queue_score(Line::Proxy);
    assert!(matches!(settled(&mut scores), Progress::Waiting(_)));
    assert_eq!(scores.entries()[0].delay.as_ref().unwrap().pause, Duration::from_secs(600));
}

#[test]
fn a_waiting_score_survives_a_restart_and_is_sent_once() {
    let (server, home) = (TestServer::start(Line::Cut), tempdir().unwrap());
    // The game quits before it has sent the score.
    save_and_send(&mut open_for(&server, &home), "Ada", &survival(1, 30));

    server.set_line(Line::Open);
    assert_eq!(settled(&mut open(&home)), Progress::Sent { rank: 1 });
    assert_eq!(settled(&mut open(&home)), Progress::Sent { rank: 1 });
    assert_eq!((server.calls(), server.names()), (1, vec!["Ada".into()]));
}

#[test]
fn a_score_whose_answer_was_lost_is_sent_again_and_listed_once() {
    let (server, _home, mut scores, id) = queue_score(Line::OneWay);
    assert!(matches!(settled(&mut scores), Progress::Waiting(_)));
    assert_eq!(server.names(), ["Ada"]);

    server.set_line(Line::Open);
    scores.send(&id);
    assert_eq!(settled(&mut scores), Progress::Sent { rank: 1 });
    assert_eq!(server.names(), ["Ada"]);
}

#[test]
fn a_refused_score_is_kept_with_its_reason_and_never_sent_again() {
    let (server, home, run) = (TestServer::start(Line::Open), tempdir().unwrap(), survival(1, 30));
    server.post("Grace", &run);
    let mut scores = open_for(&server, &home);
    save_and_send(&mut scores, "Ada", &run);
    let Progress::Refused(reason) = settled(&mut scores) else { panic!("it was not refused") };
    let reason = reason.to_owned();
    assert!(reason.contains("seed"), "{reason}");

    drop(scores);
    assert_eq!(settled(&mut open(&home)), Progress::Refused(&reason));
    assert_eq!((server.calls(), server.names()), (1, vec!["Grace".into()]));
}

#[test]
fn a_silent_server_blocks_neither_a_poll_nor_the_next_score_nor_quitting() {
    let (server, home, mut scores, _) = queue_score(Line::Silent);
    poll_until(&mut scores, |_| server.calls() == 1);
    assert_eq!(open(&home).entries().len(), 1, "it is on disk before it is sent");

    save_and_send(&mut scores, "Grace", &survival(2, 40));
    poll_until(&mut scores, |_| open(&home).entries().len() == 2);
    assert!(scores.entries().iter().all(|entry| entry.progress() == Progress::Sending));
    drop(scores);

    server.set_line(Line::Open);
    open(&home).settle();
    assert_eq!(server.names(), ["Ada", "Grace"]);
}

#[test]
fn a_score_that_cannot_be_saved_is_not_sent_until_it_can() {
    let (server, home) = (TestServer::start(Line::Open), tempdir().unwrap());
    let obstacle = home.path().join("scores");
    fs::write(&obstacle, "").unwrap();
    let mut scores = open_for(&server, &home);
    let id = save_and_send(&mut scores, "Ada", &survival(1, 30));
    assert!(
        matches!(settled(&mut scores), Progress::Unsaved(reason) if reason.contains("written"))
    );
    assert_eq!(server.calls(), 0);

    fs::remove_file(obstacle).unwrap();
    scores.send(&id);
    assert_eq!(settled(&mut scores), Progress::Sent { rank: 1 });
}

#[test]
fn a_waiting_score_follows_a_corrected_address_but_not_a_visit() {
    let [wrong, right] = [Line::Cut, Line::Open].map(TestServer::start);
    let home = tempdir().unwrap();
    save_and_send(&mut open_for(&wrong, &home), "Ada", &survival(1, 30));
    assert!(matches!(settled(&mut open_for(&right, &home)), Progress::Waiting(_)));
    assert_eq!(right.calls(), 0);

    let mut scores = open_for(&wrong, &home);
    scores.choose(Some(right.server()));
    assert_eq!(settled(&mut scores), Progress::Sent { rank: 1 });
    assert_eq!(right.names(), ["Ada"]);
}

#[test]
fn a_damaged_score_is_reported_and_the_others_still_load() {
    let (home, run) = (tempdir().unwrap(), survival(1, 30));
    let id = save_and_send(&mut open(&home), "Ada", &run);
    let damaged = home.path().join("scores/0.toml");
    fs::write(&damaged, "version = 1\nname = ").unwrap();

    let mut scores = open(&home);
    let mut problems = Problems::default();
    open_reporting(&home, &mut problems);
    assert!(problems.headline().starts_with("0.toml, line 2: "));
    assert!(damaged.exists());
    scores.fetch_local_replay(&id);
    assert_eq!(settled(&mut scores), Progress::Unsent);
    let replay: Replay = scores.take_replay().unwrap().unwrap();
    assert_eq!(replay.verify(), Ok(run.report()));
}

#[test]
fn an_address_has_one_spelling() {
    for typed in ["Scores.example:80", "http://scores.example/", " scores.example/?x#y"] {
        assert_eq!(server_at(typed).unwrap(), Server::At("http://scores.example".into()));
    }
    for typed in ["", "http://", "ftp://scores.example", "scores.example:port"] {
        assert!(server_at(typed).is_err(), "{typed}");
    }
}
