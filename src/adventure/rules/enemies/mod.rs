//! Enemies. Each has a body, a row of `enemies.toml`, and an agent that decides what it does.

mod agents;
mod movement;
mod systems;

use self::agents::AnyAgent;
use super::knockback::Knockback;
use super::{Mobility, Rules, Stage};
use crate::adventure::data::{EnemyKind, KindId};
use crate::base::{CellPos, Direction, Point, Rect, Timer};
pub(super) use agents::AgentEvent;
pub(super) use systems::{Enemies, EnemyId, Target, move_enemies, perform_actions, remove_dead};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Body {
    position: Point,
    facing: Direction,
    /// The cell that it is heading for or standing in.
    goal: CellPos,
}

impl Body {
    fn centre(self) -> Point {
        self.position + Point::HALF_TILE
    }

    fn has_arrived(self) -> bool {
        self.position == self.goal.corner()
    }
}

/// The visible part of an agent's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    Moving,
    Resting,
    WindingUp,
    /// Partly inside a wall.
    Emerging,
    Grabbing,
    Flinching,
    Hidden,
}

#[derive(Clone, Debug)]
pub(crate) struct Enemy {
    pub id: EnemyId,
    pub kind: KindId,
    /// The cell that it appeared in.
    pub home: CellPos,
    /// None if it cannot be killed.
    pub health: Option<u16>,
    /// Runs while it is only a puff of smoke.
    pub appearing: Timer,
    pub stun: Timer,
    /// Runs after a hit, while it cannot be hurt again.
    pub safe: Timer,
    /// Runs after it has deflected a weapon.
    pub(super) deflect_cooldown: Timer,
    knockback: Option<Knockback>,
    body: Body,
    agent: AnyAgent,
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
        self.agent.traits().grabs
    }

    pub(super) fn flinches(&self) -> bool {
        self.agent.traits().flinches
    }

    fn mobility(&self) -> Mobility {
        self.agent.traits().mobility
    }

    /// Whether a block pushed into `pos` would land on it.
    pub(super) fn is_in_the_way(&self, pos: CellPos) -> bool {
        let is_there = self.body.goal == pos || Rect::tile(self.position()).overlaps(pos.area());
        is_there && self.mobility() == Mobility::Walk
    }

    pub(super) fn hurt(&mut self, damage: u16, rules: &Rules) {
        self.health = self.health.map(|health| health.saturating_sub(damage));
        self.safe = Timer::new(rules.scene().enemy_safe_ticks);
        self.notify(AgentEvent::Hit);
    }

    pub(super) fn knock_back(&mut self, direction: Direction, rules: &Rules) {
        self.knockback = Some(Knockback { direction, left: rules.tables.enemies.knockback });
    }

    pub(super) fn notify(&mut self, event: AgentEvent) {
        self.agent.notify(event);
    }

    /// Runs its timers and any knockback, and returns whether it can act.
    #[inline(always)]
    fn recover(&mut self, stage: &Stage, rules: &Rules) -> bool {
        self.safe.tick();
        self.deflect_cooldown.tick();
        let can_act = self.appearing.tick() & self.stun.tick();
        let Some(knockback) = self.knockback else { return can_act };
        let (mobility, body) = (self.mobility(), &mut self.body);
        let speed = rules.tables.enemies.knockback_speed;
        self.knockback = knockback.push(&mut body.position, speed, |at| stage.fits(mobility, at));
        if stage.fits(mobility, body.position) {
            body.goal = body.centre().cell_pos();
        }
        false
    }
}
