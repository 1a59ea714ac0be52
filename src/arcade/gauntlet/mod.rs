//! Gauntlet: five rooms of enemies and a boss, on a board of character cells.

mod board;
mod enemies;
mod event;
mod harm;
mod level;
mod moves;
mod pace;
mod player;
mod rulebook;
mod shots;

use std::sync::Arc;

pub(crate) use board::{BOARD, Block, CELL, Ground, ROW};
pub(crate) use enemies::{Enemy, Kind};
pub(crate) use event::Event;
use moves::Mover;
use player::Player;
pub(crate) use shots::{Shot, Side};

use crate::base::{Dice, Grid, Input, Outcome, Setup, Spot, Ticks};
use crate::content::arcade::gauntlet::{GauntletData, GauntletScaling, GauntletTable};

#[derive(Clone, Debug)]
pub(crate) struct Gauntlet {
    pub level: u8,
    pub player: Player,
    /// Where there is a boss, it is the first.
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    pub ground: Grid<Ground>,
    /// The boss's level has none.
    pub exit: Option<Spot>,
    /// Of the latest tick.
    pub events: Vec<Event>,
    pub ticks: Ticks,
    pub level_ticks: Ticks,
    data: Arc<GauntletData>,
    scaling: GauntletScaling,
    is_invincible: bool,
    dice: Dice,
    outcome: Outcome,
    score: u32,
    kills: u32,
}

impl Gauntlet {
    pub const LEVELS: u8 = crate::base::Mode::Gauntlet.info().levels;

    pub fn new(data: Arc<GauntletData>, setup: &Setup) -> Self {
        let health = setup.hearts.map_or(data.table.player.health.get(), u16::from);
        let mut game = Self {
            level: 1,
            player: Player::new(health),
            enemies: Vec::new(),
            shots: Vec::new(),
            ground: Grid::from_fn(BOARD.columns, BOARD.rows, |_| Ground::Bare),
            exit: None,
            events: Vec::new(),
            ticks: 0,
            level_ticks: 0,
            scaling: data.table.scaling(setup.difficulty),
            is_invincible: setup.invincible,
            dice: Dice::new(setup.seed),
            outcome: Outcome::Running,
            score: 0,
            kills: 0,
            data,
        };
        game.enter(setup.level.unwrap_or(1));
        game
    }

    fn tick(&mut self, input: Input) {
        self.events.clear();
        self.ticks += 1;
        self.level_ticks += 1;
        let was_open = self.is_exit_open();
        self.move_player(input);
        self.move_enemies();
        self.fly_shots();
        self.bury_the_dead();
        if let Some(exit) = self.exit.filter(|_| self.is_exit_open()) {
            self.events.extend((!was_open).then_some(Event::ExitOpened(exit)));
            if self.player.spot == exit && self.outcome == Outcome::Running {
                self.enter(self.level + 1);
            }
        }
    }

    fn move_player(&mut self, input: Input) {
        self.player.safe.tick();
        if let Some(direction) = self.player.stride(input, &self.data.table) {
            self.walk(Mover::Player, direction);
        }
        if let Some(direction) = self.player.trigger(input, &self.data.table) {
            self.shoot(Side::Player, self.player.spot, direction);
            self.events.push(Event::Fired(Side::Player));
        }
    }

    pub fn table(&self) -> &GauntletTable {
        &self.data.table
    }

    pub fn is_exit_open(&self) -> bool {
        self.enemies.is_empty()
    }

    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.first().filter(|enemy| enemy.is_boss())
    }

    /// The one that shows there: a minion, if it shares the cell with the boss.
    pub fn enemy_at(&self, spot: Spot) -> Option<usize> {
        self.enemies.iter().rposition(|enemy| enemy.body.contains(spot))
    }
}

#[cfg(test)]
mod tests;
