//! Tanks over RabbitMQ: the server, and a player's link to it.

mod broker;
mod bus;
mod link;
mod server;
mod sieve;
mod socket;
mod trouble;

pub(crate) use broker::Broker;
pub(crate) use link::{Link, News};
pub(crate) use server::Server;
pub(crate) use trouble::Trouble;
