//! Enemies. Each kind is an agent that reads its `Senses` and returns an `EnemyAction`.

mod boss;
mod popup;
mod snake;
mod stalker;
mod update;
mod walker;

use boss::Boss;
use popup::Popup;
use snake::Snake;
use stalker::Stalker;
use strum::IntoStaticStr;
use walker::Walker;

use super::Block;
use super::step_timer::StepTimer;
use crate::base::{Dice, Direction, Spot, Timer};
use crate::content::arcade::gauntlet::{GauntletTable, Minion};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Kind {
    Walker,
    Stalker,
    Popup,
    Snake,
    Boss,
}

impl Kind {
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
    body: Block,
    player: Spot,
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
    fn think(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> EnemyAction;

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
    pub body: Block,
    pub health: u16,
    /// The enemy does nothing while this runs.
    pub stun: Timer,
    step_timer: StepTimer,
}

impl Enemy {
    pub(super) fn minion(kind: Minion, table: &GauntletTable, dice: &mut Dice) -> Self {
        let (agent, size, health) = match kind {
            Minion::Walker => (Agent::Walker(Walker::Choosing), (2, 2), table.walker.health),
            Minion::Stalker => (Agent::Stalker(Stalker::Choosing), (2, 2), table.stalker.health),
            Minion::Popup => (Agent::Popup(Popup::closed(table, dice)), (1, 1), table.popup.health),
            Minion::Snake => return Self::snake(dice.direction(), table),
        };
        Self::new(agent, size, health.get())
    }

    pub(super) fn snake(heading: Direction, table: &GauntletTable) -> Self {
        let snake = Snake { heading };
        Self::new(Agent::Snake(snake), snake.size(), table.snake.health.get())
    }

    pub(super) fn boss(table: &GauntletTable, dice: &mut Dice) -> Self {
        Self::new(Agent::Boss(Boss::new(table, dice)), Boss::SIZE, table.boss.peaceful.health.get())
    }

    fn new(agent: Agent, (columns, rows): (i32, i32), health: u16) -> Self {
        let body = Block { corner: Spot::default(), columns, rows };
        Self { agent, body, health, stun: Timer::default(), step_timer: StepTimer::default() }
    }

    pub(super) fn at(self, corner: Spot) -> Self {
        Self { body: Block { corner, ..self.body }, ..self }
    }

    pub fn kind(&self) -> Kind {
        match self.agent {
            Agent::Walker(_) => Kind::Walker,
            Agent::Stalker(_) => Kind::Stalker,
            Agent::Popup(_) => Kind::Popup,
            Agent::Snake(_) => Kind::Snake,
            Agent::Boss(_) => Kind::Boss,
        }
    }

    pub fn is_boss(&self) -> bool {
        self.kind() == Kind::Boss
    }

    pub fn is_raging(&self) -> bool {
        matches!(self.agent, Agent::Boss(boss) if boss.is_raging)
    }

    /// The cells where the enemy can be hurt now.
    pub fn soft_part(&self) -> Option<Block> {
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
