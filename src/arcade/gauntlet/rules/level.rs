//! Generates a random level, and finds free space for enemies that spawn later.

use std::sync::Arc;

use super::{BOARD, CellRect, Enemy, Event, Gauntlet, Ground};
use crate::arcade::gauntlet::data::{LevelConfig, Minion};
use crate::base::{CellPos, Timer};

/// Attempts to place one thing. They run out only on a full board, and the thing is then left out.
const MAX_ATTEMPTS: u32 = 200;
/// How far from the boss a minion may appear, in columns and rows.
const SUMMON_RANGE: (i32, i32) = (8, 4);
/// The minimum distance from the player to a fire or the exit.
const MIN_PLAYER_DISTANCE: u16 = 5;

impl Gauntlet {
    pub(super) fn start_level(&mut self, level: u8) {
        self.level = level;
        self.level_ticks = 0;
        self.exit = None;
        self.enemies.clear();
        self.shots.clear();
        self.ground.reset(BOARD.columns, BOARD.rows, Ground::Empty);
        self.player.pos =
            self.random_corner(CellRect::cell(CellPos::default()), BOARD.grown(-2, -1));
        let data = Arc::clone(&self.data);
        match data.table.levels.get(usize::from(level) - 1) {
            Some(config) => self.generate_level(config),
            None => self.spawn_boss(),
        }
        for enemy in &mut self.enemies {
            enemy.stun = Timer::new(data.table.enemies.ready_ticks);
        }
        self.events.push(Event::LevelStarted);
    }

    fn generate_level(&mut self, config: &LevelConfig) {
        let cell = CellRect::cell(CellPos::default());
        self.exit = self.find_free_corner(cell, BOARD, MIN_PLAYER_DISTANCE);
        for index in 0..self.rng.between(config.enemies.get()) {
            let kind = config.kinds.nth(index.into());
            let enemy = Enemy::minion(kind, &self.data.table, &mut self.rng);
            if let Some(enemy) = self.place_enemy(enemy, BOARD) {
                self.enemies.push(enemy);
            }
        }
        for _ in 0..config.fires.get() * self.scaling.fires.get() / 100 {
            if let Some(pos) = self.find_free_corner(cell, BOARD, MIN_PLAYER_DISTANCE) {
                self.ground[pos] = Ground::Fire;
            }
        }
    }

    /// The boss starts in the third of the board that is farthest from the player.
    fn spawn_boss(&mut self) {
        let boss = Enemy::boss(&self.data.table, &mut self.rng);
        let third = CellRect { columns: BOARD.columns / 3, ..BOARD };
        let is_left = self.player.pos.column < BOARD.centre().column;
        let corner = CellPos::new(if is_left { BOARD.columns - third.columns } else { 0 }, 0);
        let corner = self.random_corner(boss.body, CellRect { corner, ..third });
        self.enemies.push(boss.at(corner));
    }

    pub(super) fn summon(&mut self, kind: Minion, beside: CellRect) {
        if self.enemies.len() < self.data.table.boss.max_enemies.get().into() {
            let enemy = Enemy::minion(kind, &self.data.table, &mut self.rng);
            let within = beside.grown(SUMMON_RANGE.0, SUMMON_RANGE.1);
            if let Some(enemy) = self.place_enemy(enemy, within) {
                self.spawn(enemy);
            }
        }
    }

    pub(super) fn spawn(&mut self, mut enemy: Enemy) {
        enemy.stun = Timer::new(self.data.table.enemies.spawn_ticks);
        self.events.push(Event::EnemySpawned(enemy.body));
        self.enemies.push(enemy);
    }

    fn place_enemy(&mut self, enemy: Enemy, within: CellRect) -> Option<Enemy> {
        let clearance = self.data.table.player.clearance.get();
        Some(enemy.at(self.find_free_corner(enemy.body, within, clearance)?))
    }

    /// Finds a corner for `shape` with a free cell on every side, so that nothing starts trapped.
    fn find_free_corner(
        &mut self,
        shape: CellRect,
        within: CellRect,
        clearance: u16,
    ) -> Option<CellPos> {
        (0..MAX_ATTEMPTS).find_map(|_| {
            let area = CellRect { corner: self.random_corner(shape, within), ..shape };
            let with_margin = area.grown(1, 1);
            let is_taken = |pos| self.ground.get(pos).is_some_and(|&it| it != Ground::Empty);
            let is_free = BOARD.contains_rect(area)
                && area.distance_to(self.player.pos) >= clearance.into()
                && !self.exit.is_some_and(|exit| with_margin.contains(exit))
                && !self.enemies.iter().any(|enemy| enemy.body.overlaps(with_margin))
                && !with_margin.cell_positions().any(is_taken);
            is_free.then_some(area.corner)
        })
    }

    fn random_corner(&mut self, shape: CellRect, within: CellRect) -> CellPos {
        let mut up_to = |max: i32| self.rng.below(max as u32 + 1) as i32;
        within.corner.offset(up_to(within.columns - shape.columns), up_to(within.rows - shape.rows))
    }
}
