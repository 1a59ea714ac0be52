//! The systems of a dungeon's puzzles: signals, pits and the grapple.

mod falling;
mod grapple;
mod signals;

pub(super) use falling::update_falling;
pub(crate) use grapple::{Grapple, HookCell, trace_hook};
pub(super) use signals::{Strike, refill_ammunition, show_signals, update_signals};
