//! Straight-line movement, and the time at which two moving bodies collide.

use crate::arcade::tanks::rules::Body;
use crate::base::{Direction, TICKS_PER_SECOND};

#[derive(Clone, Copy, Debug)]
pub(super) struct Trajectory {
    pub body: Body,
    pub direction: Direction,
    /// In pixels a second.
    pub speed: i32,
}

impl Trajectory {
    pub fn after(self, ticks: i32) -> Self {
        Self { body: self.body.travelled(self.direction, self.speed, ticks), ..self }
    }

    pub fn turned(self, direction: Direction) -> Self {
        Self { direction, ..self }
    }

    /// The ticks until the two are within `margin` pixels, if neither turns. `None` if never.
    pub fn contact_time(self, other: Self, margin: i32) -> Option<i32> {
        let (x, y) = self.body.offset_to(other.body);
        let (mine, theirs) = (self.velocity(), other.velocity());
        let (size, other_size) = (self.body.size(), other.body.size());
        let x_overlap = overlap_ticks(x, theirs.0 - mine.0, (size.0 + other_size.0) / 2 + margin)?;
        let y_overlap = overlap_ticks(y, theirs.1 - mine.1, (size.1 + other_size.1) / 2 + margin)?;
        let first = x_overlap.0.max(y_overlap.0).max(0);
        (first <= x_overlap.1.min(y_overlap.1)).then_some(first)
    }

    fn velocity(self) -> (i32, i32) {
        let (x, y) = self.direction.delta();
        (x * self.speed, y * self.speed)
    }
}

/// The first and the last tick at which an offset that changes at `speed` is within `reach` of zero.
fn overlap_ticks(offset: i32, speed: i32, reach: i32) -> Option<(i32, i32)> {
    if speed == 0 {
        return (offset.abs() <= reach).then_some((i32::MIN, i32::MAX));
    }
    let [one, other] =
        [-reach, reach].map(|edge| (edge - offset) * TICKS_PER_SECOND as i32 / speed);
    Some((one.min(other), one.max(other)))
}
