//! The client for one online round. It runs on its own thread, so no frame waits for the network.

use std::sync::mpsc::{Receiver, Sender, channel};

use lapin::BasicProperties;
use lapin::types::ShortString;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep_until, timeout};

use super::connection::{AmqpConnection, QueueReader, TIMEOUT};
use super::error::Result;
use super::{Broker, NetworkError};
use crate::arcade::tanks::protocol::{
    MessageType, Registration, Reply, Request, RequestError, RoomName, StateEvent,
};
use crate::base::Direction;
use crate::content::printable;

const MAX_REASON_CHARS: usize = 100;

/// `Registered` comes first, and then a `State` ten times a second. The last event is `Failed`, or
/// the state that has this tank's [`StateEvent::round_outcome`]. Every earlier state contains the tank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ClientEvent {
    Registered { tank_id: String },
    State(StateEvent),
    Failed(NetworkError),
}

/// No method blocks, and neither does dropping it. To play again or to retry, open a new one.
#[derive(Debug)]
pub(crate) struct TankClient {
    commands: UnboundedSender<Command>,
    events: Receiver<ClientEvent>,
}

#[derive(Debug)]
enum Command {
    Turn(Direction),
    Fire,
}

impl TankClient {
    pub fn open(broker: Broker, room: RoomName) -> Self {
        let (commands, receiver) = unbounded_channel();
        let (sender, events) = channel();
        let worker = ClientThread { room, commands: receiver, sender: sender.clone() };
        let thread = std::thread::Builder::new().name("tanks-client".into());
        if let Err(error) = thread.spawn(move || worker.run(&broker)) {
            let _ = sender.send(ClientEvent::Failed(error.into()));
        }
        Self { commands, events }
    }

    /// What has happened since the last call, oldest first.
    pub fn poll(&self) -> Vec<ClientEvent> {
        self.events.try_iter().collect()
    }

    pub fn turn(&self, direction: Direction) {
        // Sending fails only after the thread has ended, and its last event has reported why.
        let _ = self.commands.send(Command::Turn(direction));
    }

    pub fn fire(&self) {
        let _ = self.commands.send(Command::Fire);
    }
}

struct ClientThread {
    room: RoomName,
    commands: UnboundedReceiver<Command>,
    sender: Sender<ClientEvent>,
}

/// The protocol's two queues.
struct Queues {
    reply_key: ShortString,
    replies: QueueReader,
    events: QueueReader,
    /// The `user_id` of the server's replies. Some servers set none.
    server_user: Option<ShortString>,
}

impl ClientThread {
    fn run(mut self, broker: &Broker) {
        let runtime = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => runtime,
            Err(error) => return self.report(ClientEvent::Failed(error.into())),
        };
        runtime.block_on(async {
            let amqp = match AmqpConnection::connect(broker).await {
                Ok(amqp) => amqp,
                Err(error) => return self.report(ClientEvent::Failed(error)),
            };
            if let Err(error) = self.play(&amqp).await {
                self.report(ClientEvent::Failed(error));
            }
            amqp.close().await;
        });
    }

    fn report(&self, event: ClientEvent) {
        // If the client was dropped, the thread stops when it next reads the commands.
        let _ = self.sender.send(event);
    }

    async fn play(&mut self, amqp: &AmqpConnection) -> Result<()> {
        let mut queues = Queues::declare(amqp, self.room).await?;
        if self.commands.is_closed() {
            return Ok(());
        }
        let Registration { token, tank_id, .. } = &queues.register(amqp, self.room).await?;
        // Drop the keys pressed while connecting, because the player could not see the tank yet.
        while self.commands.try_recv().is_ok() {}
        self.report(ClientEvent::Registered { tank_id: tank_id.clone() });

        let mut deadline = Instant::now() + TIMEOUT;
        let mut timeout_error = NetworkError::ServerTimeout;
        loop {
            tokio::select! {
                biased;
                command = self.commands.recv() => {
                    let token = token.clone();
                    let request = match command {
                        Some(Command::Turn(direction)) => Request::Turn { token, direction },
                        Some(Command::Fire) => Request::Fire { token },
                        None => return Ok(()),
                    };
                    queues.send(amqp, &request).await?;
                }
                delivery = queues.events.next() => {
                    let delivery = delivery?;
                    // Another player can route a message here with a CC header or a dead-letter
                    // queue, but cannot give it the server's `user_id`.
                    if *delivery.properties.user_id() != queues.server_user {
                        continue;
                    }
                    let Some(event) = StateEvent::decode(&delivery.data) else { continue };
                    if event.round_outcome(tank_id).is_some() {
                        self.report(ClientEvent::State(event));
                        return Ok(());
                    }
                    // The queue also has events from before the registration.
                    if event.tank(tank_id).is_none() {
                        timeout_error = NetworkError::UnknownTank;
                        continue;
                    }
                    self.report(ClientEvent::State(event));
                    deadline = Instant::now() + TIMEOUT;
                    timeout_error = NetworkError::ServerTimeout;
                }
                // A command is refused only when the tank is gone, and the events report that.
                reply = queues.replies.next() => drop(reply?),
                () = sleep_until(deadline) => return Err(timeout_error),
            }
        }
    }
}

impl Queues {
    async fn declare(amqp: &AmqpConnection, room: RoomName) -> Result<Self> {
        let (replies, events) = (amqp.private_queue().await?, amqp.private_queue().await?);
        amqp.bind(&replies, replies.as_str()).await?;
        amqp.bind(&events, &room.event_key()).await?;
        Ok(Self {
            reply_key: replies.clone(),
            replies: amqp.read(replies).await?,
            events: amqp.read(events).await?,
            server_user: None,
        })
    }

    async fn send(&self, amqp: &AmqpConnection, request: &Request) -> Result<()> {
        let (key, body) = request.encode();
        let properties = BasicProperties::default()
            .with_reply_to(self.reply_key.clone())
            .with_correlation_id(key.as_str().into());
        amqp.publish(&key, MessageType::Request, &body, properties).await
    }

    async fn request(&mut self, amqp: &AmqpConnection, request: &Request) -> Result<Reply> {
        self.send(amqp, request).await?;
        let reply = timeout(TIMEOUT, self.replies.next()).await;
        let delivery = reply.or(Err(NetworkError::NoServer))??;
        self.server_user.clone_from(delivery.properties.user_id());
        serde_json::from_slice(&delivery.data)
            .map_err(|_| NetworkError::Refused("its reply is not in the DAR Tanks protocol".into()))
    }

    async fn register(&mut self, amqp: &AmqpConnection, room: RoomName) -> Result<Registration> {
        // Check for a server first. A queued registration could later create a tank with no player.
        self.request(amqp, &Request::Healthcheck).await?;
        match self.request(amqp, &Request::Register { room }).await? {
            Reply::Registered(registration) => Ok(registration),
            Reply::Status { status, .. } if status == RequestError::RoomFull.status() => {
                Err(NetworkError::RoomFull(room))
            }
            Reply::Status { message, .. } => Err(NetworkError::Refused(
                printable(&message).chars().take(MAX_REASON_CHARS).collect(),
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::net::TcpListener;

    use super::*;

    fn client_for(listener: &TcpListener) -> TankClient {
        let url = format!("amqp://ann:secret@{}", listener.local_addr().unwrap());
        TankClient::open(url.parse().unwrap(), RoomName::default())
    }

    #[test]
    fn a_socket_that_is_not_a_broker_is_reported() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let client = client_for(&listener);
        drop(listener.accept().unwrap());
        let address = listener.local_addr().unwrap().to_string();
        assert_eq!(
            client.events.iter().collect::<Vec<_>>(),
            [ClientEvent::Failed(NetworkError::NoBroker(address))]
        );
    }

    #[test]
    fn nothing_waits_for_a_broker_that_never_answers() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let client = client_for(&listener);
        let (mut broker, _) = listener.accept().unwrap();
        broker.read_exact(&mut [0; b"AMQP0091".len()]).unwrap();
        client.turn(Direction::Up);
        client.fire();
        assert_eq!(client.poll(), []);
        drop(client);

        // If any call had blocked on the thread, the thread would have timed out and disconnected.
        broker.set_nonblocking(true).unwrap();
        assert_eq!(broker.read(&mut [0]).unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
    }
}
