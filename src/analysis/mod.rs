//! Programs that play and study the game.

mod bot;
pub(crate) mod forecast;
pub(crate) mod soak;
pub(crate) mod solver;

pub use bot::Bot;
