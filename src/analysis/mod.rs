//! Programs that play and study the game.

mod ace;
mod bot;
pub(crate) mod forecast;
pub(crate) mod soak;
pub(crate) mod solver;

pub(crate) use ace::Ace;
pub use bot::Bot;
