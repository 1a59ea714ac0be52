//! What happened in a tick, for the view.

use crate::base::{Direction, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The countdown came to this number, where zero is GO!
    Counted(u32),
    /// He came to a cell with nothing in it.
    Stepped,
    AtePellet,
    AtePowerPellet(Point),
    AteCherry(Point),
    AteGhost(Point),
    Bumped(Point, Direction),
    Caught(Point),
}
