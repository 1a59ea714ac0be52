//! One connection to the protocol's exchange, as both the server and a player use it.

use std::time::Duration;

use futures_util::{FutureExt, StreamExt};
use lapin::message::Delivery;
use lapin::options::{BasicConsumeOptions, QueueDeclareOptions};
use lapin::types::{FieldTable, ShortString};
use lapin::{BasicProperties, Channel, Connection, ConnectionProperties, Consumer};
use serde::Serialize;
use tokio::time::timeout;

use super::{Broker, Trouble, socket};
use crate::arcade::tanks::protocol::{EXCHANGE, MessageType};

/// How long a broker or a server may take over anything before it is given up on. Unit tests
/// hold a silent broker for as long as they like, and `tests/tanks` has the real limit.
pub(super) const PATIENCE: Duration = Duration::from_secs(if cfg!(test) { 3600 } else { 5 });
const CLOSING_TIME: Duration = Duration::from_secs(1);

pub(super) struct Bus {
    connection: Connection,
    pub channel: Channel,
    user: ShortString,
}

/// The messages of one queue.
pub(super) struct Inbox(Consumer);

impl Bus {
    pub async fn connect(broker: &Broker) -> Result<Self, Trouble> {
        let user = ShortString::try_new(broker.user())
            .map_err(|_| Trouble::WrongLogin(broker.address()))?;
        let connect = async {
            let properties =
                ConnectionProperties::default().with_connection_name("eaglekeep".into());
            let connection =
                Connection::connect_uri_with_runtime(broker.uri(), properties, socket::runtime())
                    .await?;
            Ok(Self { channel: connection.create_channel().await?, connection, user })
        };
        let connected = timeout(PATIENCE, connect).await;
        connected
            .map_err(|_| Trouble::NoBroker(broker.address()))?
            .map_err(|error| Trouble::connecting(broker, &error))
    }

    /// Declares a queue that is this connection's alone and goes with it, and gives its name.
    pub async fn private_queue(&self) -> Result<ShortString, Trouble> {
        let options =
            QueueDeclareOptions { exclusive: true, auto_delete: true, ..Default::default() };
        let queue = promptly(self.channel.queue_declare("".into(), options, FieldTable::default()));
        Ok(queue.await?.name().clone())
    }

    pub async fn bind(&self, queue: &ShortString, key: &str) -> Result<(), Trouble> {
        let (options, arguments) = Default::default();
        let (queue, exchange) = (queue.clone(), EXCHANGE.into());
        promptly(self.channel.queue_bind(queue, exchange, key.into(), options, arguments)).await
    }

    /// Becomes a queue's only reader. Nothing is acknowledged, so nothing is delivered twice.
    pub async fn read(&self, queue: ShortString) -> Result<Inbox, Trouble> {
        let options = BasicConsumeOptions { no_ack: true, exclusive: true, ..Default::default() };
        let consumer = self.channel.basic_consume(queue, "".into(), options, FieldTable::default());
        promptly(consumer).await.map(Inbox)
    }

    /// Sets `user_id`, which the broker checks against the login, so it proves who sent the message.
    pub async fn publish(
        &self,
        key: &str,
        message_type: MessageType,
        body: &impl Serialize,
        properties: BasicProperties,
    ) -> Result<(), Trouble> {
        let body = serde_json::to_vec(body).map_err(std::io::Error::from)?;
        let properties = properties
            .with_content_type("application/json".into())
            .with_type(message_type.to_string().into())
            .with_user_id(self.user.clone());
        let (exchange, options) = (EXCHANGE.into(), Default::default());
        let sent = self.channel.basic_publish(exchange, key.into(), options, &body, properties);
        promptly(sent).await.map(drop)
    }

    /// Fails if the connection is known to have gone.
    pub fn check(&self) -> Result<(), Trouble> {
        self.channel.status().connected().then_some(()).ok_or(Trouble::Lost)
    }

    /// Says goodbye if the broker is still there to hear it.
    pub async fn close(&self) {
        let _ = timeout(CLOSING_TIME, self.connection.close(200, "OK".into())).await;
    }
}

impl Inbox {
    pub async fn next(&mut self) -> Result<Delivery, Trouble> {
        Ok(self.0.next().await.ok_or(Trouble::Lost)??)
    }

    /// The next message and those that are right behind it, up to `most` in all.
    pub async fn next_few(&mut self, most: usize) -> Result<Vec<Delivery>, Trouble> {
        let first = self.next().await?;
        // The end of the connection is left for the next call to find.
        let behind = std::iter::from_fn(|| self.next().now_or_never()?.ok());
        Ok(std::iter::once(first).chain(behind).take(most).collect())
    }
}

/// Waits for the broker to do something, but not for ever.
pub(super) async fn promptly<T>(
    work: impl Future<Output = lapin::Result<T>>,
) -> Result<T, Trouble> {
    Ok(timeout(PATIENCE, work).await.or(Err(Trouble::Lost))??)
}
