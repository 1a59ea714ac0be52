//! The game's side of the leaderboard: keeping scores, sending them and reading boards.
//!
//! The game's thread owns all the state. Whatever touches the disk or the network is an `Errand`
//! on a thread of its own, which a tick only ever asks whether it is done.

mod entry;
mod host;
mod keeper;
mod queue;
mod remote;

pub(crate) use entry::{Entry, Progress};
pub(crate) use keeper::Scorekeeper;
pub(crate) use remote::PageQuery;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
