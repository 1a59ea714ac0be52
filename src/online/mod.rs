//! The leaderboard and the tank server, and the clients that talk to them.

pub(crate) mod leaderboard;
#[cfg(native)]
mod shutdown;
#[cfg(native)]
pub(crate) mod tanks;

#[cfg(native)]
pub(crate) use shutdown::shutdown_signal;
