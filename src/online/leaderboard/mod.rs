//! The leaderboard: its server, its HTTP client, and the outbox that sends scores.

mod address;
mod api;
mod board_content;
mod client;
#[cfg(native)]
mod embedded_server;
mod name;
pub(crate) mod outbox;
#[cfg(native)]
pub(crate) mod server;

pub(crate) use address::{parse_server, without_password};
pub(crate) use api::{
    BoardStatus, BoardSummary, DailyChallenge, MAX_PAGE_ROWS, PublishReceipt, ScoreRow,
    SubmitReceipt,
};
pub(crate) use board_content::BoardContent;
pub(crate) use client::{Client, ClientError};
#[cfg(test)]
pub(crate) use embedded_server::EmbeddedServer;
pub(crate) use name::Name;
