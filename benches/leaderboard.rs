//! How long a real server process takes to verify a won run of survival, and to give pages
//! and ranks with a million scores stored. Times are a client's, over loopback.

#[path = "../tests/leaderboard/runs.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod runs;
#[path = "../tests/leaderboard/server.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod server;
#[path = "../tests/support/mod.rs"]
pub mod support;

use std::time::{Duration, Instant};

use eaglekeep::{Bot, Content, Mode, Outcome, Pack, Run, Setup};
use sqlx::{Connection, Executor, SqliteConnection};

use self::server::{ServerProcess, id, ranks};

const FIGHTS_TO_WIN: u32 = 20;

/// A million entries on one board, in no order. They have no replays, because no page reads those.
const A_MILLION_SCORES: &str = "
    PRAGMA cache_size = -1000000;
    WITH RECURSIVE players (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM players WHERE n < 1000000)
    INSERT INTO runs (id, inputs_id, player, board, name, seed, score, kills, ticks, standing, turn, listed)
    SELECT printf('%020x', n), printf('%020x', n), CAST('p' || n AS BLOB),
           boards.id, 'P' || n, n, n % 50, n % 5000, n % 100000,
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
    let flags = ["--posts-per-minute=0", "--reads-per-minute=0", "--verify-seconds=0"];
    let server = ServerProcess::start(&database, &flags);

    let run = long_run();
    let (report, file) = (run.report(), run.replay().to_bytes());
    let (fights, ticks) = (report.score, report.ticks);
    println!("The run: {fights} fights, {ticks} ticks, {} bytes", file.len());
    let receipt = server.enter("Bench", &file);
    // The server would recognise the stored file at once. With another title it is verified again.
    let retitled = runs::edited(&file, |replay| replay["title"] = "bench".into());
    measure("Post and verify it", 10, |_| server.post("Bench", &retitled).status);
    drop(server);

    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let mut connection =
            SqliteConnection::connect(&format!("sqlite:{database}")).await.unwrap();
        connection.execute(A_MILLION_SCORES).await.unwrap();
        connection.close().await.unwrap();
    });
    let began = Instant::now();
    let server = ServerProcess::start(&database, &flags);
    println!("Start, and count the rank blocks: {:.2?}", began.elapsed());
    let (api, page) = (ranks(&receipt), format!("/boards/{}", id(&receipt, "board")));
    assert_eq!(server.column(&format!("{api}?offset=1000000"), "name"), ["Bench"]);
    assert_eq!(server.get("/api/players/Bench").json()["ranks"][0]["rank"], 1_000_001);
    let measure_get = |what: &str, path: &dyn Fn(usize) -> String| {
        // Each sample gets a number below a million, far from that of the one before.
        measure(what, 5000, |sample| server.get(&path(sample * 611_953 % 1_000_000)).status);
    };
    measure_get("First page of a million, JSON", &|_| api.clone());
    measure_get("Last page of a million, JSON", &|_| format!("{api}?offset=999950"));
    measure_get("Any page of a million, JSON", &|n| format!("{api}?offset={n}"));
    measure_get("Any page of a million, HTML", &|n| format!("{page}?page={}", n / 25 + 1));
    measure_get("Any player's page, HTML", &|n| format!("/players/P{}", n + 1));
    measure_get("A name search, HTML", &|n| format!("/players?q=P{}", n / 1000));
    let post = |_| server.post("Bench", &retitled).status;
    measure("Post it, ranked last of a million", 10, post);
}

fn measure(what: &str, samples: usize, request: impl Fn(usize) -> u16) {
    let time = |sample| {
        let began = Instant::now();
        assert_eq!(request(sample), 200);
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..samples).map(time).collect();
    times.sort_unstable();
    let [median, p99, worst] = [50, 99, 100].map(|rank| times[(samples * rank).div_ceil(100) - 1]);
    println!(
        "{what:<42} median {median:>9.2?}  p99 {p99:>9.2?}  worst {worst:>9.2?}  of {samples}"
    );
}

/// The first run in which the bot wins, played on until it falls. It is not marked as a bot's, so it ranks.
fn long_run() -> Run {
    let content = Content::load(&Pack::built_in(), Mode::Survival).unwrap();
    for seed in 1..=1000 {
        let mut setup = Setup::default();
        setup.seed = seed;
        let mut run = Run::start(&content, setup).unwrap();
        let mut bot = Bot::new(&run);
        while run.outcome() == Outcome::Running {
            run.step(bot.input(&run));
        }
        if run.report().score >= FIGHTS_TO_WIN {
            return run;
        }
    }
    panic!("the bot wins on no seed");
}
