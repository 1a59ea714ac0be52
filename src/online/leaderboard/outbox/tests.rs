//! Tests saving scores and sending them to a real server.

use std::fs;
use std::time::{Duration, Instant};

use tempfile::{TempDir, tempdir};

use super::testing::{RelayMode, TestServer, survival};
use super::{ScoreService, SendStatus};
use crate::base::{Daily, DailySource, Date, Input, Setup};
use crate::content::{Pack, Problems};
use crate::online::leaderboard::parse_server;
use crate::profile::{Home, KeyRing, ScoreId, ServerSetting, Writer};
use crate::replay::{Replay, Run};

fn open(home: &TempDir) -> ScoreService {
    open_reporting(home, &mut Problems::default())
}

fn open_reporting(home: &TempDir, problems: &mut Problems) -> ScoreService {
    let home = Home::at(home.path().into());
    ScoreService::open(Writer::start(home.open_storage()), &home, &Pack::built_in(), None, problems)
}

fn open_for(server: &TestServer, home: &TempDir) -> ScoreService {
    let mut scores = open(home);
    scores.use_server(server.server());
    scores
}

fn save_and_send(scores: &mut ScoreService, name: &str, run: &Run) -> ScoreId {
    let id = ScoreId::generate();
    scores.save_run(id.clone(), name.parse().ok(), run);
    scores.send(&id);
    scores.flush();
    id
}

/// A new server, and a new profile that has just queued Ada's score for it.
fn queue_score(mode: RelayMode) -> (TestServer, TempDir, ScoreService, ScoreId) {
    let (server, home) = (TestServer::start(mode), tempdir().unwrap());
    let mut scores = open_for(&server, &home);
    let id = save_and_send(&mut scores, "Ada", &survival(1, 30));
    (server, home, scores, id)
}

/// The status of the oldest score, once all tasks have finished.
fn settled(scores: &mut ScoreService) -> SendStatus<'_> {
    scores.settle();
    scores.entries()[0].send_status()
}

fn poll_until(scores: &mut ScoreService, is_done: impl Fn(&ScoreService) -> bool) {
    let start = Instant::now();
    while !is_done(scores) {
        assert!(start.elapsed() < Duration::from_secs(50), "it never happened");
        std::thread::sleep(Duration::from_millis(2));
        scores.poll();
    }
}

#[test]
fn a_score_waits_while_the_server_is_down_and_is_then_sent_automatically() {
    let (server, _home, mut scores, _) = queue_score(RelayMode::Cut);
    assert!(
        matches!(settled(&mut scores), SendStatus::Waiting(reason) if reason.contains("reached"))
    );
    assert!(server.names().is_empty());

    server.set_relay_mode(RelayMode::Open);
    poll_until(&mut scores, |scores| {
        scores.entries()[0].send_status() == SendStatus::Sent { rank: 1 }
    });
    assert_eq!(server.names(), ["Ada"]);
}

#[test]
fn a_score_that_a_proxy_rejects_waits_as_long_as_it_is_told_to() {
    let (_server, _home, mut scores, _) = queue_score(RelayMode::Proxy);
    assert!(matches!(settled(&mut scores), SendStatus::Waiting(_)));
    assert_eq!(scores.entries()[0].delay.as_ref().unwrap().pause, Duration::from_secs(600));
}

#[test]
fn a_waiting_score_survives_a_restart_and_is_sent_once() {
    let (server, home) = (TestServer::start(RelayMode::Cut), tempdir().unwrap());
    // The game quits before it has sent the score.
    save_and_send(&mut open_for(&server, &home), "Ada", &survival(1, 30));

    server.set_relay_mode(RelayMode::Open);
    assert_eq!(settled(&mut open(&home)), SendStatus::Sent { rank: 1 });
    assert_eq!(settled(&mut open(&home)), SendStatus::Sent { rank: 1 });
    assert_eq!((server.request_count(), server.names()), (1, vec!["Ada".into()]));
}

#[test]
fn a_score_whose_answer_was_lost_is_sent_again_and_listed_once() {
    let (server, _home, mut scores, id) = queue_score(RelayMode::OneWay);
    assert!(matches!(settled(&mut scores), SendStatus::Waiting(_)));
    assert_eq!(server.names(), ["Ada"]);

    server.set_relay_mode(RelayMode::Open);
    scores.send(&id);
    assert_eq!(settled(&mut scores), SendStatus::Sent { rank: 1 });
    assert_eq!(server.names(), ["Ada"]);
}

#[test]
fn a_refused_score_is_kept_with_its_reason_and_never_sent_again() {
    let (server, home, run) =
        (TestServer::start(RelayMode::Open), tempdir().unwrap(), survival(1, 30));
    server.post("Grace", &run);
    let mut scores = open_for(&server, &home);
    save_and_send(&mut scores, "Ada", &run);
    let SendStatus::Refused(reason) = settled(&mut scores) else { panic!("it was not refused") };
    let reason = reason.to_owned();
    assert!(reason.contains("seed"), "{reason}");

    drop(scores);
    assert_eq!(settled(&mut open(&home)), SendStatus::Refused(&reason));
    assert_eq!((server.request_count(), server.names()), (1, vec!["Grace".into()]));
}

#[test]
fn a_silent_server_blocks_neither_a_poll_nor_the_next_score_nor_quitting() {
    let (server, home, mut scores, _) = queue_score(RelayMode::Silent);
    poll_until(&mut scores, |_| server.request_count() == 1);
    assert_eq!(open(&home).entries().len(), 1, "it is on disk before it is sent");

    save_and_send(&mut scores, "Grace", &survival(2, 40));
    poll_until(&mut scores, |_| open(&home).entries().len() == 2);
    assert!(scores.entries().iter().all(|entry| entry.send_status() == SendStatus::Sending));
    drop(scores);

    server.set_relay_mode(RelayMode::Open);
    open(&home).settle();
    assert_eq!(server.names(), ["Ada", "Grace"]);
}

#[test]
fn a_score_that_cannot_be_saved_is_not_sent_until_it_can() {
    let (server, home) = (TestServer::start(RelayMode::Open), tempdir().unwrap());
    let obstacle = home.path().join("scores");
    fs::write(&obstacle, "").unwrap();
    let mut scores = open_for(&server, &home);
    let id = save_and_send(&mut scores, "Ada", &survival(1, 30));
    assert!(
        matches!(settled(&mut scores), SendStatus::Unsaved(reason) if reason.contains("written"))
    );
    assert_eq!(server.request_count(), 0);

    fs::remove_file(obstacle).unwrap();
    scores.send(&id);
    assert_eq!(settled(&mut scores), SendStatus::Sent { rank: 1 });
}

#[test]
fn a_waiting_score_follows_a_corrected_address_but_not_a_visit() {
    let [wrong, right] = [RelayMode::Cut, RelayMode::Open].map(TestServer::start);
    let home = tempdir().unwrap();
    save_and_send(&mut open_for(&wrong, &home), "Ada", &survival(1, 30));
    assert!(matches!(settled(&mut open_for(&right, &home)), SendStatus::Waiting(_)));
    assert_eq!(right.request_count(), 0);

    let mut scores = open_for(&wrong, &home);
    scores.change_server(Some(right.server()));
    assert_eq!(settled(&mut scores), SendStatus::Sent { rank: 1 });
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
    assert!(problems.short_message().starts_with("0.toml, line 2: "));
    assert!(damaged.exists());
    assert_eq!(settled(&mut scores), SendStatus::Unsent);
    let replay: Replay = scores.replay_reader(&id)().unwrap();
    assert_eq!(replay.verify(), Ok(run.report()));
}

#[test]
fn an_address_has_one_spelling() {
    for typed in ["Scores.example:80", "http://scores.example/", " scores.example/?x#y"] {
        assert_eq!(parse_server(typed).unwrap(), ServerSetting::At("http://scores.example".into()));
    }
    for typed in ["", "http://", "ftp://scores.example", "scores.example:port"] {
        assert!(parse_server(typed).is_err(), "{typed}");
    }
}

/// Gives the scores a key, and saves and sends a run of that key's.
fn send_as_owner(scores: &mut ScoreService, home: &TempDir, daily: Option<Daily>) -> ScoreId {
    let keys = KeyRing::read_or_create(&*Home::at(home.path().into()).open_storage()).unwrap();
    let setup = Setup { player: Some(keys.key.id()), daily, ..Setup::default() };
    let mut run = Run::start(&survival(0, 0).content, setup).unwrap();
    run.step(Input::default());
    scores.set_keys(keys);
    save_and_send(scores, "Ada", &run)
}

#[test]
fn a_score_with_a_taken_name_is_kept_and_can_be_sent_under_another() {
    let server = TestServer::start(RelayMode::Open);
    let homes = [(); 2].map(|()| tempdir().unwrap());
    let [mut first, mut second] = homes.each_ref().map(|home| open_for(&server, home));
    send_as_owner(&mut first, &homes[0], None);
    assert_eq!(settled(&mut first), SendStatus::Sent { rank: 1 });
    let id = send_as_owner(&mut second, &homes[1], None);
    assert!(
        matches!(settled(&mut second), SendStatus::Refused(it) if it.contains("choose another"))
    );
    second.rename(&id, "Bo".parse().unwrap());
    second.send(&id);
    assert_eq!(settled(&mut second), SendStatus::Sent { rank: 2 });
    assert_eq!(server.names(), ["Ada", "Bo"]);
}

#[test]
fn the_score_of_a_local_daily_is_stored_and_never_sent() {
    let (server, home) = (TestServer::start(RelayMode::Open), tempdir().unwrap());
    let mut scores = open_for(&server, &home);
    let daily = Some(Daily { date: Date::constant(2030, 1, 1), source: DailySource::Local });
    send_as_owner(&mut scores, &home, daily);
    assert_eq!((settled(&mut scores), server.request_count()), (SendStatus::Unsent, 0));
    assert_eq!(open(&home).entries()[0].score.daily, daily);
}
