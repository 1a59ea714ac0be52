//! The leaderboard and the tank server, and the clients that talk to them.

mod address;
mod api;
mod board;
mod client;
mod hosted;
mod interruption;
mod name;
pub(crate) mod outbox;
pub(crate) mod server;
mod standing;
pub(crate) mod tanks;

pub(crate) use address::{server_at, without_password};
pub(crate) use api::{BoardStatus, BoardSummary, LONGEST_PAGE, Receipt, ScoreRow};
pub(crate) use board::Board;
pub(crate) use client::{Client, ClientError};
pub(crate) use hosted::Hosted;
pub(crate) use interruption::interruption;
pub(crate) use name::Name;
pub(crate) use standing::Standing;
