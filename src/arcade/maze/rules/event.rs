//! What happened in a tick. The view turns events into effects and sounds.

use crate::base::{Direction, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The countdown reached this number. Zero is "GO!".
    Countdown(u32),
    /// The student entered an empty cell.
    Stepped,
    AtePellet,
    AtePowerPellet(Point),
    AteCherry(Point),
    AteGhost(Point),
    Bumped(Point, Direction),
    Caught(Point),
}
