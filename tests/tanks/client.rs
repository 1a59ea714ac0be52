//! A client that shares no code with the game: plain AMQP, and untyped JSON.

use std::time::Duration;

use futures_util::StreamExt;
use lapin::options::{BasicConsumeOptions, QueueDeclareOptions};
use lapin::types::FieldTable;
use lapin::{BasicProperties, Channel, Connection, Consumer};
use serde_json::{Value, json};

pub const EXCHANGE: &str = "X:routing.topic";
/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// The protocol does not ask for it to be unique.
const CORRELATION_ID: &str = "always the same";

pub struct Client {
    _connection: Connection,
    pub channel: Channel,
    pub room: String,
    pub replies: Consumer,
    pub events: Consumer,
}

pub struct Tank {
    pub id: String,
    pub token: String,
}

impl Client {
    pub async fn connect(url: &str, room: u8) -> Self {
        let connection = Connection::connect(url, Default::default()).await.unwrap();
        let channel = connection.create_channel().await.unwrap();
        let room = format!("room-{room}");
        let replies = listen(&channel, None).await;
        let events = listen(&channel, Some(&format!("event.state.{room}"))).await;
        Self { _connection: connection, channel, room, replies, events }
    }

    /// Another queue, bound to any key.
    pub async fn listen(&self, key: &str) -> Consumer {
        listen(&self.channel, Some(key)).await
    }

    pub async fn publish(&self, request: &str, body: &[u8], properties: BasicProperties) {
        let (key, options) = (format!("tank.request.{request}"), Default::default());
        let sent =
            self.channel.basic_publish(EXCHANGE.into(), key.into(), options, body, properties);
        sent.await.unwrap();
    }

    /// Sends a request, and leaves its reply to be read.
    pub async fn send(&self, request: &str, body: &[u8]) {
        let properties = BasicProperties::default()
            .with_reply_to(self.replies.queue())
            .with_correlation_id(CORRELATION_ID.into());
        self.publish(request, body, properties).await;
    }

    pub async fn ask_raw(&mut self, request: &str, body: &[u8]) -> Value {
        self.send(request, body).await;
        let (reply, properties) = next(&mut self.replies).await;
        assert_eq!(properties.correlation_id(), &Some(CORRELATION_ID.into()));
        let is_error = reply["status"].as_u64() >= Some(400);
        assert_eq!(properties.kind(), &Some(if is_error { "error" } else { "success" }.into()));
        reply
    }

    pub async fn ask(&mut self, request: &str, body: Value) -> Value {
        self.ask_raw(request, body.to_string().as_bytes()).await
    }

    pub async fn register(&mut self) -> Tank {
        let reply = self.ask("register", json!({"roomId": self.room})).await;
        assert_eq!(reply["roomId"], self.room, "{reply}");
        Tank::from_reply(&reply).unwrap()
    }

    pub async fn turn(&mut self, tank: &Tank, direction: &str) -> Value {
        self.ask("turn", json!({"token": tank.token, "direction": direction})).await
    }

    pub async fn fire(&mut self, tank: &Tank) -> Value {
        self.ask("fire", json!({"token": tank.token})).await
    }

    pub async fn event(&mut self) -> Value {
        let (event, properties) = next(&mut self.events).await;
        assert_eq!(properties.kind(), &Some("state".into()));
        event
    }

    /// Keeps some tanks from being kicked, and never ends.
    pub async fn keep_turning(&mut self, tanks: &[Tank], direction: &str) {
        loop {
            for tank in tanks {
                self.turn(tank, direction).await;
            }
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    }

    /// Waits until the server is reading requests. One that comes sooner may expire unanswered.
    pub async fn wait_for_the_server(url: &str) {
        let mut client = Self::connect(url, 30).await;
        for _ in 0..PATIENCE.as_secs() {
            let answer = client.ask("healthcheck", json!({}));
            if tokio::time::timeout(Duration::from_secs(1), answer).await.is_ok() {
                return;
            }
        }
        panic!("the server is not back");
    }

    /// Drives straight, and sends turns often enough not to be kicked. Returns the event in which
    /// the tank wins, loses or is kicked.
    pub async fn cruise(&mut self, tank: &Tank) -> Value {
        loop {
            let event = self.event().await;
            if tank.outcome(&event).is_some() {
                return event;
            }
            self.turn(tank, "RIGHT").await;
        }
    }
}

impl Tank {
    pub fn from_reply(reply: &Value) -> Option<Self> {
        Some(Self { id: reply["tankId"].as_str()?.into(), token: reply["token"].as_str()?.into() })
    }

    pub fn state<'a>(&self, event: &'a Value) -> Option<&'a Value> {
        list(&event["gameField"]["tanks"]).iter().find(|tank| tank["id"] == self.id)
    }

    /// Which of `winners`, `losers` and `kicked` this tank is in.
    pub fn outcome(&self, event: &Value) -> Option<&'static str> {
        let is_in = |name: &&str| list(&event[name]).iter().any(|it| it["tankId"] == self.id);
        ["winners", "losers", "kicked"].into_iter().find(is_in)
    }
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().expect("every array is always present")
}

#[track_caller]
pub fn assert_refused(reply: &Value, status: u16, words: &str) {
    let is_named = reply["message"].as_str().is_some_and(|message| message.contains(words));
    assert!(reply["status"] == status && is_named && reply.get("token").is_none(), "{reply}");
}

pub async fn next(queue: &mut Consumer) -> (Value, BasicProperties) {
    let delivery = tokio::time::timeout(PATIENCE, queue.next()).await.expect("a message");
    let delivery = delivery.unwrap().unwrap();
    (serde_json::from_slice(&delivery.data).unwrap(), delivery.properties)
}

/// A private queue that is bound to `key`, or else to its own name.
async fn listen(channel: &Channel, key: Option<&str>) -> Consumer {
    let none = FieldTable::default;
    let private = QueueDeclareOptions { exclusive: true, auto_delete: true, ..Default::default() };
    let queue = channel.queue_declare("".into(), private, none()).await.unwrap().name().clone();
    let key = key.map_or(queue.clone(), Into::into);
    let bound = channel.queue_bind(queue.clone(), EXCHANGE.into(), key, Default::default(), none());
    bound.await.unwrap();
    let options = BasicConsumeOptions { no_ack: true, ..Default::default() };
    channel.basic_consume(queue, "".into(), options, none()).await.unwrap()
}
