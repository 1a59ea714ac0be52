//! How each ghost chooses its next step.

use super::{Senses, open_directions};
use crate::base::{CellPos, Direction, Rng};

/// In the order of the numbers that are drawn on the ghosts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Behaviour {
    /// Takes a step that is no nearer to the student.
    Flee,
    /// Takes a step that is no farther from the student.
    Chase,
    /// Takes any step.
    Wander,
    /// Follows the outer wall clockwise.
    Patrol,
}

impl Behaviour {
    pub const ALL: [Self; 4] = [Self::Flee, Self::Chase, Self::Wander, Self::Patrol];

    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    /// Picks a random direction that fits the behaviour, or any open one if none fits.
    pub(super) fn choose(
        self,
        cell: CellPos,
        heading: Direction,
        senses: &Senses<'_>,
        rng: &mut Rng,
    ) -> Option<Direction> {
        let Senses { layout, patrol_route, student, .. } = *senses;
        let gap = |at: CellPos| (at.column - student.column).pow(2) + (at.row - student.row).pow(2);
        let fits = |&way: &Direction| match self {
            Self::Flee => gap(cell.next(way)) >= gap(cell),
            Self::Chase => gap(cell.next(way)) <= gap(cell),
            Self::Wander => true,
            Self::Patrol => patrol_route.next_step(cell, heading) == Some(way),
        };
        let open = open_directions(layout, cell, heading);
        rng.pick(open.clone().filter(fits)).or_else(|| rng.pick(open))
    }
}
