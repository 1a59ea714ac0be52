//! A tank, which never stops moving, and its bullets.

use super::Body;
use super::body::SUBPIXELS;
use crate::base::{Direction, Timer};

pub(crate) const TANK_SIZE: (i32, i32) = (31, 31);
const BULLET_SIZE: (i32, i32) = (15, 5);

/// Counts from 1 in the order that tanks are added. A field never reuses an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TankId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tank {
    pub id: TankId,
    pub body: Body,
    pub direction: Direction,
    pub health: u16,
    /// The number of hits that its bullets have made.
    pub score: u32,
    /// Both speeds are in pixels per second.
    pub speed: u16,
    pub bullet_speed: u16,
    pub reload_ticks: u16,
    pub reload: Timer,
    /// Bullets that hit it end without damage.
    pub is_shielded: bool,
}

impl Tank {
    pub(super) fn drive(&mut self) {
        self.body = self.body.travelled(self.direction, self.speed.into(), 1);
        self.reload.tick();
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bullet {
    pub owner: TankId,
    pub body: Body,
    pub direction: Direction,
    /// In pixels per second.
    pub speed: u16,
    /// The distance left to fly, in subpixels.
    range: i32,
}

impl Bullet {
    /// Where a bullet starts: centred on the front edge of the tank that fires it.
    pub fn start_body(tank: Body, direction: Direction) -> Body {
        let (length, width) = BULLET_SIZE;
        let size = if direction.is_horizontal() { (length, width) } else { (width, length) };
        tank.resized(size).shifted(direction, TANK_SIZE.0 / 2)
    }

    pub(super) fn fired_by(tank: &Tank, range: u16) -> Self {
        Self {
            owner: tank.id,
            body: Self::start_body(tank.body, tank.direction),
            direction: tank.direction,
            speed: tank.bullet_speed,
            range: i32::from(range) * SUBPIXELS,
        }
    }

    /// Moves for one tick. Returns false once the bullet is out of range.
    pub(super) fn fly(&mut self) -> bool {
        self.body = self.body.travelled(self.direction, self.speed.into(), 1);
        self.range -= i32::from(self.speed);
        self.range >= 0
    }
}
