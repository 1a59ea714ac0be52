//! Gauntlet as a run sees it: its result, its report, its fingerprint and its invariants.

use super::moves::MOST_HEALTH;
use super::{BOARD, CELL, Enemy, Gauntlet, Ground, Side};
use crate::base::{Fingerprint, Input, Outcome, Spot};
use crate::sim::{EnemyReport, Rulebook};

fn pixels(spot: Spot) -> (i32, i32) {
    (spot.column * CELL.0, spot.row * CELL.1)
}

fn mark(hash: &mut Fingerprint, name: &str, spot: Spot) {
    hash.text(name);
    hash.numbers([spot.column, spot.row]);
}

impl Rulebook for Gauntlet {
    fn step(&mut self, input: Input) {
        self.tick(input);
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn kills(&self) -> u32 {
        self.kills
    }

    fn chapter(&self) -> u32 {
        self.level.into()
    }

    fn usual_hearts(&self) -> u8 {
        self.table().player.health.get() as u8
    }

    fn set_invincible(&mut self, invincible: bool) {
        self.is_invincible = invincible;
    }

    fn work(&self) -> u64 {
        (1 + self.enemies.len() + self.shots.len()) as u64
    }

    fn fingerprint(&self, hash: &mut Fingerprint) {
        hash.numbers([self.level.into(), self.player.health]);
        mark(hash, "player", self.player.spot);
        self.exit.into_iter().for_each(|exit| mark(hash, "exit", exit));
        for enemy in &self.enemies {
            mark(hash, enemy.kind().into(), enemy.body.corner);
            hash.numbers([enemy.health, enemy.is_raging().into()]);
            enemy.soft_part().into_iter().for_each(|soft| mark(hash, "soft", soft.middle()));
        }
        for shot in &self.shots {
            mark(hash, if shot.side == Side::Player { "shot" } else { "enemy shot" }, shot.spot);
        }
        for (spot, ground) in self.ground.iter() {
            match ground {
                Ground::Bare => {}
                Ground::Fire => mark(hash, "fire", spot),
                Ground::Health => mark(hash, "health", spot),
            }
        }
    }

    fn sightings(&self) -> Vec<EnemyReport> {
        let sight = |enemy: &Enemy| {
            let (kind, (x, y)) = (<&str>::from(enemy.kind()), pixels(enemy.body.corner));
            EnemyReport { kind: kind.into(), x, y, health: Some(enemy.health) }
        };
        self.enemies.iter().map(sight).collect()
    }

    fn figures(&self) -> Vec<(&'static str, i64)> {
        let (x, y) = pixels(self.player.spot);
        let fires = self.ground.iter().filter(|(_, ground)| **ground == Ground::Fire).count();
        vec![
            ("level", self.level.into()),
            ("health", self.player.health.into()),
            ("x", x.into()),
            ("y", y.into()),
            ("fires", fires as i64),
        ]
    }

    fn broken_invariant(&self) -> Option<&'static str> {
        let player = &self.player;
        let is_bare = |spot| self.ground.get(spot) == Some(&Ground::Bare);
        let all_enemies = |holds: &dyn Fn(usize, &Enemy) -> bool| {
            self.enemies.iter().enumerate().all(|(index, enemy)| holds(index, enemy))
        };
        let is_last = self.level == Self::LEVELS;
        let rules = [
            (is_bare(player.spot), "the player stands on bare board"),
            (self.enemy_at(player.spot).is_none(), "the player is inside no enemy"),
            (player.health <= MOST_HEALTH, "the player's health is within its limit"),
            (player.health > 0 || self.outcome != Outcome::Running, "the dead do not play on"),
            (all_enemies(&|_, it| it.body.spots().all(is_bare)), "enemies stand on bare board"),
            (all_enemies(&|_, it| (1..=MOST_HEALTH).contains(&it.health)), "enemies are alive"),
            (
                all_enemies(&|index, it| self.enemy_barring(index, it.body).is_none()),
                "minions do not overlap",
            ),
            (self.shots.iter().all(|shot| BOARD.contains(shot.spot)), "shots are on the board"),
            (self.exit.is_some() != is_last, "every level but the last has an exit"),
            (
                self.boss().is_some() == (is_last && self.outcome != Outcome::Won),
                "the boss lives on the last level until the game is won",
            ),
        ];
        rules.into_iter().find(|(holds, _)| !holds).map(|(_, rule)| rule)
    }
}
