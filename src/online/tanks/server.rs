//! Connects the tank server to the broker and the clock. The game logic is in `Rooms`.

use std::convert::Infallible;
use std::time::Duration;

use futures_util::future::try_join_all;
use lapin::message::Delivery;
use lapin::options::{ExchangeDeclareOptions, QueueDeclareOptions, QueueDeleteOptions};
use lapin::types::{AMQPValue, FieldTable};
use lapin::{BasicProperties, ExchangeKind};
use tokio::time::{interval, sleep};

use super::connection::{AmqpConnection, QueueReader, with_timeout};
use super::error::Result;
use super::sanitize::had_invalid_id;
use super::{Broker, NetworkError};
use crate::arcade::tanks::protocol::{
    EXCHANGE, MessageType, REQUEST_PREFIX, Reply, Request, RequestError, is_reply_key,
};
use crate::arcade::tanks::rooms::{Rooms, RoundTimes};
use crate::base::TICKS_PER_SECOND;

/// The request queue is named and outlives a connection, so that requests survive a reconnection. A
/// second server, which would answer every request twice, also finds it in use.
const QUEUE: &str = "eaglekeep.tanks.requests";
/// How long a request, and the queue itself, are kept while no server reads them, in milliseconds.
const QUEUE_TIMES: [(&str, i32); 2] = [("x-message-ttl", 3000), ("x-expires", 60_000)];
/// How many requests may be answered before the server checks for the next tick.
const MAX_BATCH: usize = 64;
const MAX_RETRY_DELAY: Duration = Duration::from_millis(500);
/// The server does not catch up after a longer stall, because nobody could steer during it.
const MAX_CATCH_UP: Duration = Duration::from_secs(1);

pub(crate) struct TankServer {
    broker: Broker,
    amqp: AmqpConnection,
    requests: QueueReader,
    rooms: Rooms,
}

impl TankServer {
    /// Tries only once: at the start, a broker that does not answer is most likely a wrong address.
    pub async fn open(broker: Broker, times: RoundTimes) -> Result<Self> {
        let seed = getrandom::u64().map_err(|error| NetworkError::Machine(error.to_string()))?;
        let (amqp, requests) = connect(&broker).await?;
        Ok(Self { broker, amqp, requests, rooms: Rooms::new(times, seed) })
    }

    /// Serves until `stop`. Every round is paused while the broker is disconnected.
    pub async fn run_until(mut self, stop: impl Future<Output = ()>) {
        let serve_forever = async {
            loop {
                let Err(error) = self.serve().await;
                self.amqp.close().await;
                (self.amqp, self.requests) = reconnect(&self.broker, error).await;
                tracing::info!("connected again");
            }
        };
        tokio::select! {
            () = stop => {}
            () = serve_forever => {}
        }
        let options = QueueDeleteOptions { nowait: true, ..Default::default() };
        let _ = with_timeout(self.amqp.channel.queue_delete(QUEUE.into(), options)).await;
        self.amqp.close().await;
        tracing::info!("stopped");
    }

    /// Replies and events are sent in order on one channel, so the first event after a registration
    /// contains the new tank. Messages that are ready together are sent as a batch, because on a
    /// busy machine the main cost is waiting for lapin's thread.
    async fn serve(&mut self) -> Result<Infallible> {
        let mut ticks = interval(Duration::from_secs(1) / TICKS_PER_SECOND);
        loop {
            let is_in_play = self.rooms.is_in_play();
            tokio::select! {
                due = ticks.tick(), if is_in_play => {
                    if due.elapsed() > MAX_CATCH_UP {
                        ticks.reset();
                    }
                    self.step().await?;
                }
                batch = self.requests.next_batch(MAX_BATCH) => {
                    if !is_in_play {
                        ticks.reset();
                    }
                    self.answer_all(&batch?).await?;
                }
            }
        }
    }

    async fn step(&mut self) -> Result<()> {
        self.amqp.check()?;
        let events = self.rooms.step();
        let sent = events.iter().map(async |(room, event)| {
            for winner in &event.winners {
                // The repeats of a result have no tanks, so each win is logged once.
                if event.tank(&winner.tank_id).is_some() {
                    tracing::info!(%room, tank = %winner.tank_id, score = winner.score, "won");
                }
            }
            let properties = BasicProperties::default();
            self.amqp.publish(&room.event_key(), MessageType::State, event, properties).await
        });
        try_join_all(sent).await.map(drop)
    }

    async fn answer_all(&mut self, batch: &[Delivery]) -> Result<()> {
        let replies = batch.iter().filter_map(|delivery| answer(&mut self.rooms, delivery));
        let sent = replies.map(async |(key, reply, echo)| {
            self.amqp.publish(key, reply.message_type(), &reply, echo).await
        });
        try_join_all(sent).await.map(drop)
    }
}

/// Handles a request. If it needs a reply, returns the routing key, the reply and its properties.
fn answer<'a>(
    rooms: &mut Rooms,
    Delivery { routing_key, data, properties, .. }: &'a Delivery,
) -> Option<(&'a str, Reply, BasicProperties)> {
    let reply_to = properties.reply_to().as_ref().filter(|key| is_reply_key(key.as_str()));
    let request = if had_invalid_id(properties) {
        Err(RequestError::IdNotText)
    } else {
        Request::decode(routing_key.as_str(), data)
    };
    // A refused request still shows that the player is active.
    if request.is_err()
        && let Some(token) = Request::token_in(data)
    {
        let _ = rooms.mark_active(&token);
    }
    // Nobody would receive the token, so the tank would only take up a place in the room.
    if reply_to.is_none() && matches!(request, Ok(Request::Register { .. })) {
        return None;
    }
    let reply = request.and_then(|it| rooms.answer(it, new_token)).unwrap_or_else(Reply::from);
    if let Reply::Registered(registration) = &reply {
        tracing::info!(room = %registration.room_id, tank = %registration.tank_id, "joined");
    }
    let echo = properties.correlation_id().clone();
    let echo = echo.map(|id| BasicProperties::default().with_correlation_id(id));
    Some((reply_to?.as_str(), reply, echo.unwrap_or_default()))
}

/// Connects, makes sure that the exchange is there, and becomes the reader of the requests.
async fn connect(broker: &Broker) -> Result<(AmqpConnection, QueueReader)> {
    let amqp = AmqpConnection::connect(broker).await?;
    let options = ExchangeDeclareOptions { durable: true, ..Default::default() };
    let (kind, mut arguments) = (ExchangeKind::Topic, FieldTable::default());
    let declare = amqp.channel.exchange_declare(EXCHANGE.into(), kind, options, arguments.clone());
    with_timeout(declare).await?;
    for (name, milliseconds) in QUEUE_TIMES {
        arguments.insert(name.into(), AMQPValue::LongInt(milliseconds));
    }
    let options = QueueDeclareOptions { durable: true, ..Default::default() };
    let queue = with_timeout(amqp.channel.queue_declare(QUEUE.into(), options, arguments)).await?;
    if queue.consumer_count() > 0 {
        return Err(NetworkError::SecondServer);
    }
    amqp.bind(queue.name(), &format!("{REQUEST_PREFIX}.#")).await?;
    let requests = amqp.read(QUEUE.into()).await?;
    Ok((amqp, requests))
}

/// Retries until it is connected, and logs each error that differs from the previous one.
async fn reconnect(broker: &Broker, mut error: NetworkError) -> (AmqpConnection, QueueReader) {
    tracing::warn!("{error} Trying again.");
    let mut delay = Duration::from_millis(10);
    loop {
        match connect(broker).await {
            Ok(connected) => return connected,
            Err(next) if next == error => {}
            Err(next) => {
                tracing::warn!("{next} Trying again.");
                error = next;
            }
        }
        sleep(delay).await;
        delay = MAX_RETRY_DELAY.min(delay * 2);
    }
}

/// 128 bits from the operating system's generator.
fn new_token() -> Option<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok()?;
    Some(format!("{:032x}", u128::from_le_bytes(bytes)))
}
