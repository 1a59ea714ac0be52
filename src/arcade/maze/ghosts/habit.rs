//! How each ghost chooses its next step.

use super::{Senses, ways_on};
use crate::base::{Dice, Direction, Spot};

/// In the order of the numbers that the ghosts wear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    /// A step that is no nearer to him.
    Shy,
    /// A step that is no farther from him.
    Keen,
    /// Any step.
    Aimless,
    /// Clockwise round the outer wall.
    Circling,
}

impl Habit {
    pub const ALL: [Self; 4] = [Self::Shy, Self::Keen, Self::Aimless, Self::Circling];

    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    /// A random one of the steps that suit it or, if none does, of those that it has.
    pub(super) fn choose(
        self,
        cell: Spot,
        heading: Direction,
        senses: &Senses<'_>,
        dice: &mut Dice,
    ) -> Option<Direction> {
        let Senses { layout, circuit, student, .. } = *senses;
        let gap = |at: Spot| (at.column - student.column).pow(2) + (at.row - student.row).pow(2);
        let suits = |&way: &Direction| match self {
            Self::Shy => gap(cell.next(way)) >= gap(cell),
            Self::Keen => gap(cell.next(way)) <= gap(cell),
            Self::Aimless => true,
            Self::Circling => circuit.way(cell, heading) == Some(way),
        };
        let ways = ways_on(layout, cell, heading);
        dice.pick(ways.clone().filter(suits)).or_else(|| dice.pick(ways))
    }
}
