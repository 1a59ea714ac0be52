//! A bullet, which flies straight until it hits or is spent.

use super::body::FINE;
use super::{Body, TANK_SIZE, Tank, TankId};
use crate::base::Direction;

const LENGTH: i32 = 15;
const BREADTH: i32 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bullet {
    pub owner: TankId,
    pub body: Body,
    pub direction: Direction,
    /// In pixels a second.
    pub speed: u16,
    /// How far it may still fly, in the units of a body's position.
    range: i32,
}

impl Bullet {
    /// Where a bullet starts: centred on the front edge of the tank that fires it.
    pub fn leaving(tank: Body, direction: Direction) -> Body {
        let size = if direction.is_horizontal() { (LENGTH, BREADTH) } else { (BREADTH, LENGTH) };
        tank.resized(size).shifted(direction, TANK_SIZE.0 / 2)
    }

    pub(super) fn fired_by(tank: &Tank, range: u16) -> Self {
        Self {
            owner: tank.id,
            body: Self::leaving(tank.body, tank.direction),
            direction: tank.direction,
            speed: tank.bullet_speed,
            range: i32::from(range) * FINE,
        }
    }

    /// Flies for a tick, and says whether it is still in the air.
    pub(super) fn fly(&mut self) -> bool {
        self.body = self.body.travelled(self.direction, self.speed.into(), 1);
        self.range -= i32::from(self.speed);
        self.range >= 0
    }
}
