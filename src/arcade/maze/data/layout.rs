//! The whole maze, and who may walk where in it.

use super::{Distances, MazeSize, Piece};
use crate::base::{CellPos, Direction, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    /// A wall, or a cell that the walls cut off.
    Solid,
    Corridor,
    /// From the maze's edge to the first fork. Only the student may enter it.
    Tunnel,
    House,
    /// A way out of the house.
    Gap,
}

impl Ground {
    pub fn is_open_to_student(self) -> bool {
        matches!(self, Self::Corridor | Self::Tunnel)
    }

    pub fn is_in_house(self) -> bool {
        matches!(self, Self::House | Self::Gap)
    }
}

#[derive(Debug)]
pub(crate) struct Layout {
    pub size: MazeSize,
    pub pieces: Grid<Piece>,
    pub ground: Grid<Ground>,
    pub start: CellPos,
    /// Where each ghost begins and revives.
    pub homes: [CellPos; 4],
    /// From the house and its gaps to the nearest corridor.
    pub(super) to_corridor: Distances,
}

impl Layout {
    /// The next step of the shortest way out, for a ghost in the house.
    pub fn exit_direction(&self, pos: CellPos) -> Option<Direction> {
        self.size.direction_to_nearer(&self.to_corridor, pos)
    }

    pub fn count(&self, is_wanted: impl Fn(Piece) -> bool) -> u16 {
        self.pieces.iter().filter(|&(_, &piece)| is_wanted(piece)).count() as u16
    }

    #[cfg(native)]
    pub fn has(&self, wanted: Ground) -> bool {
        self.ground.iter().any(|(_, &ground)| ground == wanted)
    }
}
