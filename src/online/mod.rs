//! The leaderboard and the tank server, and the clients that talk to them.

pub(crate) mod leaderboard;
mod shutdown_signal;
pub(crate) mod tanks;

pub(crate) use shutdown_signal::interruption;
