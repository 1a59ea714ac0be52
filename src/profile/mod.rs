//! What is kept on disk for the player.

mod document;
mod home;
mod scores;
mod settings;

pub(crate) use home::Home;
pub(crate) use scores::{Delivery, Score, ScoreFolder, ScoreId};
pub(crate) use settings::{Server, Settings};
