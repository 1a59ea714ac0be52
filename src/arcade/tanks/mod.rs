//! Tanks: a single-player game, and rounds on a server.

pub(crate) mod bot;
pub(crate) mod data;
pub(crate) mod protocol;
pub(crate) mod rooms;
pub(crate) mod rules;
pub(crate) mod view;
