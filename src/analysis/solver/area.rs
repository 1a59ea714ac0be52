//! A set of the cells of one dungeon room, a bit for each.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use crate::base::{Direction, Spot};
use crate::content::rooms::{ROOM_COLUMNS, ROOM_ROWS};

const _: () = assert!(ROOM_COLUMNS == u16::BITS as i32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Area([u16; ROOM_ROWS as usize]);

impl Area {
    pub const EMPTY: Self = Self([0; _]);
    pub const WHOLE: Self = Self([u16::MAX; _]);

    /// That one cell, or nothing if it is outside the room.
    pub fn of(spot: Spot) -> Self {
        let bit = 1_u16.unbounded_shl(spot.column as u32);
        Self(array::from_fn(|row| if row as i32 == spot.row { bit } else { 0 }))
    }

    pub fn contains(self, spot: Spot) -> bool {
        self.meets(Self::of(spot))
    }

    pub fn meets(self, other: Self) -> bool {
        self & other != Self::EMPTY
    }

    /// With every cell that is beside one of its own.
    pub fn grown(self) -> Self {
        Direction::ALL.into_iter().fold(self, |area, direction| area | self.shifted(direction))
    }

    /// With every cell that it is joined to through `open` ones.
    pub fn flooded(mut self, open: Self) -> Self {
        loop {
            let wider = self | (self.grown() & open);
            if wider == self {
                return self;
            }
            self = wider;
        }
    }

    /// With every cell up to `cells` away in a straight line of `open` ones.
    pub fn in_line(self, cells: i32, open: Self) -> Self {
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
        Self(array::from_fn(|at| match direction {
            Direction::Up => row(at + 1),
            Direction::Down => row(at.wrapping_sub(1)),
            Direction::Left => row(at) >> 1,
            Direction::Right => row(at) << 1,
        }))
    }

    fn merged(self, other: Self, merge: impl Fn(u16, u16) -> u16) -> Self {
        Self(array::from_fn(|row| merge(self.0[row], other.0[row])))
    }
}

impl FromIterator<Spot> for Area {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        spots.into_iter().map(Self::of).fold(Self::EMPTY, Self::bitor)
    }
}

impl BitOr for Area {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.merged(other, u16::bitor)
    }
}

impl BitAnd for Area {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.merged(other, u16::bitand)
    }
}

impl Sub for Area {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.merged(other, |own, other| own & !other)
    }
}
