//! Single player's `Simulation`: its result, report, fingerprint and invariants.

use super::{PLAYER, Tanks};
use crate::arcade::tanks::rules::Body;
use crate::base::{Direction, EnemyReport, Fingerprint, Input, Outcome, Simulation};

impl Simulation for Tanks {
    fn step(&mut self, input: Input) {
        self.tick(input);
    }

    fn outcome(&self) -> Outcome {
        if self.wreck.is_some() { Outcome::Lost } else { Outcome::Running }
    }

    fn score(&self) -> u32 {
        self.destroyed
    }

    fn kills(&self) -> u32 {
        self.destroyed
    }

    fn chapter(&self) -> u32 {
        self.round.number
    }

    fn default_hearts(&self) -> u8 {
        self.data.table.rules.health as u8
    }

    fn work(&self) -> u64 {
        (self.field.tanks().len() + self.field.bullets().len()) as u64
    }

    fn set_invincible(&mut self, invincible: bool) {
        self.is_invincible = invincible;
        self.update_shield();
    }

    fn fingerprint(&self, hash: &mut Fingerprint) {
        hash.numbers(self.figures().into_iter().map(|(_, figure)| figure));
        for tank in self.field.tanks() {
            hash.text(self.kind_of(tank.id).map_or("player", Into::into));
            hash.numbers(motion(tank.body, tank.direction).into_iter().chain([tank.health.into()]));
        }
        for bullet in self.field.bullets() {
            // These words are part of the replay format.
            hash.text(if bullet.owner == PLAYER { "his bullet" } else { "bullet" });
            hash.numbers(motion(bullet.body, bullet.direction));
        }
        hash.text("bricks");
        hash.numbers(self.walls.bricks().flat_map(|pos| [pos.column, pos.row]));
        hash.text("food");
        hash.numbers(self.food.body().into_iter().flat_map(|food| <[i32; 2]>::from(food.corner())));
    }

    #[cfg(native)]
    fn broken_invariant(&self) -> Option<&'static str> {
        let (tanks, max) = (self.field.tanks(), self.data.table.rounds.max_at_once.get());
        let drivers = self.enemies.len() + usize::from(self.wreck.is_none());
        let checks = [
            (tanks.len() != drivers, "a tank has no driver"),
            (tanks.iter().any(|tank| tank.health == 0), "a destroyed tank is still on the field"),
            (self.enemies.len() > max.into(), "the field has too many enemy tanks"),
            (self.player().health > self.full_health, "the player has gained health"),
        ];
        checks.into_iter().find(|(is_broken, _)| *is_broken).map(|(_, error)| error)
    }

    fn enemy_reports(&self) -> Vec<EnemyReport> {
        let enemy_reports = self.enemies.iter().filter_map(|enemy| {
            let tank = self.field.tank(enemy.id)?;
            let ((x, y), kind): (_, &str) = (tank.body.corner(), enemy.kind.into());
            Some(EnemyReport { kind: kind.into(), x, y, health: Some(tank.health) })
        });
        enemy_reports.collect()
    }

    fn figures(&self) -> Vec<(&'static str, i64)> {
        let player = self.player();
        let (x, y) = player.body.corner();
        vec![
            ("level", self.round.number.into()),
            ("health", player.health.into()),
            ("x", x.into()),
            ("y", y.into()),
            ("bricks", self.walls.bricks().count() as i64),
            ("bullets", self.field.bullets().len() as i64),
            ("boost", self.boost.left().into()),
        ]
    }
}

fn motion(body: Body, direction: Direction) -> [i32; 4] {
    let ((x, y), (right, down)) = (body.corner(), direction.delta());
    [x, y, right, down]
}
