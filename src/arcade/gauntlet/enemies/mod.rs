//! Enemies. Each kind is an agent that reads its senses and returns what it means to do.

mod boss;
mod popup;
mod snake;
mod stalker;
mod turn;
mod walker;

use boss::Boss;
use popup::Popup;
use snake::Snake;
use stalker::Stalker;
use strum::IntoStaticStr;
use walker::Walker;

use super::Block;
use super::pace::Pace;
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

struct Senses<'a> {
    table: &'a GauntletTable,
    body: Block,
    player: Spot,
    /// Whether its pace allows a step in this tick.
    may_step: bool,
    /// Whether another enemy stands one step away.
    is_barred: &'a dyn Fn(Direction) -> bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Intent {
    step: Option<Direction>,
    /// A second step in the same tick, which makes a diagonal of the first.
    veer: Option<Direction>,
    /// Shoot all four ways.
    volley: bool,
    summon: Option<Minion>,
}

trait Mind {
    fn think(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent;

    /// Something has stopped it from going this way.
    fn rebuff(&mut self, _: Direction) {}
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
    /// It does nothing while this runs.
    pub dazed: Timer,
    pace: Pace,
}

impl Enemy {
    pub(super) fn minion(kind: Minion, table: &GauntletTable, dice: &mut Dice) -> Self {
        match kind {
            Minion::Walker => {
                Self::new(Agent::Walker(Walker::Choosing), (2, 2), table.walker.health.get())
            }
            Minion::Stalker => {
                Self::new(Agent::Stalker(Stalker::Seeking), (2, 2), table.stalker.health.get())
            }
            Minion::Popup => Self::new(
                Agent::Popup(Popup::closed(table, dice)),
                (1, 1),
                table.popup.health.get(),
            ),
            Minion::Snake => Self::snake(dice.direction(), table),
        }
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
        Self { agent, body, health, dazed: Timer::default(), pace: Pace::default() }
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
        matches!(self.agent, Agent::Boss(boss) if boss.is_raging())
    }

    /// The cells where it can be hurt just now.
    pub fn soft_part(&self) -> Option<Block> {
        match self.agent {
            Agent::Popup(Popup::Closed(_)) => None,
            Agent::Snake(snake) => Some(snake.tail(self.body)),
            _ => Some(self.body),
        }
    }

    pub(super) fn rebuff(&mut self, direction: Direction) {
        self.mind().rebuff(direction);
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

    fn mind(&mut self) -> &mut dyn Mind {
        match &mut self.agent {
            Agent::Walker(mind) => mind,
            Agent::Stalker(mind) => mind,
            Agent::Popup(mind) => mind,
            Agent::Snake(mind) => mind,
            Agent::Boss(mind) => mind,
        }
    }
}
