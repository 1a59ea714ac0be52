//! Daily challenges, contests and renames, on real servers whose clock the test sets.

use std::net::TcpListener;
use std::sync::atomic::{AtomicI64, Ordering};
use std::thread::JoinHandle;

use pollster::FutureExt;
use tempfile::TempDir;
use tokio::sync::oneshot;

use super::*;
use crate::base::{Daily, DailySource, Date, Difficulty, Input, Setup};
use crate::online::leaderboard::api::{KeySummary, RenameRequest};
use crate::online::leaderboard::{BoardStatus, Client, ClientError, DailyChallenge, SubmitReceipt};
use crate::profile::PlayerKey;
use crate::replay::{Content, Run};

struct TimedServer {
    url: String,
    client: Client,
    time: Arc<AtomicI64>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl TimedServer {
    fn start(folder: &TempDir, time: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let time = Arc::new(AtomicI64::new(UnixTime::parse_deadline(time).unwrap().0));
        let shared = time.clone();
        let clock = Arc::new(move || UnixTime(shared.load(Ordering::SeqCst)));
        let (database, pack) = (Database::File(folder.path().join("scores.db")), Pack::built_in());
        let limits = Limits { verify_seconds: 0, ..Limits::default() };
        let server =
            LeaderboardServer::open_with_clock(listener, &database, &pack, limits, None, clock)
                .unwrap();
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(|| server.run_until(async { drop(stopped.await) }));
        Self { client: Client::new(&url).unwrap(), url, time, running: Some((stop, thread)) }
    }

    fn set_time(&self, time: &str) {
        self.time.store(UnixTime::parse_deadline(time).unwrap().0, Ordering::SeqCst);
    }

    fn today(&self) -> Vec<DailyChallenge> {
        self.client.daily(None).block_on().unwrap()
    }

    fn post(&self, file: &[u8]) -> Result<SubmitReceipt, ClientError> {
        self.client.submit(&"Guest".parse().unwrap(), file).block_on()
    }

    #[track_caller]
    fn refusal(&self, file: &[u8]) -> String {
        match self.post(file) {
            Err(ClientError::Refused(reason)) => reason,
            other => panic!("{other:?}"),
        }
    }

    fn status(&self, board: &str) -> BoardStatus {
        self.client.board(board).block_on().unwrap().status
    }

    fn request(&self, path: &str, body: Option<&[u8]>) -> (u16, String) {
        let http =
            reqwest::blocking::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        let url = format!("{}{path}", self.url);
        let request = body.map_or(http.get(&url), |body| http.post(&url).body(body.to_vec()));
        let response = request.send().unwrap();
        (response.status().as_u16(), response.text().unwrap())
    }
}

impl Drop for TimedServer {
    fn drop(&mut self) {
        let (stop, thread) = self.running.take().unwrap();
        drop(stop);
        thread.join().unwrap();
    }
}

/// A run that stands still, signed as Ann if there is a key. The setup is used exactly as it is.
fn idle(content: &Content, setup: Setup, key: Option<&PlayerKey>, ticks: u32) -> Vec<u8> {
    let mut run = Run::begin(content.clone(), Setup { player: key.map(PlayerKey::id), ..setup });
    for _ in 0..ticks {
        run.step(Input::default());
    }
    let replay = run.replay();
    key.and_then(|key| key.sign_replay(&replay, "Ann")).unwrap_or(replay).to_bytes()
}

fn attempt(
    challenge: &DailyChallenge,
    source: DailySource,
    key: Option<&PlayerKey>,
    ticks: u32,
) -> Vec<u8> {
    let content = Content::load(&Pack::built_in(), challenge.mode).unwrap();
    let daily = Some(Daily { date: challenge.date, source });
    let run =
        Run::start(&content, Setup { seed: challenge.seed, daily, ..Setup::default() }).unwrap();
    idle(&content, run.setup, key, ticks)
}

#[test]
fn a_daily_changes_at_midnight_and_takes_runs_for_an_hour_more() {
    let (folder, key) = (TempDir::new().unwrap(), PlayerKey::generate());
    let server = TimedServer::start(&folder, "2030-12-31 23:59:59");
    let old = server.today();
    assert_eq!(
        Vec::from_iter(old.iter().map(|it| (it.mode, it.seconds_left))),
        Daily::MODES.map(|mode| (mode, 1))
    );
    assert!(server.request("/", None).1.contains("Under a minute left"));
    let play = |challenge, ticks| attempt(challenge, DailySource::Server, Some(&key), ticks);
    for challenge in &old {
        assert_eq!(server.post(&play(challenge, 30)).unwrap().board, challenge.board);
        let board = server.client.board(&challenge.board).block_on().unwrap();
        assert_eq!(
            (&*board.title, board.seed, board.custom),
            ("Daily 2030-12-31", Some(challenge.seed), false)
        );
    }
    let old = &old[0];
    assert!(server.refusal(&attempt(old, DailySource::Server, None, 5)).contains("a guest cannot"));
    assert!(
        server.refusal(&attempt(old, DailySource::Practice, Some(&key), 5)).contains("practice")
    );
    let other_seed = DailyChallenge { seed: old.seed + 1, ..old.clone() };
    assert!(server.refusal(&play(&other_seed, 5)).contains("not this server's daily"));

    server.set_time("2031-01-01 00:00:00");
    let new = &server.today()[0];
    assert_eq!((new.date, new.seconds_left), (Date::constant(2031, 1, 1), 24 * 60 * 60));
    assert!(new.seed != old.seed && new.board != old.board);
    server.set_time("2031-01-01 00:59:59");
    let in_time = server.post(&play(old, 20)).unwrap();
    assert_eq!(server.status(&old.board), BoardStatus::Open);

    server.set_time("2031-01-01 01:00:00");
    assert_eq!(
        server.refusal(&play(old, 10)),
        "this daily challenge closed at 2031-01-01 01:00:00 UTC"
    );
    assert_eq!(server.status(&old.board), BoardStatus::Closed);
    assert_eq!(server.post(&play(old, 20)), Ok(in_time), "a lost receipt can still be fetched");
    let rows = server.client.scores(&old.board, 10, 0).block_on().unwrap();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.ticks)), [20]);
    let past = server.client.daily(Some(old.date)).block_on().unwrap();
    assert_eq!(past[0], DailyChallenge { seconds_left: 0, ..old.clone() });
}

#[test]
fn servers_on_one_database_agree_and_a_wrong_clock_learns_no_future_seed() {
    let ([shared, other], key) = ([(); 2].map(|()| TempDir::new().unwrap()), PlayerKey::generate());
    let [first, second] = [(); 2].map(|()| TimedServer::start(&shared, "2031-01-02 12:00"));
    let tomorrow = first.today();
    assert_eq!(second.today(), tomorrow);
    assert_ne!(TimedServer::start(&other, "2031-01-02 12:00").today(), tomorrow);

    // From here the players are a day ahead of the second server.
    second.set_time("2031-01-01 12:00");
    let play = |challenge: &DailyChallenge| attempt(challenge, DailySource::Server, Some(&key), 5);
    let right_seed = second.refusal(&play(&tomorrow[0]));
    assert!(right_seed.ends_with("has not begun; on this server it is 2031-01-01"), "{right_seed}");
    assert_eq!(
        second.refusal(&play(&DailyChallenge { seed: 1, ..tomorrow[0].clone() })),
        right_seed
    );
    assert_eq!(
        second.client.daily(Some(tomorrow[0].date)).block_on(),
        Err(ClientError::Refused(right_seed))
    );
    assert_eq!(second.request("/api/daily?date=soon", None).0, 400);
    assert_eq!(second.request(&format!("/api/boards/{}", tomorrow[0].board), None).0, 404);

    let SubmitReceipt { board, replay, .. } = second.post(&play(&second.today()[0])).unwrap();
    assert_eq!(first.client.scores(&board, 10, 0).block_on().unwrap()[0].replay, replay);
    let secrets = [tomorrow[0].seed.to_string(), tomorrow[1].seed.to_string(), key.recovery_code()];
    let paths = format!(
        "/ /api/daily /api/boards /boards/{board} /players/Ann /api/players/Ann /api/keys/{}",
        key.id()
    );
    for path in paths.split(' ') {
        let (status, text) = second.request(path, None);
        let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric() && c != '-').collect();
        assert!(
            status == 200 && !secrets.iter().any(|it| words.contains(&&**it)),
            "{path}: {text}"
        );
    }
}

#[test]
fn a_contest_enforces_its_seed_its_difficulty_and_its_deadline() {
    let (folder, key) = (TempDir::new().unwrap(), PlayerKey::generate());
    let server = TimedServer::start(&folder, "2031-01-01 17:59:59");
    let text = "seed=7\ndifficulty=hard\ncloses=2031-01-01 18:00\nD,gel:1\n";
    let board = server.client.publish("cup.txt", text.as_bytes(), &key).block_on().unwrap().board;
    let content =
        Content::load(&Pack::built_in().with_file("waves/default.txt", text), Mode::Survival)
            .unwrap();
    let play = |seed, difficulty, key, ticks| {
        idle(&content, Setup { seed, difficulty, ..Setup::default() }, key, ticks)
    };
    assert!(server.refusal(&play(8, Difficulty::Hard, Some(&key), 5)).ends_with("on seed 7"));
    assert!(server.refusal(&play(7, Difficulty::Easy, Some(&key), 5)).ends_with("on hard"));
    assert!(server.refusal(&play(7, Difficulty::Hard, None, 5)).contains("a guest cannot"));
    assert_eq!(server.post(&play(7, Difficulty::Hard, Some(&key), 9)).unwrap().board, board);
    assert_eq!(server.status(&board), BoardStatus::Open);

    server.set_time("2031-01-01 18:00:00");
    assert!(
        server.refusal(&play(7, Difficulty::Hard, Some(&key), 5)).contains("contest closed at")
    );
    assert_eq!(server.status(&board), BoardStatus::Closed);
    assert!(
        server
            .request(&format!("/boards/{board}"), None)
            .1
            .contains("It closed at 2031-01-01 18:00")
    );
}

#[test]
fn a_signed_rename_works_once_and_on_one_server() {
    let (folders, key) = ([(); 2].map(|()| TempDir::new().unwrap()), PlayerKey::generate());
    let [here, elsewhere] = folders.each_ref().map(|it| TimedServer::start(it, "2031-01-01"));
    let run = idle(
        &Content::load(&Pack::built_in(), Mode::Tanks).unwrap(),
        Setup::default(),
        Some(&key),
        5,
    );
    for server in [&here, &elsewhere] {
        server.post(&run).unwrap();
    }
    let summary = here.request(&format!("/api/keys/{}", key.id()), None).1;
    let KeySummary { nonce, .. } = serde_json::from_str(&summary).unwrap();
    let signature = key.sign(&RenameRequest::message("Ann", "Bo", &nonce));
    let request = RenameRequest { key: key.id(), old: "Ann".into(), new: "Bo".into(), signature };
    let request = serde_json::to_vec(&request).unwrap();
    assert_eq!(elsewhere.request("/api/rename", Some(&request)).0, 422);
    assert_eq!(here.request("/api/rename", Some(&request)).0, 200);
    here.client.rename(&key, &"Bo".parse().unwrap(), &"Ann".parse().unwrap()).block_on().unwrap();
    assert_eq!(here.request("/api/rename", Some(&request)).0, 422);
    assert_eq!(here.request("/api/rename", Some(b"{")).0, 400);
}
