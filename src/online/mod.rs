//! The leaderboard: its server, and the client that talks to it.

pub(crate) mod outbox;
