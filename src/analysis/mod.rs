//! Programs that play and study the game.

mod bot;

pub use bot::Bot;
