//! A connection to the protocol's exchange. Both the server and the client use it.

use std::time::Duration;

use futures_util::{FutureExt, StreamExt};
use lapin::message::Delivery;
use lapin::options::{BasicConsumeOptions, QueueDeclareOptions};
use lapin::types::{FieldTable, ShortString};
use lapin::{BasicProperties, Channel, Connection, ConnectionProperties, Consumer};
use serde::Serialize;
use tokio::time::timeout;

use super::error::Result;
use super::{Broker, NetworkError, socket};
use crate::arcade::tanks::protocol::{EXCHANGE, MessageType};

/// The time limit for any response from a broker or a server. It is long in unit tests, so that
/// they can keep a broker silent. `tests/tanks` checks the real limit.
pub(super) const TIMEOUT: Duration = Duration::from_secs(if cfg!(test) { 3600 } else { 5 });
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub(super) struct AmqpConnection {
    connection: Connection,
    pub channel: Channel,
    user: ShortString,
}

/// The messages of one queue.
pub(super) struct QueueReader(Consumer);

impl AmqpConnection {
    pub async fn connect(broker: &Broker) -> Result<Self> {
        let user = ShortString::try_new(broker.user())
            .map_err(|_| NetworkError::WrongLogin(broker.address()))?;
        let properties = ConnectionProperties::default().with_connection_name("eaglekeep".into());
        let (uri, runtime) = (broker.0.clone(), socket::runtime());
        let connect = async {
            let connection = Connection::connect_uri_with_runtime(uri, properties, runtime).await?;
            Ok(Self { channel: connection.create_channel().await?, connection, user })
        };
        match timeout(TIMEOUT, connect).await {
            Ok(result) => result.map_err(|error| NetworkError::connecting(broker, &error)),
            Err(_) => Err(NetworkError::NoBroker(broker.address())),
        }
    }

    /// Declares an exclusive queue that is deleted with this connection, and returns its name.
    pub async fn private_queue(&self) -> Result<ShortString> {
        let (name, arguments) = Default::default();
        let flags =
            QueueDeclareOptions { exclusive: true, auto_delete: true, ..Default::default() };
        Ok(with_timeout(self.channel.queue_declare(name, flags, arguments)).await?.name().clone())
    }

    pub async fn bind(&self, queue: &ShortString, key: &str) -> Result<()> {
        let (options, arguments) = Default::default();
        let (queue, exchange) = (queue.clone(), EXCHANGE.into());
        with_timeout(self.channel.queue_bind(queue, exchange, key.into(), options, arguments)).await
    }

    /// Becomes a queue's only reader. Nothing is acknowledged, so nothing is delivered twice.
    pub async fn read(&self, queue: ShortString) -> Result<QueueReader> {
        let options = BasicConsumeOptions { no_ack: true, exclusive: true, ..Default::default() };
        let consumer = self.channel.basic_consume(queue, "".into(), options, FieldTable::default());
        with_timeout(consumer).await.map(QueueReader)
    }

    /// Sets `user_id`, which the broker checks against the login, so it proves who sent the message.
    pub async fn publish(
        &self,
        key: &str,
        message_type: MessageType,
        body: &impl Serialize,
        properties: BasicProperties,
    ) -> Result<()> {
        let body = serde_json::to_vec(body).map_err(std::io::Error::from)?;
        let properties = properties
            .with_content_type("application/json".into())
            .with_type(message_type.to_string().into())
            .with_user_id(self.user.clone());
        let (exchange, options) = (EXCHANGE.into(), Default::default());
        let sent = self.channel.basic_publish(exchange, key.into(), options, &body, properties);
        with_timeout(sent).await.map(drop)
    }

    /// Fails if the connection is known to be closed.
    pub fn check(&self) -> Result<()> {
        if self.channel.status().connected() { Ok(()) } else { Err(NetworkError::Lost) }
    }

    /// Closes the connection cleanly if the broker still responds.
    pub async fn close(&self) {
        let _ = timeout(CLOSE_TIMEOUT, self.connection.close(200, "OK".into())).await;
    }
}

impl QueueReader {
    pub async fn next(&mut self) -> Result<Delivery> {
        Ok(self.0.next().await.ok_or(NetworkError::Lost)??)
    }

    /// Waits for one message, and adds those that have already arrived, up to `max` in total.
    pub async fn next_batch(&mut self, max: usize) -> Result<Vec<Delivery>> {
        let first = self.next().await?;
        // The end of the connection is left for the next call to find.
        let ready = std::iter::from_fn(|| self.next().now_or_never()?.ok());
        Ok(std::iter::once(first).chain(ready).take(max).collect())
    }
}

pub(super) async fn with_timeout<T>(work: impl Future<Output = lapin::Result<T>>) -> Result<T> {
    Ok(timeout(TIMEOUT, work).await.or(Err(NetworkError::Lost))??)
}
