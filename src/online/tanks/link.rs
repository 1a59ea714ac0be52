//! A player's part in one round, on a thread of its own so that no frame waits for the network.

use std::sync::mpsc::{Receiver, Sender, channel};

use lapin::BasicProperties;
use lapin::types::ShortString;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep_until, timeout};

use super::bus::{Bus, Inbox, PATIENCE};
use super::{Broker, Trouble};
use crate::arcade::tanks::protocol::{
    MessageType, Refusal, Registration, Reply, Request, RoomName, StateEvent,
};
use crate::base::Direction;
use crate::content::printable;

const LONGEST_EXCUSE: usize = 100;

/// `Registered` comes first, and then a `State` ten times a second. The last news is `Failed`, or
/// the state that has this tank's [`StateEvent::verdict`]. Every state before that holds the tank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Registered { tank_id: String },
    State(StateEvent),
    Failed(Trouble),
}

/// No method waits, and nor does dropping it. To play again or to retry, open another.
#[derive(Debug)]
pub(crate) struct Link {
    commands: UnboundedSender<Command>,
    news: Receiver<News>,
}

#[derive(Debug)]
enum Command {
    Turn(Direction),
    Fire,
}

impl Link {
    pub fn open(broker: Broker, room: RoomName) -> Self {
        let (commands, orders) = unbounded_channel();
        let (reporter, news) = channel();
        let far_end = FarEnd { room, orders, reporter: reporter.clone() };
        let thread = std::thread::Builder::new().name("tanks-link".into());
        if let Err(error) = thread.spawn(move || far_end.run(&broker)) {
            let _ = reporter.send(News::Failed(error.into()));
        }
        Self { commands, news }
    }

    /// What has happened since the last call, oldest first.
    pub fn poll(&self) -> Vec<News> {
        self.news.try_iter().collect()
    }

    pub fn turn(&self, direction: Direction) {
        self.send(Command::Turn(direction));
    }

    pub fn fire(&self) {
        self.send(Command::Fire);
    }

    fn send(&self, command: Command) {
        // Once the round is over there is nobody to tell, and the news has said why.
        let _ = self.commands.send(command);
    }
}

/// What the link's thread holds.
struct FarEnd {
    room: RoomName,
    orders: UnboundedReceiver<Command>,
    reporter: Sender<News>,
}

/// The protocol's two queues.
struct Queues {
    reply_key: ShortString,
    replies: Inbox,
    events: Inbox,
    /// The `user_id` of the server's replies. Some servers set none.
    server_user: Option<ShortString>,
}

impl FarEnd {
    fn run(mut self, broker: &Broker) {
        let runtime = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => runtime,
            Err(error) => return self.report(News::Failed(error.into())),
        };
        runtime.block_on(async {
            let bus = match Bus::connect(broker).await {
                Ok(bus) => bus,
                Err(trouble) => return self.report(News::Failed(trouble)),
            };
            if let Err(trouble) = self.take_part(&bus).await {
                self.report(News::Failed(trouble));
            }
            bus.close().await;
        });
    }

    fn report(&self, news: News) {
        // A dropped link is noticed where the orders are read.
        let _ = self.reporter.send(news);
    }

    async fn take_part(&mut self, bus: &Bus) -> Result<(), Trouble> {
        let mut queues = Queues::declare(bus, self.room).await?;
        if self.orders.is_closed() {
            return Ok(());
        }
        let registration = queues.register(bus, self.room).await?;
        // Keys pressed while connecting were not meant for a tank that nobody had seen.
        while self.orders.try_recv().is_ok() {}
        self.report(News::Registered { tank_id: registration.tank_id.clone() });
        self.play(bus, &mut queues, &registration).await
    }

    async fn play(
        &mut self,
        bus: &Bus,
        queues: &mut Queues,
        Registration { token, tank_id, .. }: &Registration,
    ) -> Result<(), Trouble> {
        let mut deadline = Instant::now() + PATIENCE;
        let mut silence = Trouble::Quiet;
        loop {
            tokio::select! {
                biased;
                order = self.orders.recv() => {
                    let token = token.clone();
                    let request = match order {
                        Some(Command::Turn(direction)) => Request::Turn { token, direction },
                        Some(Command::Fire) => Request::Fire { token },
                        None => return Ok(()),
                    };
                    queues.send(bus, &request).await?;
                }
                delivery = queues.events.next() => {
                    let delivery = delivery?;
                    // Another player can route a message here with a CC header or a dead-letter
                    // queue, but cannot give it the server's `user_id`.
                    if *delivery.properties.user_id() != queues.server_user {
                        continue;
                    }
                    let Some(event) = StateEvent::decode(&delivery.data) else { continue };
                    if event.verdict(tank_id).is_some() {
                        self.report(News::State(event));
                        return Ok(());
                    }
                    // The queue also has events from before the registration.
                    if event.tank(tank_id).is_none() {
                        silence = Trouble::Forgotten;
                        continue;
                    }
                    self.report(News::State(event));
                    (deadline, silence) = (Instant::now() + PATIENCE, Trouble::Quiet);
                }
                // An order is refused only when the tank is gone, which the events tell better.
                reply = queues.replies.next() => drop(reply?),
                () = sleep_until(deadline) => return Err(silence),
            }
        }
    }
}

impl Queues {
    async fn declare(bus: &Bus, room: RoomName) -> Result<Self, Trouble> {
        let (replies, events) = (bus.private_queue().await?, bus.private_queue().await?);
        bus.bind(&replies, replies.as_str()).await?;
        bus.bind(&events, &room.event_key()).await?;
        Ok(Self {
            reply_key: replies.clone(),
            replies: bus.read(replies).await?,
            events: bus.read(events).await?,
            server_user: None,
        })
    }

    async fn send(&self, bus: &Bus, request: &Request) -> Result<(), Trouble> {
        let (key, body) = request.encode();
        let properties = BasicProperties::default()
            .with_reply_to(self.reply_key.clone())
            .with_correlation_id(key.as_str().into());
        bus.publish(&key, MessageType::Request, &body, properties).await
    }

    async fn ask(&mut self, bus: &Bus, request: &Request) -> Result<Reply, Trouble> {
        self.send(bus, request).await?;
        let delivery =
            timeout(PATIENCE, self.replies.next()).await.or(Err(Trouble::NoServer))??;
        self.server_user.clone_from(delivery.properties.user_id());
        serde_json::from_slice(&delivery.data)
            .map_err(|_| Trouble::Refused("its reply is not in the DAR Tanks protocol".into()))
    }

    async fn register(&mut self, bus: &Bus, room: RoomName) -> Result<Registration, Trouble> {
        // Were the registration to wait for a server instead, it could leave a tank with no driver.
        self.ask(bus, &Request::Healthcheck).await?;
        match self.ask(bus, &Request::Register { room }).await? {
            Reply::Registered(registration) => Ok(registration),
            Reply::Status { status, .. } if status == Refusal::RoomFull.status() => {
                Err(Trouble::RoomFull(room))
            }
            Reply::Status { message, .. } => {
                Err(Trouble::Refused(printable(&message).chars().take(LONGEST_EXCUSE).collect()))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::net::TcpListener;

    use super::*;

    fn link_to(listener: &TcpListener) -> Link {
        let url = format!("amqp://ann:secret@{}", listener.local_addr().unwrap());
        Link::open(url.parse().unwrap(), RoomName::default())
    }

    #[test]
    fn something_that_is_no_broker_is_named_as_none() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let link = link_to(&listener);
        drop(listener.accept().unwrap());
        let address = listener.local_addr().unwrap().to_string();
        assert_eq!(Vec::from_iter(&link.news), [News::Failed(Trouble::NoBroker(address))]);
    }

    #[test]
    fn nothing_waits_for_a_broker_that_never_answers() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let link = link_to(&listener);
        let (mut broker, _) = listener.accept().unwrap();
        broker.read_exact(&mut [0; b"AMQP0091".len()]).unwrap();
        link.turn(Direction::Up);
        link.fire();
        assert_eq!(link.poll(), []);
        drop(link);

        // Had any of that waited for the thread, the thread would have given up and hung up.
        broker.set_nonblocking(true).unwrap();
        assert_eq!(broker.read(&mut [0]).unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
    }
}
