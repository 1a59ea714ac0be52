//! Eaglekeep's rules as a library: load content, start a run, step it, and store or verify it.
//!
//! A run is content, a [`Setup`] and one [`Input`] a tick. The same three always give the same game,
//! on any machine.
//!
//! ```
//! use eaglekeep::{Content, Direction, Input, Mode, Pack, Replay, Run, Setup};
//!
//! let content = Content::load(&Pack::built_in(), Mode::Dungeon)?;
//! let mut run = Run::start(&content, Setup::default())?;
//! for _ in 0..20 {
//!     run.step(Input::walk(Direction::Up));
//! }
//! assert_eq!(run.report().hero.map(|hero| hero.y), Some(98));
//!
//! let bytes = run.replay().to_bytes();
//! assert_eq!(Replay::from_bytes(&bytes)?.verify()?, run.report());
//! # Ok::<(), eaglekeep::Problems>(())
//! ```
//!
//! What is documented here keeps working in later versions. The traits and error type of `strum` that
//! some enums carry are no part of that: rely on `Display`, `FromStr` and serde.
#![warn(missing_docs)]

mod adventure;
mod arcade;
mod base;
#[cfg(native)]
mod check;
#[cfg(native)]
mod cli;
mod content;
#[cfg(native)]
mod desktop;
mod online;
mod profile;
mod render;
mod replay;
#[cfg(web)]
mod web;
mod worlds;

pub use base::{Difficulty, Direction, EnemyReport, Input, Item, Mode, Outcome, RoomId, Setup};
#[doc(hidden)]
#[cfg(native)]
pub use cli::main;
pub use content::{Pack, Problems};
#[doc(hidden)]
pub use replay::Timeline;
pub use replay::{Bot, Content, HeroReport, Replay, Report, Run};
