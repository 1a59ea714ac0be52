//! Enemies. Each kind is an agent that reads its `Senses` and returns an `EnemyAction`.

mod boss;
mod popup;
mod snake;
mod stalker;
mod update;
mod walker;

use super::CellRect;
use super::step_timer::StepTimer;
use crate::arcade::gauntlet::data::{GauntletTable, Minion};
use crate::base::{CellPos, Direction, Rng, Timer};
use boss::Boss;
use popup::Popup;
use snake::Snake;
use stalker::Stalker;
use strum::IntoStaticStr;
use walker::Walker;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum EnemyKind {
    Walker,
    Stalker,
    Popup,
    Snake,
    Boss,
}

impl EnemyKind {
    pub(super) fn points(self, table: &GauntletTable) -> u16 {
        match self {
            Self::Walker => table.walker.points,
            Self::Stalker => table.stalker.points,
            Self::Popup => table.popup.points,
            Self::Snake => table.snake.points,
            Self::Boss => table.boss.points,
        }
    }
}

pub(super) struct Senses<'a> {
    table: &'a GauntletTable,
    body: CellRect,
    player: CellPos,
    /// Whether its speed allows a step in this tick.
    can_step: bool,
    /// Whether another enemy stands one step away.
    is_blocked: &'a dyn Fn(Direction) -> bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct EnemyAction {
    step: Option<Direction>,
    /// A second step in the same tick, for a diagonal move.
    second_step: Option<Direction>,
    /// Shoots in all four directions.
    volley: bool,
    summon: Option<Minion>,
}

pub(super) trait Behaviour {
    fn think(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> EnemyAction;

    /// Called when an obstacle stops a step in this direction.
    fn on_blocked(&mut self, _: Direction) {}
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Agent {
    Walker(Walker),
    Stalker(Stalker),
    Popup(Popup),
    Snake(Snake),
    Boss(Boss),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Enemy {
    pub agent: Agent,
    pub body: CellRect,
    pub health: u16,
    /// The enemy does nothing while this runs.
    pub stun: Timer,
    step_timer: StepTimer,
}

impl Enemy {
    pub(super) fn minion(kind: Minion, table: &GauntletTable, rng: &mut Rng) -> Self {
        let (agent, size, health) = match kind {
            Minion::Walker => (Agent::Walker(Walker::Choosing), (2, 2), table.walker.health),
            Minion::Stalker => (Agent::Stalker(Stalker::Choosing), (2, 2), table.stalker.health),
            Minion::Popup => (Agent::Popup(Popup::closed(table, rng)), (1, 1), table.popup.health),
            Minion::Snake => return Self::snake(rng.direction(), table),
        };
        Self::new(agent, size, health.get())
    }

    pub(super) fn snake(heading: Direction, table: &GauntletTable) -> Self {
        let snake = Snake { heading };
        Self::new(Agent::Snake(snake), snake.size(), table.snake.health.get())
    }

    pub(super) fn boss(table: &GauntletTable, rng: &mut Rng) -> Self {
        Self::new(Agent::Boss(Boss::new(table, rng)), Boss::SIZE, table.boss.peaceful.health.get())
    }

    fn new(agent: Agent, (columns, rows): (i32, i32), health: u16) -> Self {
        let body = CellRect { corner: CellPos::default(), columns, rows };
        Self { agent, body, health, stun: Timer::default(), step_timer: StepTimer::default() }
    }

    pub(super) fn at(self, corner: CellPos) -> Self {
        Self { body: CellRect { corner, ..self.body }, ..self }
    }

    pub fn kind(&self) -> EnemyKind {
        match self.agent {
            Agent::Walker(_) => EnemyKind::Walker,
            Agent::Stalker(_) => EnemyKind::Stalker,
            Agent::Popup(_) => EnemyKind::Popup,
            Agent::Snake(_) => EnemyKind::Snake,
            Agent::Boss(_) => EnemyKind::Boss,
        }
    }

    pub fn is_boss(&self) -> bool {
        self.kind() == EnemyKind::Boss
    }

    pub fn is_raging(&self) -> bool {
        matches!(self.agent, Agent::Boss(boss) if boss.is_raging)
    }

    /// The cells where the enemy can be hurt now.
    pub fn vulnerable_area(&self) -> Option<CellRect> {
        match self.agent {
            Agent::Popup(Popup::Closed(_)) => None,
            Agent::Snake(snake) => Some(snake.tail(self.body)),
            _ => Some(self.body),
        }
    }

    fn speed(&self, table: &GauntletTable) -> u16 {
        match self.agent {
            Agent::Walker(_) => table.walker.speed.get(),
            Agent::Stalker(_) => table.stalker.speed.get(),
            Agent::Popup(_) => 0,
            Agent::Snake(_) => table.snake.speed.get(),
            Agent::Boss(boss) => boss.phase(table).speed.get(),
        }
    }

    pub(super) fn behaviour(&mut self) -> &mut dyn Behaviour {
        match &mut self.agent {
            Agent::Walker(agent) => agent,
            Agent::Stalker(agent) => agent,
            Agent::Popup(agent) => agent,
            Agent::Snake(agent) => agent,
            Agent::Boss(agent) => agent,
        }
    }
}
