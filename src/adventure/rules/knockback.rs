//! Straight movement that stops at solids, and the knockback of a hit.

use crate::base::{Direction, HALF_TILE, Length, Point};

/// Moves up to `step`, and stops against the first solid. Solids lie on the half-tile grid.
pub(super) fn slide(
    from: Point,
    direction: Direction,
    step: Length,
    fits: impl Fn(Point) -> bool,
) -> Point {
    let to = from.moved(direction, step);
    if fits(to) {
        return to;
    }
    let along = match direction {
        Direction::Up => from.y,
        Direction::Down => -from.y,
        Direction::Left => from.x,
        Direction::Right => -from.x,
    };
    let flush = from.moved(direction, step.min(along - HALF_TILE * along.steps(HALF_TILE)));
    if fits(flush) { flush } else { from }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Knockback {
    pub direction: Direction,
    pub left: Length,
}

impl Knockback {
    /// Pushes `position` for one tick, and returns what remains of the push.
    pub(super) fn push(
        self,
        position: &mut Point,
        speed: Length,
        fits: impl Fn(Point) -> bool,
    ) -> Option<Self> {
        let step = speed.min(self.left);
        *position = slide(*position, self.direction, step, fits);
        let left = self.left - step;
        (left > Length::ZERO && step > Length::ZERO).then_some(Self { left, ..self })
    }
}
