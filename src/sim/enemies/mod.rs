//! Enemies: a body, a row of the bestiary, and an agent that decides what to do.

mod agent;
mod dragon;
mod flier;
mod grabber;
mod hermit;
mod hopper;
mod horde;
mod spitter;
mod stride;
mod thrower;
mod trap;
mod walker;

pub(crate) use agent::Pose;
pub(super) use horde::{EnemyId, Horde};

use self::agent::{Agent, Body};
use super::knock::Knock;
use super::{Mobility, Rules};
use crate::base::{Direction, Point, Rect, Spot, Timer};
use crate::content::tables::{EnemyKind, KindId};

#[derive(Clone, Debug)]
pub(crate) struct Enemy {
    pub id: EnemyId,
    pub kind: KindId,
    /// The cell that it appeared in.
    pub home: Spot,
    /// None if it cannot be killed.
    pub health: Option<u16>,
    /// Runs while it is only a puff of smoke.
    pub appearing: Timer,
    pub stun: Timer,
    /// Runs after a hit.
    pub safe: Timer,
    /// Runs after a weapon has glanced off it.
    pub(super) ringing: Timer,
    knock: Option<Knock>,
    body: Body,
    agent: Agent,
}

impl Enemy {
    /// The top-left corner of the tile that it stands on.
    pub fn position(&self) -> Point {
        self.body.position
    }

    pub fn centre(&self) -> Point {
        self.body.centre()
    }

    pub fn facing(&self) -> Direction {
        self.body.facing
    }

    /// The top-left corner of its picture, which for a large enemy overhangs its tile.
    pub fn corner(&self, kind: &EnemyKind) -> Point {
        if kind.large { self.position() - Point::pixels(8, 16) } else { self.position() }
    }

    pub fn hitbox(&self, kind: &EnemyKind) -> Rect {
        let centre = if kind.large { self.centre() - Point::pixels(0, 8) } else { self.centre() };
        Rect::centred(centre, kind.size, kind.size)
    }

    pub fn pose(&self) -> Pose {
        self.agent.pose()
    }

    pub fn state_name(&self) -> &'static str {
        self.agent.state_name()
    }

    /// Whether it can touch and be touched.
    pub fn is_present(&self) -> bool {
        !self.appearing.is_running() && !matches!(self.pose(), Pose::Hidden | Pose::Grabbing)
    }

    pub fn is_vulnerable(&self) -> bool {
        !self.safe.is_running() && !self.is_dead()
    }

    pub(super) fn is_dead(&self) -> bool {
        self.health == Some(0)
    }

    pub(super) fn grabs(&self) -> bool {
        matches!(self.agent, Agent::Grabber(_))
    }

    pub(super) fn flinches(&self) -> bool {
        matches!(self.agent, Agent::Hermit(_))
    }

    /// Whether a block pushed into `spot` would land on it.
    pub(super) fn is_in_the_way(&self, spot: Spot) -> bool {
        let is_there = self.body.goal == spot || Rect::tile(self.position()).overlaps(spot.area());
        is_there && self.agent.mobility() == Mobility::Walk
    }

    pub(super) fn hurt(&mut self, damage: u16, rules: &Rules) {
        self.health = self.health.map(|health| health.saturating_sub(damage));
        self.safe = Timer::new(rules.scene().enemy_safe_ticks);
        if let Agent::Hermit(hermit) = &mut self.agent {
            hermit.provoke();
        }
    }

    pub(super) fn knock_back(&mut self, direction: Direction, rules: &Rules) {
        self.knock = Some(Knock { direction, left: rules.tables.enemies.knockback });
    }

    pub(super) fn close_fist(&mut self) {
        if let Agent::Grabber(grabber) = &mut self.agent {
            grabber.close();
        }
    }

    pub(super) fn catch(&mut self) {
        if let Agent::Thrower(thrower) = &mut self.agent {
            thrower.catch();
        }
    }
}
