//! The basic types that every other folder uses: units, geometry, random numbers, keys and input.

mod action;
mod bindings;
mod calendar;
mod controls;
mod daily;
mod direction;
mod fingerprint;
#[cfg(feature = "interactive")]
mod gamepads;
mod geometry;
mod grid;
mod input;
mod item;
mod key;
mod keyboard_layout;
mod length;
mod mode;
mod outcome;
mod player_id;
mod rng;
mod room_id;
mod setup;
mod simulation;
mod timer;
mod words;
mod world_id;

pub(crate) use action::Action;
pub(crate) use bindings::{Bindings, KeyColumn, KeyLabels, KeySlot};
pub(crate) use calendar::{Date, UnixTime};
pub(crate) use controls::{Controls, TextEdit};
pub(crate) use daily::{Daily, DailySource};
pub use direction::Direction;
pub(crate) use fingerprint::Fingerprint;
#[cfg(feature = "interactive")]
pub(crate) use gamepads::Gamepads;
pub(crate) use geometry::{Point, Rect};
pub(crate) use grid::{CellPos, Grid};
pub use input::Input;
pub(crate) use input::{Assist, Cheat, DebugKey, Order};
pub use item::Item;
pub(crate) use item::ItemSet;
#[cfg(native)]
pub(crate) use key::UnknownKey;
pub(crate) use key::{ExtraKey, Key, PadButton};
pub(crate) use keyboard_layout::KeyboardLayout;
pub(crate) use length::{HALF_TILE, Length, TILE, TILE_PIXELS, px};
pub use mode::Mode;
pub(crate) use mode::Ranking;
pub use outcome::Outcome;
pub(crate) use outcome::Unranked;
pub(crate) use player_id::{PlayerId, Signature, SignedMessage};
pub(crate) use rng::Rng;
pub use room_id::RoomId;
pub use setup::{Difficulty, Setup};
pub(crate) use setup::{HeroProgress, MAX_HEARTS};
pub use simulation::EnemyReport;
pub(crate) use simulation::Simulation;
pub(crate) use timer::{MAX_RUN_TICKS, TICKS_PER_SECOND, Ticks, Timer, clock, precise_time};
pub(crate) use words::{counted, is_printable, tidied};
pub(crate) use world_id::WorldId;
