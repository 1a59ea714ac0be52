//! The board's cells, and rectangles of cells.

use crate::base::{CellPos, Direction};

pub(crate) const BOARD: CellRect = CellRect { corner: CellPos::new(0, 0), columns: 78, rows: 20 };
/// In pixels.
pub(crate) const CELL_WIDTH: i32 = 8;
pub(crate) const CELL_HEIGHT: i32 = 16;
/// Distances are in columns. A row counts as this many, because a cell is taller than it is wide.
pub(crate) const ROW_DISTANCE: i32 = CELL_HEIGHT / CELL_WIDTH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Empty,
    Fire,
    Health,
}

pub(crate) const fn step_length(direction: Direction) -> i32 {
    if direction.is_horizontal() { 1 } else { ROW_DISTANCE }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellRect {
    pub corner: CellPos,
    pub columns: i32,
    pub rows: i32,
}

impl CellRect {
    pub const fn cell(corner: CellPos) -> Self {
        Self { corner, columns: 1, rows: 1 }
    }

    pub const fn bottom_right(self) -> CellPos {
        self.corner.offset(self.columns - 1, self.rows - 1)
    }

    pub const fn centre(self) -> CellPos {
        self.corner.offset(self.columns / 2, self.rows / 2)
    }

    pub fn cell_positions(self) -> impl Iterator<Item = CellPos> {
        CellPos::span(self.corner, self.bottom_right())
    }

    pub const fn next(self, direction: Direction) -> Self {
        Self { corner: self.corner.next(direction), ..self }
    }

    pub const fn grown(self, columns: i32, rows: i32) -> Self {
        let corner = self.corner.offset(-columns, -rows);
        Self { corner, columns: self.columns + 2 * columns, rows: self.rows + 2 * rows }
    }

    pub fn contains(self, pos: CellPos) -> bool {
        self.overlaps(Self::cell(pos))
    }

    pub fn contains_rect(self, other: Self) -> bool {
        self.contains(other.corner) && self.contains(other.bottom_right())
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.corner.column < other.corner.column + other.columns
            && other.corner.column < self.corner.column + self.columns
            && self.corner.row < other.corner.row + other.rows
            && other.corner.row < self.corner.row + self.rows
    }

    /// How far `pos` is to the right of this rectangle, and how far below. Zero means in line.
    pub fn offset_of(self, pos: CellPos) -> (i32, i32) {
        let end = self.bottom_right();
        let across = pos.column - pos.column.clamp(self.corner.column, end.column);
        (across, ROW_DISTANCE * (pos.row - pos.row.clamp(self.corner.row, end.row)))
    }

    /// The Manhattan distance.
    pub fn distance_to(self, pos: CellPos) -> i32 {
        let (across, down) = self.offset_of(pos);
        across.abs() + down.abs()
    }
}
