//! The vocabulary that every other folder shares: units, geometry, chance, keys and input.

mod action;
mod dice;
mod direction;
mod geometry;
mod grid;
mod input;
mod item;
mod key;
mod length;
mod progress;
mod room_id;
mod setup;
mod timer;

pub(crate) use action::{Action, Controls, Edit};
pub(crate) use dice::Dice;
pub use direction::Direction;
pub(crate) use geometry::{Point, Rect};
pub(crate) use grid::{Grid, Spot};
pub use input::Input;
pub(crate) use input::{Cheat, DebugKey, Order};
pub use item::Item;
pub(crate) use item::ItemSet;
pub(crate) use key::Key;
pub(crate) use length::{HALF_TILE, Length, TILE, TILE_PIXELS, px};
pub(crate) use progress::Progress;
pub use room_id::RoomId;
pub(crate) use setup::MOST_HEARTS;
pub use setup::{Difficulty, Mode, Setup};
pub(crate) use timer::{TICKS_PER_SECOND, Ticks, Timer};
