//! Laying a level out at random, and finding room for an enemy that comes later.

use std::sync::Arc;

use super::enemies::Enemy;
use super::{BOARD, Block, Event, Gauntlet, Ground};
use crate::base::{Spot, Timer};
use crate::content::arcade::gauntlet::{LevelPlan, Minion};

/// Only a table that asks for more than the board holds runs out of these, and then gets less.
const TRIES: u32 = 200;
/// How far from the boss a minion may appear, in columns and rows.
const NURSERY: (i32, i32) = (8, 4);
/// The least distance from the player to a fire or the exit.
const ELBOW_ROOM: u16 = 5;

impl Gauntlet {
    pub(super) fn enter(&mut self, level: u8) {
        self.level = level;
        self.level_ticks = 0;
        self.exit = None;
        self.enemies.clear();
        self.shots.clear();
        self.ground.reset(BOARD.columns, BOARD.rows, Ground::Bare);
        self.player.spot = self.random_corner(Block::cell(Spot::default()), BOARD.grown(-2, -1));
        let data = Arc::clone(&self.data);
        match data.table.levels.get(usize::from(level) - 1) {
            Some(plan) => self.lay_out(plan),
            None => self.bring_the_boss(),
        }
        let ready = Timer::new(data.table.enemies.ready_ticks);
        self.enemies.iter_mut().for_each(|enemy| enemy.dazed = ready);
        self.events.push(Event::Arrived);
    }

    fn lay_out(&mut self, plan: &LevelPlan) {
        let cell = Block::cell(Spot::default());
        self.exit = self.find_room(cell, BOARD, ELBOW_ROOM);
        for index in 0..self.dice.between(plan.enemies.get()) {
            let kind = plan.kinds.nth(index.into());
            let enemy = Enemy::minion(kind, &self.data.table, &mut self.dice);
            let placed = self.find_room_for(enemy, BOARD);
            self.enemies.extend(placed);
        }
        for _ in 0..plan.fires.get() * self.scaling.fires.get() / 100 {
            if let Some(spot) = self.find_room(cell, BOARD, ELBOW_ROOM) {
                self.ground[spot] = Ground::Fire;
            }
        }
    }

    /// It starts in the third of the board that is farthest from the player.
    fn bring_the_boss(&mut self) {
        let boss = Enemy::boss(&self.data.table, &mut self.dice);
        let third = Block { columns: BOARD.columns / 3, ..BOARD };
        let is_left = self.player.spot.column < BOARD.middle().column;
        let corner = Spot::new(if is_left { BOARD.columns - third.columns } else { 0 }, 0);
        let corner = self.random_corner(boss.body, Block { corner, ..third });
        self.enemies.push(boss.at(corner));
    }

    pub(super) fn summon(&mut self, kind: Minion, beside: Block) {
        if self.enemies.len() < self.data.table.boss.crowd.get().into() {
            let enemy = Enemy::minion(kind, &self.data.table, &mut self.dice);
            if let Some(enemy) = self.find_room_for(enemy, beside.grown(NURSERY.0, NURSERY.1)) {
                self.hatch(enemy);
            }
        }
    }

    pub(super) fn hatch(&mut self, mut enemy: Enemy) {
        enemy.dazed = Timer::new(self.data.table.enemies.hatch_ticks);
        self.events.push(Event::Hatched(enemy.body));
        self.enemies.push(enemy);
    }

    fn find_room_for(&mut self, enemy: Enemy, within: Block) -> Option<Enemy> {
        let clearance = self.data.table.player.clearance.get();
        Some(enemy.at(self.find_room(enemy.body, within, clearance)?))
    }

    /// A corner for `shape` with a free cell all round it, so that nothing starts walled in.
    fn find_room(&mut self, shape: Block, within: Block, clearance: u16) -> Option<Spot> {
        (0..TRIES).find_map(|_| {
            let place = Block { corner: self.random_corner(shape, within), ..shape };
            let yard = place.grown(1, 1);
            let is_taken = |spot| self.ground.get(spot).is_some_and(|&it| it != Ground::Bare);
            let is_free = BOARD.holds(place)
                && place.distance_to(self.player.spot) >= clearance.into()
                && !self.exit.is_some_and(|exit| yard.contains(exit))
                && !self.enemies.iter().any(|enemy| enemy.body.overlaps(yard))
                && !yard.spots().any(is_taken);
            is_free.then_some(place.corner)
        })
    }

    fn random_corner(&mut self, shape: Block, within: Block) -> Spot {
        let mut slack = |room: i32| self.dice.below(room as u32 + 1) as i32;
        within.corner.offset(slack(within.columns - shape.columns), slack(within.rows - shape.rows))
    }
}
