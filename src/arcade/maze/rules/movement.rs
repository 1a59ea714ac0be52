//! Smooth movement from cell to cell, with turns only at a cell's centre.

use crate::arcade::maze::data::MazeSize;
use crate::base::{CellPos, Direction, Length, Point, px};

pub(crate) const CELL_PIXELS: i32 = 8;
const CELL: Length = px(CELL_PIXELS);

pub(super) fn maze_centre(size: MazeSize) -> Point {
    Point::pixels(size.columns * CELL_PIXELS / 2, size.rows * CELL_PIXELS / 2)
}

pub(crate) fn centre_of(pos: CellPos) -> Point {
    Point::new(CELL * pos.column + CELL / 2, CELL * pos.row + CELL / 2)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GridMover {
    from: CellPos,
    pub heading: Direction,
    /// The distance moved past the centre of `from`. It is less than a cell.
    progress: Length,
    /// Needed to wrap at the edges.
    maze_size: MazeSize,
}

impl GridMover {
    pub fn at(from: CellPos, heading: Direction, maze_size: MazeSize) -> Self {
        Self { from, heading, progress: Length::ZERO, maze_size }
    }

    pub fn centre(self) -> Point {
        centre_of(self.from).moved(self.heading, self.progress)
    }

    /// The cell whose centre is nearest.
    pub fn cell(self) -> CellPos {
        if self.progress < CELL / 2 { self.from } else { self.next_turn_cell() }
    }

    /// The next cell at which a turn is possible.
    pub fn next_turn_cell(self) -> CellPos {
        if self.progress == Length::ZERO {
            self.from
        } else {
            self.maze_size.next_cell(self.from, self.heading)
        }
    }

    /// Moves by at most one cell, and returns whether it moved. At a cell's centre it calls `steer`
    /// with the cell and the heading, to get the next direction.
    pub(super) fn advance(
        &mut self,
        speed: Length,
        mut steer: impl FnMut(CellPos, Direction) -> Option<Direction>,
    ) -> bool {
        let distance = speed.min(CELL);
        let mut remaining = distance;
        while remaining > Length::ZERO {
            if self.progress == Length::ZERO {
                let Some(way) = steer(self.from, self.heading) else { break };
                self.heading = way;
            }
            let step = remaining.min(CELL - self.progress);
            remaining -= step;
            self.progress += step;
            if self.progress == CELL {
                *self = Self::at(self.next_turn_cell(), self.heading, self.maze_size);
            }
        }
        remaining < distance
    }
}
