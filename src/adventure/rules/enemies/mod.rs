//! Enemies. Each has a body, a row of `enemies.toml`, and an agent that decides what it does.

mod actions;
mod agents;
mod coast;
mod deaths;
mod movement;
mod status;
mod systems;

use self::agents::AnyAgent;
use self::coast::Coast;
use super::knockback::Knockback;
use super::{Mobility, Rules, Stage};
use crate::adventure::data::{Behaviour, EnemyKind, KindId};
use crate::base::{CellPos, Direction, Point, Rect, Timer};
pub(super) use actions::perform_actions;
pub(super) use agents::AgentEvent;
pub(crate) use agents::{AttackStage, AttackState};
pub(super) use deaths::remove_dead;
pub(crate) use status::Elite;
use status::Status;
pub(super) use status::update_statuses;
pub(super) use systems::{Enemies, EnemyId, Strength, Target, move_enemies};

/// A boss's entrance, in which it cannot hurt or be hurt.
const BOSS_APPEAR_TICKS: u16 = 100;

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
    pub max_health: u16,
    pub elite: Option<Elite>,
    /// Whether another enemy summoned it or split into it, or it is a wave's repeat.
    pub is_minion: bool,
    /// Whether a boss wave ends with its death.
    pub is_leader: bool,
    pub status: Status,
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
    coast: Coast,
}

impl Enemy {
    /// How long an enemy of this kind takes to appear.
    pub fn appear_ticks(kind: &EnemyKind, rules: &Rules) -> u16 {
        if kind.is_boss() { BOSS_APPEAR_TICKS } else { rules.tables.enemies.appear_ticks }
    }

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

    pub fn attack_state<'a>(&self, kind: &'a EnemyKind) -> Option<AttackState<'a>> {
        match &self.agent {
            AnyAgent::Attacker(attacker) => attacker.attack_state(kind),
            _ => None,
        }
    }

    /// Whether its shield stops a hit that travels in `direction`.
    pub fn blocks(&self, direction: Direction) -> bool {
        self.agent.traits().has_shield
            && self.facing() == direction.opposite()
            && self.pose() == Pose::Moving
            && !self.stun.is_running()
    }

    /// Whether its touch is safe, because it is stunned or is recovering from an attack.
    pub fn is_harmless(&self, kind: &EnemyKind) -> bool {
        let is_recovering = kind.behaviour == Behaviour::Attacker && self.pose() == Pose::Resting;
        is_recovering || self.stun.is_running()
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
    pub fn is_in_the_way(&self, pos: CellPos) -> bool {
        let is_there = self.body.goal == pos || Rect::tile(self.position()).overlaps(pos.area());
        is_there && self.mobility() == Mobility::Walk
    }

    /// Reacts to a hit from a weapon. `combat` takes the health.
    pub(super) fn flinch(&mut self, rules: &Rules) {
        self.safe = Timer::new(rules.scene().enemy_safe_ticks);
        self.notify(AgentEvent::Hit);
    }

    /// Sets its full health to a percentage of what it was, rounded to the nearest.
    pub(super) fn scale_health(&mut self, percent: u64) {
        let scaled = (u64::from(self.max_health) * percent + 50) / 100;
        self.max_health = scaled.try_into().unwrap_or(u16::MAX).max(self.max_health.min(1));
        self.health = self.health.and(Some(self.max_health));
    }

    /// Restores a percentage of its full health, and returns whether it was hurt.
    fn heal_percent(&mut self, percent: u16) -> bool {
        let Some(health) = self.health.filter(|health| (1..self.max_health).contains(health))
        else {
            return false;
        };
        let amount = (u32::from(self.max_health) * u32::from(percent)).div_ceil(100) as u16;
        self.health = Some(health.saturating_add(amount).min(self.max_health));
        true
    }

    pub(super) fn knock_back(&mut self, direction: Direction, rules: &Rules) {
        self.knockback = Some(Knockback { direction, left: rules.tables.enemies.knockback });
    }

    pub(super) fn notify(&mut self, event: AgentEvent) {
        self.stop_coasting();
        self.agent.notify(event);
    }

    /// Whether its next tick needs neither its agent nor its timers.
    #[inline(always)]
    fn is_coasting(&self) -> bool {
        let timers = [self.safe, self.deflect_cooldown, self.appearing, self.stun];
        self.coast.is_running() && timers == [Timer::default(); 4] && self.knockback.is_none()
    }

    fn stop_coasting(&mut self) {
        self.agent.skip_ticks(std::mem::take(&mut self.coast).ticks_played());
    }

    /// Returns whether they let it act.
    #[inline(always)]
    fn tick_timers(&mut self) -> bool {
        self.safe.tick();
        self.deflect_cooldown.tick();
        self.appearing.tick() & self.stun.tick()
    }

    /// Plays a tick of its knockback.
    #[inline(never)]
    fn slide_back(&mut self, stage: &Stage, rules: &Rules) {
        let Some(knockback) = self.knockback else { return };
        self.stop_coasting();
        let (mobility, body) = (self.mobility(), &mut self.body);
        let speed = rules.tables.enemies.knockback_speed;
        self.knockback = knockback.push(&mut body.position, speed, |at| stage.fits(mobility, at));
        if stage.fits(mobility, body.position) {
            body.goal = body.centre().cell_pos();
        }
    }
}
