//! When something that moves a whole cell at a time may take its next step.

use super::board::stride;
use crate::base::{Direction, TICKS_PER_SECOND};

/// A column, in the units that make a speed times a percentage the distance covered in a tick.
const COLUMN: i32 = 100 * TICKS_PER_SECOND as i32;
pub(super) const FULL_SPEED: u16 = 100;

/// A step is taken at once and paid for afterward, so the first never lags behind its key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pace {
    owed: i32,
}

impl Pace {
    /// Spends a tick at `percent` of `speed` columns a second, and says whether a step is due.
    pub fn tick(&mut self, speed: u16, percent: u16) -> bool {
        if self.owed > 0 {
            self.owed -= (i32::from(speed) * i32::from(percent)).min(COLUMN);
        }
        self.owed <= 0
    }

    pub fn step(&mut self, direction: Direction) {
        self.owed += COLUMN * stride(direction);
    }
}
