//! The rules of Gauntlet: five levels of enemies and a boss, on a board of character cells.

mod board;
mod damage;
mod enemies;
mod event;
mod level;
mod movement;
mod player;
mod shots;
mod simulation;
mod step_timer;

use std::sync::Arc;

use super::data::{GauntletData, GauntletScaling};
use crate::base::{CellPos, Grid, Input, Mode, Outcome, Rng, Setup, Ticks};
pub(crate) use board::{BOARD, CELL_HEIGHT, CELL_WIDTH, CellRect, Ground, ROW_DISTANCE};
pub(crate) use enemies::{Enemy, EnemyKind};
pub(crate) use event::Event;
use movement::Mover;
use player::Player;
pub(crate) use shots::{Shot, Team};

#[derive(Clone, Debug)]
pub(crate) struct Gauntlet {
    pub level: u8,
    pub player: Player,
    /// On the last level, the boss is the first enemy.
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    pub ground: Grid<Ground>,
    /// The boss's level has no exit.
    pub exit: Option<CellPos>,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    pub ticks: Ticks,
    pub level_ticks: Ticks,
    pub data: Arc<GauntletData>,
    scaling: GauntletScaling,
    is_invincible: bool,
    rng: Rng,
    outcome: Outcome,
    score: u32,
    kills: u32,
}

impl Gauntlet {
    pub const LEVELS: u8 = crate::base::Mode::GAUNTLET_LEVELS;

    pub fn new(data: Arc<GauntletData>, setup: &Setup) -> Self {
        let health = setup.hearts.map_or(data.table.player.health.get(), u16::from);
        let mut game = Self {
            level: 1,
            player: Player::new(health),
            enemies: Vec::new(),
            shots: Vec::new(),
            ground: Grid::from_fn(BOARD.columns, BOARD.rows, |_| Ground::Empty),
            exit: None,
            events: Vec::new(),
            ticks: 0,
            level_ticks: 0,
            scaling: data.table.difficulty[setup.difficulty],
            is_invincible: setup.invincible,
            rng: Rng::new(setup.play_seed(Mode::Gauntlet)),
            outcome: Outcome::Running,
            score: 0,
            kills: 0,
            data,
        };
        game.start_level(setup.level.unwrap_or(1));
        game
    }

    fn tick(&mut self, input: Input) {
        self.events.clear();
        self.ticks += 1;
        self.level_ticks += 1;
        let was_open = self.is_exit_open();
        self.move_player(input);
        self.move_enemies();
        self.move_shots();
        self.remove_dead();
        let Some(exit) = self.exit else { return };
        if self.is_exit_open() && !was_open {
            self.events.push(Event::ExitOpened(exit));
        }
        if self.is_exit_open() && self.player.pos == exit && self.outcome == Outcome::Running {
            self.start_level(self.level + 1);
        }
    }

    fn move_player(&mut self, input: Input) {
        self.player.safe.tick();
        if let Some(direction) = self.player.next_step(input, &self.data.table) {
            self.walk(Mover::Player, direction);
        }
        if let Some(direction) = self.player.next_shot(input, &self.data.table) {
            self.shoot(Team::Player, self.player.pos, direction);
            self.events.push(Event::Fired(Team::Player));
        }
    }

    pub fn is_exit_open(&self) -> bool {
        self.enemies.is_empty()
    }

    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.first().filter(|enemy| enemy.is_boss())
    }

    /// The index of the enemy on a cell. A minion is chosen over the boss if both are there.
    pub fn enemy_at(&self, pos: CellPos) -> Option<usize> {
        self.enemies.iter().rposition(|enemy| enemy.body.contains(pos))
    }
}

#[cfg(test)]
mod tests;
