//! The board's cells, and the blocks of them that things take up.

use crate::base::{Direction, Spot};

pub(crate) const BOARD: Block = Block { corner: Spot::new(0, 0), columns: 78, rows: 20 };
/// A cell's width and height in pixels.
pub(crate) const CELL: (i32, i32) = (8, 16);
/// Distances are in columns, and this many make a row, so that they look the same either way.
pub(crate) const ROW: i32 = CELL.1 / CELL.0;

/// What lies on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Bare,
    Fire,
    Health,
}

/// How far one step goes.
pub(crate) const fn stride(direction: Direction) -> i32 {
    if direction.is_horizontal() { 1 } else { ROW }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    pub corner: Spot,
    pub columns: i32,
    pub rows: i32,
}

impl Block {
    pub const fn cell(corner: Spot) -> Self {
        Self { corner, columns: 1, rows: 1 }
    }

    /// The bottom-right cell.
    pub const fn last(self) -> Spot {
        self.corner.offset(self.columns - 1, self.rows - 1)
    }

    pub const fn middle(self) -> Spot {
        self.corner.offset(self.columns / 2, self.rows / 2)
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        Spot::span(self.corner, self.last())
    }

    pub const fn next(self, direction: Direction) -> Self {
        Self { corner: self.corner.next(direction), ..self }
    }

    pub const fn grown(self, columns: i32, rows: i32) -> Self {
        Self {
            corner: self.corner.offset(-columns, -rows),
            columns: self.columns + 2 * columns,
            rows: self.rows + 2 * rows,
        }
    }

    pub fn contains(self, spot: Spot) -> bool {
        self.overlaps(Self::cell(spot))
    }

    pub fn holds(self, other: Self) -> bool {
        self.contains(other.corner) && self.contains(other.last())
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.corner.column < other.corner.column + other.columns
            && other.corner.column < self.corner.column + self.columns
            && self.corner.row < other.corner.row + other.rows
            && other.corner.row < self.corner.row + self.rows
    }

    /// How far `spot` lies to the right of this block, and how far below. Zero is in line with it.
    pub fn offset_of(self, spot: Spot) -> (i32, i32) {
        let last = self.last();
        let across = spot.column - spot.column.clamp(self.corner.column, last.column);
        (across, ROW * (spot.row - spot.row.clamp(self.corner.row, last.row)))
    }

    /// The length of the walk to `spot`.
    pub fn distance_to(self, spot: Spot) -> i32 {
        let (across, down) = self.offset_of(spot);
        across.abs() + down.abs()
    }
}
