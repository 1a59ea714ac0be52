//! Tanks: a single-player game, and rounds on a server.

pub(crate) mod bot;
pub(crate) mod data;
#[cfg(native)]
pub(crate) mod protocol;
#[cfg(native)]
pub(crate) mod rooms;
pub(crate) mod rules;
pub(crate) mod view;
