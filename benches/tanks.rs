//! How punctual a real tank server's events are with all 30 rooms full, on a real RabbitMQ. Times
//! are a client's, over loopback. Every tank turns and fires once a second, and a tank that is
//! destroyed is replaced.

#[path = "../tests/tanks/client.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod client;
#[path = "../tests/tanks/rig.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod rig;

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::join_all;
use lapin::Consumer;
use serde::Deserialize;
use serde_json::json;
use tokio::spawn;

use self::client::{Client, Tank, next};
use self::rig::{Broker, Server};

const ROOMS: u8 = 30;
const TANKS: usize = 12;
const BEAT: Duration = Duration::from_millis(100);
const TARGET: Duration = Duration::from_millis(20);
/// In events: the wait for every room to fill, and then the minute that is measured.
const WARM_UP: usize = 50;
const MEASURED: usize = 600;

/// As little of an event as will do, since this program shares the server's cores.
#[derive(Deserialize)]
struct Event {
    losers: Vec<Loser>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Loser {
    tank_id: String,
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let broker = Broker::start();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    for (what, queues) in [("An event queue for each room", 1), ("One for each tank", TANKS)] {
        let _server = Server::start(&broker.url(), &[]);
        runtime.block_on(measure(what, &broker.url(), queues));
    }
}

async fn measure(what: &str, url: &str, queues: usize) {
    let mut rooms = Vec::new();
    for room in 1..=ROOMS {
        let client = Client::connect(url, room).await;
        let key = format!("event.state.{}", client.room);
        let others = join_all((1..queues).map(|_| client.listen(&key))).await;
        rooms.push((client, others));
    }
    let (mut players, mut watchers) = (Vec::new(), Vec::new());
    for (mut client, others) in rooms {
        watchers.extend(others.into_iter().map(|queue| spawn(watch(queue))));
        let mut tanks = Vec::new();
        for _ in 0..TANKS {
            tanks.push(client.register().await);
        }
        players.push(spawn(play(client, tanks)));
    }
    // The connections stay open until the last watcher has done.
    let played = Vec::from_iter(join_all(players).await.into_iter().map(Result::unwrap));
    let watched = Vec::from_iter(join_all(watchers).await.into_iter().map(Result::unwrap));

    let arrivals = played.iter().map(|room| &room.arrivals).chain(&watched);
    let mut delays = Vec::from_iter(arrivals.flat_map(|times| delays(times)));
    delays.sort_unstable();
    let count = delays.len();
    let share = 100.0 * delays.partition_point(|delay| *delay <= TARGET) as f64 / count as f64;
    let [median, p99, worst] = [50, 99, 100].map(|rank| delays[(count * rank).div_ceil(100) - 1]);
    let tanks: usize = played.iter().map(|room| room.tanks_seen).sum();
    let tanks = tanks as f64 / (played.len() * (WARM_UP + MEASURED)) as f64;
    println!(
        "{what:<28}  {share:>6.2}% within {TARGET:?}  median {median:>8.2?}  p99 {p99:>8.2?}  \
         worst {worst:>8.2?}  of {count}, with {tanks:.1} tanks a room"
    );
}

/// How late each measured event was. A room's timetable is a strict beat, set as late as it can be
/// with no event early, so drift or a lost event makes all that follow late.
fn delays(arrivals: &[Instant]) -> Vec<Duration> {
    let starts = (0..).zip(arrivals).map(|(beat, arrival)| *arrival - BEAT * beat);
    let start = starts.clone().min().unwrap();
    starts.skip(WARM_UP).map(|implied| implied - start).collect()
}

async fn watch(queue: Consumer) -> Vec<Instant> {
    queue.take(WARM_UP + MEASURED).map(|it| it.map(|_| Instant::now()).unwrap()).collect().await
}

struct Played {
    _client: Client,
    arrivals: Vec<Instant>,
    /// Summed over the events.
    tanks_seen: usize,
}

async fn play(mut client: Client, mut tanks: Vec<Tank>) -> Played {
    let (mut arrivals, mut tanks_seen) = (Vec::new(), 0);
    while arrivals.len() < WARM_UP + MEASURED {
        tokio::select! {
            biased;
            delivery = client.events.next() => {
                arrivals.push(Instant::now());
                let event: Event = serde_json::from_slice(&delivery.unwrap().unwrap().data).unwrap();
                tanks.retain(|tank| event.losers.iter().all(|loser| loser.tank_id != tank.id));
                tanks_seen += tanks.len();
                for _ in event.losers {
                    client.send("register", json!({"roomId": client.room}).to_string().as_bytes()).await;
                }
                drive(&client, &tanks, arrivals.len()).await;
            }
            (reply, _) = next(&mut client.replies) => tanks.extend(Tank::from_reply(&reply)),
        }
    }
    Played { _client: client, arrivals, tanks_seen }
}

/// Gives each tank its go on one beat in ten.
async fn drive(client: &Client, tanks: &[Tank], beat: usize) {
    for (seat, Tank { token, .. }) in tanks.iter().enumerate().skip(beat % 10).step_by(10) {
        let direction = ["UP", "RIGHT", "DOWN", "LEFT"][(seat + beat / 30) % 4];
        let body = json!({"token": token, "direction": direction}).to_string();
        tokio::join!(client.send("turn", body.as_bytes()), client.send("fire", body.as_bytes()));
    }
}
