//! How long a real server process takes to verify half an hour of survival, and to give a board's
//! first page with a million scores stored. Times are a client's, over loopback.

#[path = "../tests/leaderboard/server.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod server;

use std::time::{Duration, Instant};

use eaglekeep::{Bot, Content, Input, Mode, Outcome, Pack, Run, Setup};
use sqlx::{Connection, Executor, SqliteConnection};

use self::server::{Server, id, ranks};

const HALF_AN_HOUR: u32 = 30 * 60 * 60;
const STRETCH_TICKS: u32 = 120;
const TRIES: u32 = 12;

/// A million names on the one board, in no order. Their replays are left out: no page reads them.
const A_MILLION_SCORES: &str = "
    WITH RECURSIVE players (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM players WHERE n < 1000000)
    INSERT INTO runs (id, board, name, seed, score, kills, ticks, standing, turn, listed)
    SELECT printf('%020x', n), boards.id, 'P' || n, n, n % 50, n % 5000, n % 100000,
           n * 2654435761 % 4294967296, n + 1000, 1 FROM players, boards;
    UPDATE boards SET entries = entries + 1000000;
    UPDATE turns SET latest = 2000000";

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("scores.db").display().to_string();
    let server = Server::start(&database, &["--posts-per-minute=0", "--reads-per-minute=0"]);

    let run = long_run();
    let (report, file) = (run.report(), run.replay().to_bytes());
    assert!(report.ranked && report.ticks == HALF_AN_HOUR);
    println!("The run: {} fights, {} kills, {} bytes", report.score, report.kills, file.len());
    let receipt = server.enter("Bench", &file);
    // A run is verified in full before the server looks for it among those that it has.
    let post = || server.post("Bench", &file).status;
    measure("Post and verify 30 minutes", 10, post);

    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let mut connection =
            SqliteConnection::connect(&format!("sqlite:{database}")).await.unwrap();
        connection.execute(A_MILLION_SCORES).await.unwrap();
        connection.close().await.unwrap();
    });
    let (api, page) = (ranks(&receipt), format!("/boards/{}", id(&receipt, "board")));
    assert_eq!(server.column(&format!("{api}?offset=1000000"), "name"), ["Bench"]);
    measure("First page of a million, JSON", 5000, || server.get(&api).status);
    measure("First page of a million, HTML", 5000, || server.get(&page).status);
    measure("Last page of a million, JSON", 20, || {
        server.get(&format!("{api}?offset=999950")).status
    });
    measure("Post 30 minutes, ranked last of a million", 10, post);
}

fn measure(what: &str, samples: usize, request: impl Fn() -> u16) {
    let time = |_| {
        let began = Instant::now();
        assert_eq!(request(), 200);
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..samples).map(time).collect();
    times.sort_unstable();
    let [median, p99, worst] = [50, 99, 100].map(|rank| times[(samples * rank).div_ceil(100) - 1]);
    println!(
        "{what:<42} median {median:>9.2?}  p99 {p99:>9.2?}  worst {worst:>9.2?}  of {samples}"
    );
}

/// Half an hour of ranked play on the default waves. The bot alone falls long before that, so each
/// stretch is played again until it goes well, and a dead end takes back the stretches before it.
fn long_run() -> Run {
    let content = Content::load(&Pack::built_in(), Mode::Survival).unwrap();
    let mut history = vec![Run::start(&content, Setup::default()).unwrap()];
    let (mut farthest, mut dead_ends) = (0, 0);
    while history.len() as u32 <= HALF_AN_HOUR / STRETCH_TICKS {
        match best_stretch(history.last().unwrap(), dead_ends) {
            Some(run) => history.push(run),
            None => {
                dead_ends += 1;
                assert!(dead_ends < 200, "no run gets past stretch {farthest}");
                history.truncate(history.len().saturating_sub(dead_ends as usize).max(1));
            }
        }
        if history.len() > farthest {
            (farthest, dead_ends) = (history.len(), 0);
        }
    }
    history.pop().unwrap()
}

/// The first try that leaves the hero unhurt, or else the one that hurts him least.
fn best_stretch(from: &Run, luck: u32) -> Option<Run> {
    let health = |run: &Run| run.report().hero.map_or(0, |hero| hero.health);
    let mut best: Option<Run> = None;
    for attempt in 0..TRIES {
        let (mut run, mut bot) = (from.clone(), Bot::new(from));
        // Hesitating for a few ticks is enough to make a fight go another way.
        let pause = (attempt * 7 + luck * 13) % 40;
        for tick in 0..STRETCH_TICKS {
            let hesitates = (pause..pause + (attempt + luck) % 5).contains(&tick);
            run.step(if hesitates { Input::default() } else { bot.input(&run) });
        }
        if health(&run) >= health(from) {
            return Some(run);
        }
        best = best.into_iter().chain([run]).max_by_key(health);
    }
    best.filter(|run| run.outcome() == Outcome::Running)
}
