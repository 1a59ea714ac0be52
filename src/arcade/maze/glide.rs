//! Moving smoothly from cell to cell, and turning only at a cell's centre.

use crate::base::{Direction, Length, Point, Spot, px};
use crate::content::arcade::maze::MazeSize;

pub(crate) const CELL_PIXELS: i32 = 8;
const CELL: Length = px(CELL_PIXELS);

pub(super) fn middle_of(size: MazeSize) -> Point {
    Point::pixels(size.columns * CELL_PIXELS / 2, size.rows * CELL_PIXELS / 2)
}

pub(crate) fn centre_of(spot: Spot) -> Point {
    Point::new(CELL * spot.column + CELL / 2, CELL * spot.row + CELL / 2)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glide {
    from: Spot,
    pub heading: Direction,
    /// Less than a cell.
    along: Length,
    /// Says where it wraps to the other side.
    maze_size: MazeSize,
}

impl Glide {
    pub fn at(from: Spot, heading: Direction, maze_size: MazeSize) -> Self {
        Self { from, heading, along: Length::ZERO, maze_size }
    }

    pub fn centre(self) -> Point {
        centre_of(self.from).moved(self.heading, self.along)
    }

    /// The cell that it is most in.
    pub fn cell(self) -> Spot {
        if self.along < CELL / 2 { self.from } else { self.next_turning() }
    }

    /// The cell at which it can next turn.
    pub fn next_turning(self) -> Spot {
        if self.along == Length::ZERO {
            self.from
        } else {
            self.maze_size.beyond(self.from, self.heading)
        }
    }

    /// Moves on by a cell at most, and says whether it moved. At a cell's centre it asks `steer`,
    /// with the cell and its heading, which way to go.
    pub(super) fn advance(
        &mut self,
        speed: Length,
        mut steer: impl FnMut(Spot, Direction) -> Option<Direction>,
    ) -> bool {
        let stride = speed.min(CELL);
        let mut left = stride;
        while left > Length::ZERO {
            if self.along == Length::ZERO {
                let Some(way) = steer(self.from, self.heading) else { break };
                self.heading = way;
            }
            let step = left.min(CELL - self.along);
            left -= step;
            self.along += step;
            if self.along == CELL {
                *self = Self::at(self.next_turning(), self.heading, self.maze_size);
            }
        }
        left < stride
    }
}
