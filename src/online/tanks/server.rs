//! The tank server's dealings with the broker and the clock. `Rooms` decides everything else.

use std::convert::Infallible;
use std::time::Duration;

use futures_util::future::try_join_all;
use lapin::message::Delivery;
use lapin::options::{ExchangeDeclareOptions, QueueDeclareOptions, QueueDeleteOptions};
use lapin::types::{AMQPValue, FieldTable};
use lapin::{BasicProperties, ExchangeKind};
use tokio::time::{interval, sleep};

use super::bus::{Bus, Inbox, promptly};
use super::sieve::lost_its_id;
use super::{Broker, Trouble};
use crate::arcade::tanks::protocol::{
    EXCHANGE, MessageType, REQUESTS, Refusal, Reply, Request, is_reply_key,
};
use crate::arcade::tanks::rooms::{Rooms, Terms};
use crate::base::TICKS_PER_SECOND;

/// It has a name and outlasts a connection, so that requests can wait out a reconnection, and so
/// that a second server, which would answer every request twice, finds it taken.
const QUEUE: &str = "eaglekeep.tanks.requests";
/// In milliseconds, how long a request waits for a server, and how long the queue does.
const QUEUE_TIMES: [(&str, i32); 2] = [("x-message-ttl", 3000), ("x-expires", 60_000)];
/// How many requests may be answered between two looks at the clock.
const LARGEST_BATCH: usize = 64;
const RETRY: Duration = Duration::from_millis(500);
/// Time lost to a longer stall is not caught up, since nobody could drive during it.
const LONGEST_CATCH_UP: Duration = Duration::from_secs(1);

pub(crate) struct Server {
    broker: Broker,
    bus: Bus,
    requests: Inbox,
    rooms: Rooms,
}

impl Server {
    /// Tries only once: at the start, a broker that does not answer is most likely a wrong address.
    pub async fn open(broker: Broker, terms: Terms) -> Result<Self, Trouble> {
        let seed = getrandom::u64().map_err(|error| Trouble::Machine(error.to_string()))?;
        let (bus, requests) = join(&broker).await?;
        Ok(Self { broker, bus, requests, rooms: Rooms::new(terms, seed) })
    }

    /// Serves until `stop`. While the broker is away, every round stands still.
    pub async fn run_until(mut self, stop: impl Future<Output = ()>) {
        tokio::select! {
            () = stop => {}
            _ = self.serve_for_ever() => {}
        }
        let options = QueueDeleteOptions { nowait: true, ..Default::default() };
        let _ = promptly(self.bus.channel.queue_delete(QUEUE.into(), options)).await;
        self.bus.close().await;
        tracing::info!("stopped");
    }

    async fn serve_for_ever(&mut self) -> Infallible {
        loop {
            let Err(trouble) = self.serve().await;
            self.bus.close().await;
            (self.bus, self.requests) = rejoin(&self.broker, trouble).await;
        }
    }

    /// Replies and events leave in the order that they were made, on one channel, so the first
    /// event after a registration holds the new tank. Each goes out in a batch with whatever else is
    /// ready, since on a busy machine it is the wait for lapin's thread that costs.
    async fn serve(&mut self) -> Result<Infallible, Trouble> {
        let mut ticks = interval(Duration::from_secs(1) / TICKS_PER_SECOND);
        loop {
            let is_in_play = self.rooms.is_in_play();
            tokio::select! {
                due = ticks.tick(), if is_in_play => {
                    if due.elapsed() > LONGEST_CATCH_UP {
                        ticks.reset();
                    }
                    self.step().await?;
                }
                batch = self.requests.next_few(LARGEST_BATCH) => {
                    if !is_in_play {
                        ticks.reset();
                    }
                    self.answer_all(&batch?).await?;
                }
            }
        }
    }

    async fn step(&mut self) -> Result<(), Trouble> {
        self.bus.check()?;
        let events = self.rooms.step();
        let sent = events.iter().map(async |(room, event)| {
            for winner in &event.winners {
                // The repeats of a result have no tanks, so each win is logged once.
                if event.tank(&winner.tank_id).is_some() {
                    tracing::info!(%room, tank = %winner.tank_id, score = winner.score, "won");
                }
            }
            let properties = BasicProperties::default();
            self.bus.publish(&room.event_key(), MessageType::State, event, properties).await
        });
        try_join_all(sent).await.map(drop)
    }

    async fn answer_all(&mut self, batch: &[Delivery]) -> Result<(), Trouble> {
        let replies = batch.iter().filter_map(|delivery| answer(&mut self.rooms, delivery));
        let sent = replies.map(async |(key, reply, echo)| {
            self.bus.publish(key, reply.message_type(), &reply, echo).await
        });
        try_join_all(sent).await.map(drop)
    }
}

/// Carries out a request. If it is owed a reply, gives that with its routing key and properties.
fn answer<'a>(
    rooms: &mut Rooms,
    Delivery { routing_key, data, properties, .. }: &'a Delivery,
) -> Option<(&'a str, Reply, BasicProperties)> {
    let reply_to = properties.reply_to().as_ref().filter(|key| is_reply_key(key.as_str()));
    let request = if lost_its_id(properties) {
        Err(Refusal::IdNotText)
    } else {
        Request::decode(routing_key.as_str(), data)
    };
    if request.is_err() {
        Request::token_in(data).into_iter().for_each(|token| rooms.hear(&token));
    }
    // Nobody could learn its token, so the tank would only keep a player out.
    if reply_to.is_none() && matches!(request, Ok(Request::Register { .. })) {
        return None;
    }
    let reply = request.and_then(|it| rooms.answer(it, token)).unwrap_or_else(Reply::from);
    if let Reply::Registered(registration) = &reply {
        tracing::info!(room = %registration.room_id, tank = %registration.tank_id, "joined");
    }
    let echo = properties.correlation_id().clone();
    let echo = echo.map(|id| BasicProperties::default().with_correlation_id(id));
    Some((reply_to?.as_str(), reply, echo.unwrap_or_default()))
}

/// Connects, makes sure that the exchange is there, and becomes the reader of the requests.
async fn join(broker: &Broker) -> Result<(Bus, Inbox), Trouble> {
    let bus = Bus::connect(broker).await?;
    let options = ExchangeDeclareOptions { durable: true, ..Default::default() };
    let (name, mut arguments) = (EXCHANGE.into(), FieldTable::default());
    promptly(bus.channel.exchange_declare(name, ExchangeKind::Topic, options, arguments.clone()))
        .await?;
    for (name, milliseconds) in QUEUE_TIMES {
        arguments.insert(name.into(), AMQPValue::LongInt(milliseconds));
    }
    let options = QueueDeclareOptions { durable: true, ..Default::default() };
    let queue = promptly(bus.channel.queue_declare(QUEUE.into(), options, arguments)).await?;
    if queue.consumer_count() > 0 {
        return Err(Trouble::SecondServer);
    }
    bus.bind(queue.name(), &format!("{REQUESTS}.#")).await?;
    let requests = bus.read(QUEUE.into()).await?;
    Ok((bus, requests))
}

/// Tries to get the connection back for as long as it takes, and logs each new reason for failing.
async fn rejoin(broker: &Broker, mut trouble: Trouble) -> (Bus, Inbox) {
    tracing::warn!("{trouble} Trying again.");
    let mut pause = Duration::from_millis(10);
    loop {
        match join(broker).await {
            Ok(regained) => {
                tracing::info!("connected again");
                return regained;
            }
            Err(next) if next == trouble => {}
            Err(next) => {
                tracing::warn!("{next} Trying again.");
                trouble = next;
            }
        }
        sleep(pause).await;
        pause = RETRY.min(pause * 2);
    }
}

/// 128 bits from the operating system's generator.
fn token() -> Option<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok()?;
    Some(format!("{:032x}", u128::from_le_bytes(bytes)))
}
