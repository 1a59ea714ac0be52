//! The whole maze, and who may walk where in it.

use std::collections::VecDeque;

use super::quarter::Piece;
use super::{COLUMNS, ROWS};
use crate::base::{Direction, Grid, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    /// A wall, or what walls shut in or out.
    Solid,
    Corridor,
    /// From the maze's edge to the first fork. It is the student's alone.
    Tunnel,
    House,
    /// A way out of the house.
    Gap,
}

impl Ground {
    pub fn takes_the_student(self) -> bool {
        matches!(self, Self::Corridor | Self::Tunnel)
    }

    pub fn is_indoors(self) -> bool {
        matches!(self, Self::House | Self::Gap)
    }
}

/// How many steps away each cell is, if it can be reached.
pub(crate) type Distances = Grid<Option<u16>>;

#[derive(Debug)]
pub(crate) struct Layout {
    pub pieces: Grid<Piece>,
    pub ground: Grid<Ground>,
    pub start: Spot,
    /// Where each ghost begins and revives.
    pub homes: [Spot; 4],
    /// From the house and its gaps to the nearest corridor.
    pub(super) to_outdoors: Distances,
}

impl Layout {
    /// The next cell, which beyond one edge is at the other.
    pub fn beyond(spot: Spot, direction: Direction) -> Spot {
        let Spot { column, row } = spot.next(direction);
        Spot::new(column.rem_euclid(COLUMNS), row.rem_euclid(ROWS))
    }

    pub fn is_at_edge(spot: Spot) -> bool {
        [0, COLUMNS - 1].contains(&spot.column) || [0, ROWS - 1].contains(&spot.row)
    }

    /// Spreads out from some cells, into each that `admits` at the step when it is come to.
    pub fn distances(
        from: impl IntoIterator<Item = Spot>,
        admits: impl Fn(Spot, u16) -> bool,
    ) -> Distances {
        let mut distances = Grid::from_fn(COLUMNS, ROWS, |_| None);
        let mut front: VecDeque<_> = from.into_iter().map(|spot| (spot, 0)).collect();
        front.iter().for_each(|&(spot, _)| distances[spot] = Some(0));
        while let Some((spot, steps)) = front.pop_front() {
            for next in Direction::ALL.map(|direction| Self::beyond(spot, direction)) {
                if distances[next].is_none() && admits(next, steps + 1) {
                    distances[next] = Some(steps + 1);
                    front.push_back((next, steps + 1));
                }
            }
        }
        distances
    }

    /// A step toward where some distances were measured from. There is none once there.
    pub fn downhill(distances: &Distances, spot: Spot) -> Option<Direction> {
        let nearer = distances[spot]?.checked_sub(1)?;
        Direction::ALL.into_iter().find(|&way| distances[Self::beyond(spot, way)] == Some(nearer))
    }

    /// The next step of the shortest way out, for a ghost that is indoors.
    pub fn way_out(&self, spot: Spot) -> Option<Direction> {
        Self::downhill(&self.to_outdoors, spot)
    }

    pub fn count(&self, is_wanted: impl Fn(Piece) -> bool) -> u16 {
        self.pieces.iter().filter(|&(_, &piece)| is_wanted(piece)).count() as u16
    }

    pub fn has(&self, wanted: Ground) -> bool {
        self.ground.iter().any(|(_, &ground)| ground == wanted)
    }
}
