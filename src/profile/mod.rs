//! What is kept on disk for the player.

mod home;

pub(crate) use home::Home;
