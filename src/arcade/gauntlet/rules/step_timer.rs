//! Times the steps of things that move a whole cell at a time.

use super::board::step_length;
use crate::base::{Direction, TICKS_PER_SECOND};

/// One column, in units such that speed times percentage is the distance covered in one tick.
const COLUMN: i32 = 100 * TICKS_PER_SECOND as i32;
pub(super) const FULL_SPEED: u16 = 100;

/// The wait comes after each step, so the first step follows its key press at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct StepTimer {
    remaining: i32,
}

impl StepTimer {
    /// Advances one tick at `percent` of `speed` columns per second. Returns whether a step is due.
    pub fn tick(&mut self, speed: u16, percent: u16) -> bool {
        if self.remaining > 0 {
            self.remaining -= (i32::from(speed) * i32::from(percent)).min(COLUMN);
        }
        self.remaining <= 0
    }

    pub fn step(&mut self, direction: Direction) {
        self.remaining += COLUMN * step_length(direction);
    }
}
