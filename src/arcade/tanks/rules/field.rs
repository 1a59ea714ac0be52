//! The tanks and bullets on one field: the rules that single player and the server share.

use super::{Body, Bullet, TANK_SIZE, Tank, TankId};
use crate::arcade::tanks::data::TankRules;
use crate::base::{Direction, Rng, Timer};

/// How many random positions are tried before the one with the most space is used.
const MAX_ATTEMPTS: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Impact {
    /// The destination lost 1 health. The source, if it is still on the field, gained a point.
    Hit { source: TankId, destination: TankId, bullet: Body },
    /// A bullet hit a shielded tank.
    Deflected { bullet: Body },
    /// The tank has no health left and was removed. Its bullets keep flying.
    Destroyed(Tank),
}

/// Tanks pass through other tanks, and bullets pass through other bullets.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    rules: TankRules,
    tanks: Vec<Tank>,
    bullets: Vec<Bullet>,
    last_id: u32,
}

impl Field {
    pub fn new(rules: TankRules) -> Self {
        Self { rules, tanks: Vec::new(), bullets: Vec::new(), last_id: 0 }
    }

    /// In the order that they were added.
    pub fn tanks(&self) -> &[Tank] {
        &self.tanks
    }

    pub fn bullets(&self) -> &[Bullet] {
        &self.bullets
    }

    pub fn tank(&self, id: TankId) -> Option<&Tank> {
        self.tanks.iter().find(|tank| tank.id == id)
    }

    pub(crate) fn tank_mut(&mut self, id: TankId) -> Option<&mut Tank> {
        self.tanks.iter_mut().find(|tank| tank.id == id)
    }

    /// Adds a tank at a random position, away from every tank and bullet.
    #[cfg(native)]
    pub fn place(&mut self, rng: &mut Rng) -> TankId {
        let body = find_free_space(TANK_SIZE, rng, |body| self.spare_room(body));
        self.add(body.corner(), rng.direction()).id
    }

    /// Adds a tank with its top-left corner at a pixel.
    pub fn add(&mut self, corner: (i32, i32), direction: Direction) -> &mut Tank {
        self.last_id += 1;
        let index = self.tanks.len();
        self.tanks.push(Tank {
            id: TankId(self.last_id),
            body: Body::new(corner, TANK_SIZE),
            direction,
            health: self.rules.health,
            score: 0,
            speed: self.rules.tank_speed,
            bullet_speed: self.rules.bullet_speed,
            reload_ticks: self.rules.reload_ticks,
            reload: Timer::default(),
            is_shielded: false,
        });
        &mut self.tanks[index]
    }

    /// The tank's bullets keep flying.
    pub fn remove(&mut self, id: TankId) -> Option<Tank> {
        let index = self.tanks.iter().position(|tank| tank.id == id)?;
        Some(self.tanks.remove(index))
    }

    pub fn turn(&mut self, id: TankId, direction: Direction) {
        if let Some(tank) = self.tank_mut(id) {
            tank.direction = direction;
        }
    }

    /// Fires unless the tank is reloading. Returns whether it fired.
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

    /// Plays one tick, and adds what the bullets did to `impacts`. All hits are counted before any
    /// tank is removed, so two tanks that destroy each other both score.
    pub fn step(&mut self, impacts: &mut Vec<Impact>) {
        let tanks = &mut self.tanks;
        for tank in tanks.iter_mut() {
            tank.drive();
        }
        self.bullets.retain_mut(|bullet| {
            if !bullet.fly() {
                return false;
            }
            let Some(impact) = resolve_hit(bullet, tanks) else { return true };
            impacts.push(impact);
            false
        });
        impacts.extend(tanks.extract_if(.., |tank| tank.health == 0).map(Impact::Destroyed));
    }

    /// The gap in pixels from `body` to the nearest tank or bullet, minus the required clearance.
    pub(super) fn spare_room(&self, body: Body) -> i32 {
        let tanks = self.tanks.iter().map(|tank| tank.body);
        let others = tanks.chain(self.bullets.iter().map(|bullet| bullet.body));
        others.map(|other| body.gap(other) - i32::from(self.rules.clearance)).min().unwrap_or(0)
    }

    /// Sets the speed of a tank and its flying bullets to a percentage of the normal speed.
    pub(super) fn set_speed(&mut self, id: TankId, percentage: u16) {
        let tank_speed = percent(self.rules.tank_speed, percentage);
        let bullet_speed = percent(self.rules.bullet_speed, percentage);
        if let Some(tank) = self.tank_mut(id) {
            (tank.speed, tank.bullet_speed) = (tank_speed, bullet_speed);
        }
        for bullet in self.bullets.iter_mut().filter(|bullet| bullet.owner == id) {
            bullet.speed = bullet_speed;
        }
    }

    pub(super) fn retain_bullets(&mut self, keep: impl FnMut(&Bullet) -> bool) {
        self.bullets.retain(keep);
    }
}

pub(super) fn percent(number: u16, percentage: u16) -> u16 {
    u16::try_from(u32::from(number) * u32::from(percentage) / 100).unwrap_or(u16::MAX)
}

/// A random position whose `spare_room` is not negative, or else the best one that was tried.
pub(super) fn find_free_space(
    size: (i32, i32),
    rng: &mut Rng,
    spare_room: impl Fn(Body) -> i32,
) -> Body {
    let mut attempt = || {
        let body = Body::random(size, rng);
        (spare_room(body), body)
    };
    let mut best = attempt();
    for _ in 1..MAX_ATTEMPTS {
        if best.0 >= 0 {
            break;
        }
        best = std::cmp::max_by_key(best, attempt(), |(room, _)| *room);
    }
    best.1
}

fn resolve_hit(bullet: &Bullet, tanks: &mut [Tank]) -> Option<Impact> {
    let source = bullet.owner;
    let is_hit = |tank: &Tank| tank.id != source && tank.body.overlaps(bullet.body);
    let target = tanks.iter_mut().find(|tank| tank.health > 0 && is_hit(tank))?;
    if target.is_shielded {
        return Some(Impact::Deflected { bullet: bullet.body });
    }
    target.health -= 1;
    let destination = target.id;
    if let Some(owner) = tanks.iter_mut().find(|tank| tank.id == source) {
        owner.score += 1;
    }
    Some(Impact::Hit { source, destination, bullet: bullet.body })
}
