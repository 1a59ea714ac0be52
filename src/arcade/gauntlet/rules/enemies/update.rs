//! Updates the enemies: asks each agent for an action, and performs it.

use super::{EnemyAction, Senses};
use crate::arcade::gauntlet::rules::movement::Mover;
use crate::arcade::gauntlet::rules::{Event, Gauntlet, Team};
use crate::base::Direction;

impl Gauntlet {
    pub(in crate::arcade::gauntlet::rules) fn move_enemies(&mut self) {
        for index in 0..self.enemies.len() {
            if self.enemies[index].stun.tick() {
                let action = self.choose_action(index);
                self.perform(index, action);
            }
        }
    }

    fn choose_action(&mut self, index: usize) -> EnemyAction {
        // These are copies, because `senses` borrows the whole game.
        let (mut enemy, mut rng) = (self.enemies[index], self.rng.clone());
        let (table, body) = (&self.data.table, enemy.body);
        let senses = Senses {
            table,
            body,
            player: self.player.pos,
            can_step: enemy.step_timer.tick(enemy.speed(table), self.scaling.speed.get()),
            is_blocked: &|direction| self.blocking_enemy(index, body.next(direction)).is_some(),
        };
        let action = enemy.behaviour().think(&senses, &mut rng);
        if let Some(direction) = action.step {
            enemy.step_timer.step(direction);
        }
        self.enemies[index] = enemy;
        self.rng = rng;
        action
    }

    fn perform(&mut self, index: usize, action: EnemyAction) {
        for direction in [action.step, action.second_step].into_iter().flatten() {
            if !self.walk(Mover::Enemy(index), direction) {
                self.enemies[index].behaviour().on_blocked(direction);
            }
        }
        let body = self.enemies[index].body;
        if action.volley {
            for direction in Direction::ALL {
                self.shoot(Team::Enemy, body.corner, direction);
            }
            self.events.push(Event::Fired(Team::Enemy));
        }
        if let Some(kind) = action.summon {
            self.summon(kind, body);
        }
    }
}
