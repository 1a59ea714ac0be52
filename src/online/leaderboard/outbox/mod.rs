//! The game's side of the leaderboard: keeping scores, sending them and reading boards.
//!
//! The game's thread owns all the state. Writes go through the `Writer`, and each request runs on
//! a thread of its own, so a tick only asks whether they are done.

mod entry;
mod host;
mod keeper;
mod queue;
mod remote;
#[cfg(test)]
pub(crate) mod testing;

pub(crate) use entry::{Entry, Progress};
pub(crate) use keeper::Scorekeeper;
pub(crate) use remote::PageQuery;

#[cfg(test)]
mod tests;
