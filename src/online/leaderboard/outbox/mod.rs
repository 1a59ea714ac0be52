//! The game's side of the leaderboard. It saves scores, sends them, and fetches boards.
//!
//! The game's thread owns all the state. Writes go through the `Writer`, and each request is a
//! `Task`, so a tick only asks whether they are done.

mod cached_request;
mod entry;
mod requests;
mod send_queue;
#[cfg_attr(web, path = "no_server_launcher.rs")]
mod server_launcher;
mod service;
#[cfg(test)]
pub(crate) mod testing;

pub(crate) use cached_request::PageQuery;
pub(crate) use entry::{ScoreEntry, SendStatus};
pub(crate) use requests::Pending;
pub(crate) use service::ScoreService;

#[cfg(test)]
mod tests;
