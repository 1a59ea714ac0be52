//! An enemy's turn: it senses, decides, and has its intent carried out.

use super::{Intent, Senses};
use crate::arcade::gauntlet::moves::Mover;
use crate::arcade::gauntlet::{Event, Gauntlet, Side};
use crate::base::Direction;

impl Gauntlet {
    pub(in crate::arcade::gauntlet) fn move_enemies(&mut self) {
        for index in 0..self.enemies.len() {
            if self.enemies[index].dazed.tick() {
                let intent = self.consult(index);
                self.carry_out(index, intent);
            }
        }
    }

    fn consult(&mut self, index: usize) -> Intent {
        let (mut enemy, mut dice) = (self.enemies[index], self.dice.clone());
        let (table, body) = (&self.data.table, enemy.body);
        let senses = Senses {
            table,
            body,
            player: self.player.spot,
            may_step: enemy.pace.tick(enemy.speed(table), self.scaling.speed.get()),
            is_barred: &|direction| self.enemy_barring(index, body.next(direction)).is_some(),
        };
        let intent = enemy.mind().think(&senses, &mut dice);
        intent.step.into_iter().for_each(|direction| enemy.pace.step(direction));
        (self.enemies[index], self.dice) = (enemy, dice);
        intent
    }

    fn carry_out(&mut self, index: usize, intent: Intent) {
        for direction in [intent.step, intent.veer].into_iter().flatten() {
            if !self.walk(Mover::Enemy(index), direction) {
                self.enemies[index].rebuff(direction);
            }
        }
        let body = self.enemies[index].body;
        if intent.volley {
            Direction::ALL.into_iter().for_each(|way| self.shoot(Side::Enemy, body.corner, way));
            self.events.push(Event::Fired(Side::Enemy));
        }
        if let Some(kind) = intent.summon {
            self.summon(kind, body);
        }
    }
}
