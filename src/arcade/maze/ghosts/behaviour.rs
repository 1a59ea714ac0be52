//! How each ghost chooses its next step.

use super::{Senses, open_directions};
use crate::base::{Dice, Direction, Spot};

/// In the order of the numbers that are drawn on the ghosts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    /// Takes a step that is no nearer to the student.
    Shy,
    /// Takes a step that is no farther from the student.
    Keen,
    /// Takes any step.
    Aimless,
    /// Follows the outer wall clockwise.
    Circling,
}

impl Habit {
    pub const ALL: [Self; 4] = [Self::Shy, Self::Keen, Self::Aimless, Self::Circling];

    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    /// Picks a random direction that fits the behaviour, or any open one if none fits.
    pub(super) fn choose(
        self,
        cell: Spot,
        heading: Direction,
        senses: &Senses<'_>,
        dice: &mut Dice,
    ) -> Option<Direction> {
        let Senses { layout, patrol_route, student, .. } = *senses;
        let gap = |at: Spot| (at.column - student.column).pow(2) + (at.row - student.row).pow(2);
        let fits = |&way: &Direction| match self {
            Self::Shy => gap(cell.next(way)) >= gap(cell),
            Self::Keen => gap(cell.next(way)) <= gap(cell),
            Self::Aimless => true,
            Self::Circling => patrol_route.next_step(cell, heading) == Some(way),
        };
        let open = open_directions(layout, cell, heading);
        dice.pick(open.clone().filter(fits)).or_else(|| dice.pick(open))
    }
}
