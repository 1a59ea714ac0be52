//! The tanks and bullets on one field: the rules that single player and the server share.

use super::{Body, Bullet, TANK_SIZE, Tank, TankId};
use crate::base::{Dice, Direction, Timer};
use crate::content::arcade::tanks::TankRules;

/// How many places are tried for something new before the roomiest of them is taken.
const TRIES: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Strike {
    /// The destination lost 1 health. The source, if it is still on the field, gained a point.
    Hit { source: TankId, destination: TankId, bullet: Body },
    /// A bullet burst on a shielded tank.
    Glanced { bullet: Body },
    /// The tank had no health left and is off the field. Its bullets fly on.
    Destroyed(Tank),
}

/// Tanks drive through one another, and so do bullets.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    rules: TankRules,
    tanks: Vec<Tank>,
    bullets: Vec<Bullet>,
    arrivals: u32,
}

impl Field {
    pub fn new(rules: TankRules) -> Self {
        Self { rules, tanks: Vec::new(), bullets: Vec::new(), arrivals: 0 }
    }

    /// In order of arrival.
    pub fn tanks(&self) -> &[Tank] {
        &self.tanks
    }

    pub fn bullets(&self) -> &[Bullet] {
        &self.bullets
    }

    pub fn tank(&self, id: TankId) -> Option<&Tank> {
        self.tanks.iter().find(|tank| tank.id == id)
    }

    pub(super) fn tank_mut(&mut self, id: TankId) -> Option<&mut Tank> {
        self.tanks.iter_mut().find(|tank| tank.id == id)
    }

    /// Adds a tank at random, clear of every tank and bullet.
    pub fn place(&mut self, dice: &mut Dice) -> TankId {
        let body = roomy_place(TANK_SIZE, dice, |body| self.spare_room(body));
        self.add(body.corner(), dice.direction()).id
    }

    /// Adds a tank with its top-left corner at a pixel.
    pub fn add(&mut self, corner: (i32, i32), direction: Direction) -> &mut Tank {
        self.arrivals += 1;
        let index = self.tanks.len();
        self.tanks.push(Tank {
            id: TankId(self.arrivals),
            body: Body::new(corner, TANK_SIZE),
            direction,
            health: self.rules.health,
            score: 0,
            speed: self.rules.tank_speed,
            bullet_speed: self.rules.bullet_speed,
            reload_ticks: self.rules.reload_ticks,
            reload: Timer::default(),
            shielded: false,
        });
        &mut self.tanks[index]
    }

    /// Takes a tank off the field. Its bullets fly on.
    pub fn remove(&mut self, id: TankId) -> Option<Tank> {
        let index = self.tanks.iter().position(|tank| tank.id == id)?;
        Some(self.tanks.remove(index))
    }

    pub fn turn(&mut self, id: TankId, direction: Direction) {
        if let Some(tank) = self.tank_mut(id) {
            tank.direction = direction;
        }
    }

    /// Fires unless the tank is reloading, and says whether it did.
    pub fn fire(&mut self, id: TankId) -> bool {
        let range = self.rules.bullet_range;
        let Some(tank) = self.tank_mut(id).filter(|tank| !tank.reload.is_running()) else {
            return false;
        };
        tank.reload = Timer::new(tank.reload_ticks);
        let bullet = Bullet::fired_by(tank, range);
        self.bullets.push(bullet);
        true
    }

    /// One tick. What the bullets did is added to `strikes`, the hits before the wrecks, so two
    /// tanks that destroy each other both score.
    pub fn step(&mut self, strikes: &mut Vec<Strike>) {
        self.tanks.iter_mut().for_each(Tank::drive);
        let tanks = &mut self.tanks;
        self.bullets.retain_mut(|bullet| {
            if !bullet.fly() {
                return false;
            }
            let strike = strike(bullet, tanks);
            let has_missed = strike.is_none();
            strikes.extend(strike);
            has_missed
        });
        strikes.extend(tanks.extract_if(.., |tank| tank.health == 0).map(Strike::Destroyed));
    }

    /// By how many pixels a new tank there would be farther from everything than it needs to be.
    pub(super) fn spare_room(&self, body: Body) -> i32 {
        let tanks = self.tanks.iter().map(|tank| tank.body);
        let others = tanks.chain(self.bullets.iter().map(|bullet| bullet.body));
        others.map(|other| body.gap(other) - i32::from(self.rules.clearance)).min().unwrap_or(0)
    }

    /// Gives a tank, and the bullets that it has in the air, a percentage of the usual speeds.
    pub(super) fn set_pace(&mut self, id: TankId, pace: u16) {
        let scaled = |speed| percent(speed, pace);
        let speeds = (scaled(self.rules.tank_speed), scaled(self.rules.bullet_speed));
        if let Some(tank) = self.tank_mut(id) {
            (tank.speed, tank.bullet_speed) = speeds;
        }
        for bullet in self.bullets.iter_mut().filter(|bullet| bullet.owner == id) {
            bullet.speed = speeds.1;
        }
    }

    pub(super) fn retain_bullets(&mut self, keep: impl FnMut(&Bullet) -> bool) {
        self.bullets.retain(keep);
    }
}

pub(super) fn percent(number: u16, percentage: u16) -> u16 {
    u16::try_from(u32::from(number) * u32::from(percentage) / 100).unwrap_or(u16::MAX)
}

/// A random place whose `spare_room` is not negative, or else the best that was tried.
pub(super) fn roomy_place(
    size: (i32, i32),
    dice: &mut Dice,
    spare_room: impl Fn(Body) -> i32,
) -> Body {
    let mut attempt = || {
        let body = Body::anywhere(size, dice);
        (spare_room(body), body)
    };
    let mut best = attempt();
    for _ in 1..TRIES {
        if best.0 >= 0 {
            break;
        }
        best = std::cmp::max_by_key(best, attempt(), |(room, _)| *room);
    }
    best.1
}

fn strike(bullet: &Bullet, tanks: &mut [Tank]) -> Option<Strike> {
    let source = bullet.owner;
    let is_struck = |tank: &Tank| tank.id != source && tank.body.overlaps(bullet.body);
    let target = tanks.iter_mut().find(|tank| tank.health > 0 && is_struck(tank))?;
    if target.shielded {
        return Some(Strike::Glanced { bullet: bullet.body });
    }
    target.health -= 1;
    let destination = target.id;
    if let Some(owner) = tanks.iter_mut().find(|tank| tank.id == source) {
        owner.score += 1;
    }
    Some(Strike::Hit { source, destination, bullet: bullet.body })
}
