//! How punctual a real tank server's events are with all 30 rooms full, on a real RabbitMQ. Times
//! are a client's, over loopback. Every tank turns and fires once a second, and a tank that is
//! destroyed is replaced. An argument from 1 to 100 is the number of seconds to measure.

#[path = "../tests/tanks/client.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod client;
#[path = "../tests/tanks/rig.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod rig;
#[path = "../tests/support/mod.rs"]
pub mod support;

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::{join_all, try_join_all};
use lapin::Consumer;
use serde::Deserialize;
use serde_json::json;
use tokio::spawn;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::time::timeout;

use self::client::{Client, PATIENCE, Tank, next};
use self::rig::{Broker, ServerProcess};

const ROOMS: u8 = 30;
const TANKS: usize = 12;
const EVENT_INTERVAL: Duration = Duration::from_millis(100);
const TARGET: Duration = Duration::from_millis(20);
/// The number of events to wait for every room to fill.
const WARM_UP_EVENTS: usize = 50;
const DEFAULT_SECONDS: usize = 60;

/// Only the fields that are needed, because this program shares the server's cores.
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
    let seconds = std::env::args().find_map(|argument| argument.parse().ok());
    // The rounds would end in a longer measurement.
    let event_count = WARM_UP_EVENTS + 10 * seconds.unwrap_or(DEFAULT_SECONDS).clamp(1, 100);
    let broker = Broker::start();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    for (what, queues) in [("An event queue for each room", 1), ("One for each tank", TANKS)] {
        let _server = ServerProcess::start(&broker.server_url(), &[]);
        runtime.block_on(measure(what, &broker.url(), queues, event_count));
    }
}

async fn measure(what: &str, url: &str, queues: usize, event_count: usize) {
    let mut rooms = Vec::new();
    for room in 1..=ROOMS {
        let client = Client::connect(url, room).await;
        let key = format!("event.state.{}", client.room);
        let others = join_all((1..queues).map(|_| client.listen(&key))).await;
        rooms.push((client, others));
    }
    let (mut players, mut watchers) = (Vec::new(), Vec::new());
    for (client, others) in rooms {
        // Playing and watching are separate tasks, so that sending never delays a time stamp.
        let (relay, events) = unbounded_channel();
        watchers
            .push(spawn(watch(client.events.clone(), event_count, move |it| drop(relay.send(it)))));
        watchers.extend(others.into_iter().map(|queue| spawn(watch(queue, event_count, drop))));
        players.push(spawn(play(client, events)));
    }
    let arrivals = try_join_all(watchers).await.unwrap();
    let played = try_join_all(players).await.unwrap();

    let mut delays: Vec<_> = arrivals.iter().flat_map(|times| delays(times)).collect();
    delays.sort_unstable();
    let count = delays.len();
    let share = 100.0 * delays.partition_point(|delay| *delay <= TARGET) as f64 / count as f64;
    let [median, p99, worst] = [50, 99, 100].map(|rank| delays[(count * rank).div_ceil(100) - 1]);
    let tanks: usize = played.iter().map(|(_, tanks_seen)| tanks_seen).sum();
    let tanks = tanks as f64 / (played.len() * (event_count - WARM_UP_EVENTS)) as f64;
    println!(
        "{what:<28}  {share:>6.2}% within {TARGET:?}  median {median:>8.2?}  p99 {p99:>8.2?}  \
         worst {worst:>8.2?}  of {count}, with {tanks:.1} tanks a room"
    );
}

/// How late each measured event was. The schedule has a fixed interval, and starts as late as it
/// can with no event early. So drift or a lost event makes all later events late.
fn delays(arrivals: &[Instant]) -> Vec<Duration> {
    let starts =
        (0..).zip(arrivals).map(|(event_index, arrival)| *arrival - EVENT_INTERVAL * event_index);
    let start = starts.clone().min().unwrap();
    starts.skip(WARM_UP_EVENTS).map(|implied| implied - start).collect()
}

async fn watch(mut queue: Consumer, event_count: usize, relay: impl Fn(Vec<u8>)) -> Vec<Instant> {
    let mut arrivals = Vec::new();
    for _ in 0..event_count {
        let delivery = timeout(PATIENCE, queue.next()).await.expect("the room stays in play");
        arrivals.push(Instant::now());
        relay(delivery.unwrap().unwrap().data);
    }
    arrivals
}

/// Returns the client, whose connection other tasks may still use, and the number of tanks summed
/// over the measured events.
async fn play(mut client: Client, mut events: UnboundedReceiver<Vec<u8>>) -> (Client, usize) {
    let registration = json!({"roomId": client.room}).to_string();
    join_all((0..TANKS).map(|_| client.send("register", registration.as_bytes()))).await;
    let (mut tanks, mut event_index, mut tanks_seen) = (Vec::new(), 0, 0);
    loop {
        let body = tokio::select! {
            (reply, _) = next(&mut client.replies) => {
                tanks.extend(Tank::from_reply(&reply));
                continue;
            }
            body = events.recv() => body,
        };
        let Some(body) = body else { return (client, tanks_seen) };
        let Event { losers } = serde_json::from_slice(&body).unwrap();
        tanks.retain(|tank| losers.iter().all(|loser| loser.tank_id != tank.id));
        for _ in losers {
            client.send("register", registration.as_bytes()).await;
        }
        drive(&client, &tanks, event_index).await;
        tanks_seen += if event_index < WARM_UP_EVENTS { 0 } else { tanks.len() };
        event_index += 1;
    }
}

/// Makes each tank turn and fire on one event in ten.
async fn drive(client: &Client, tanks: &[Tank], event_index: usize) {
    for (index, Tank { token, .. }) in tanks.iter().enumerate().skip(event_index % 10).step_by(10) {
        let direction = ["UP", "RIGHT", "DOWN", "LEFT"][(index + event_index / 30) % 4];
        let body = json!({"token": token, "direction": direction}).to_string();
        tokio::join!(client.send("turn", body.as_bytes()), client.send("fire", body.as_bytes()));
    }
}
