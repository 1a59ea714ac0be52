//! A tank, which never stops.

use super::Body;
use crate::base::{Direction, Timer};

pub(crate) const TANK_SIZE: (i32, i32) = (31, 31);

/// Counts from 1 in order of arrival, and is never used twice on one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TankId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tank {
    pub id: TankId,
    pub body: Body,
    pub direction: Direction,
    pub health: u16,
    /// Hits made.
    pub score: u32,
    /// In pixels a second, as is the speed of every bullet that it has in the air.
    pub speed: u16,
    pub bullet_speed: u16,
    pub reload_ticks: u16,
    pub reload: Timer,
    /// Bullets burst on it and do no harm.
    pub shielded: bool,
}

impl Tank {
    pub(super) fn drive(&mut self) {
        self.body = self.body.travelled(self.direction, self.speed.into(), 1);
        self.reload.tick();
    }
}
