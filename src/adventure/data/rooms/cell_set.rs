//! A set of the cells of one dungeon room, stored as one bit per cell.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use super::{ROOM_COLUMNS, ROOM_ROWS};
use crate::base::{CellPos, Direction};

const _: () = assert!(ROOM_COLUMNS == u16::BITS as i32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellSet([u16; ROOM_ROWS as usize]);

impl CellSet {
    pub const EMPTY: Self = Self([0; _]);
    pub const ALL: Self = Self([u16::MAX; _]);

    /// The set of one cell. It is empty if the cell is outside the room.
    pub fn single(pos: CellPos) -> Self {
        let bit = 1_u16.unbounded_shl(pos.column as u32);
        Self(array::from_fn(|row| if row as i32 == pos.row { bit } else { 0 }))
    }

    pub fn contains(self, pos: CellPos) -> bool {
        let row = self.0.get(pos.row as usize).copied().unwrap_or(0);
        row & 1_u16.unbounded_shl(pos.column as u32) != 0
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl Iterator<Item = CellPos> + Clone {
        let rows = (0..ROOM_ROWS).filter(move |&row| self.0[row as usize] != 0);
        let cells =
            rows.flat_map(|row| (0..ROOM_COLUMNS).map(move |column| CellPos::new(column, row)));
        cells.filter(move |&pos| self.contains(pos))
    }

    pub fn intersects(self, other: Self) -> bool {
        self & other != Self::EMPTY
    }

    pub fn with_neighbours(self) -> Self {
        Direction::ALL
            .into_iter()
            .fold(self, |cell_set, direction| cell_set | self.shifted(direction))
    }

    /// Adds every cell that is connected to the set through `open` cells.
    pub fn flood_fill(mut self, open: Self) -> Self {
        loop {
            let wider = self | (self.with_neighbours() & open);
            if wider == self {
                return self;
            }
            self = wider;
        }
    }

    /// Adds every cell that is up to `cells` away along a straight line of `open` cells.
    pub fn with_lines(self, cells: i32, open: Self) -> Self {
        let mut reached = self;
        for direction in Direction::ALL {
            let mut front = self;
            for _ in 0..cells.min(ROOM_COLUMNS) {
                front = front.shifted(direction) & open;
                reached = reached | front;
            }
        }
        reached
    }

    fn shifted(self, direction: Direction) -> Self {
        let row = |row: usize| self.0.get(row).copied().unwrap_or(0);
        Self(array::from_fn(|index| match direction {
            Direction::Up => row(index + 1),
            Direction::Down => row(index.wrapping_sub(1)),
            Direction::Left => row(index) >> 1,
            Direction::Right => row(index) << 1,
        }))
    }

    fn combine(self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        Self(array::from_fn(|row| operation(self.0[row], other.0[row])))
    }
}

impl FromIterator<CellPos> for CellSet {
    fn from_iter<I: IntoIterator<Item = CellPos>>(cells: I) -> Self {
        cells.into_iter().map(Self::single).fold(Self::EMPTY, Self::bitor)
    }
}

impl Extend<CellPos> for CellSet {
    fn extend<I: IntoIterator<Item = CellPos>>(&mut self, cells: I) {
        *self = *self | cells.into_iter().collect();
    }
}

impl BitOr for CellSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.combine(other, u16::bitor)
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.combine(other, u16::bitand)
    }
}

impl Sub for CellSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, |own, other| own & !other)
    }
}
