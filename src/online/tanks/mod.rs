//! Online Tanks over RabbitMQ: the server and the client.

mod broker;
mod client;
mod connection;
mod error;
mod sanitize;
mod server;
mod socket;

pub(crate) use broker::Broker;
pub(crate) use client::{ClientEvent, TankClient};
pub(crate) use error::NetworkError;
pub(crate) use server::TankServer;
