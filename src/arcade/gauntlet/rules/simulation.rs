//! Gauntlet's `Simulation`: its result, report, fingerprint and invariants.

#[cfg(native)]
use super::BOARD;
#[cfg(native)]
use super::movement::MAX_HEALTH;
use super::{CELL_HEIGHT, CELL_WIDTH, Enemy, Gauntlet, Ground, Team};
use crate::base::{CellPos, EnemyReport, Fingerprint, Input, Outcome, Simulation};

fn to_pixels(pos: CellPos) -> (i32, i32) {
    (pos.column * CELL_WIDTH, pos.row * CELL_HEIGHT)
}

fn hash_cell(hash: &mut Fingerprint, name: &str, pos: CellPos) {
    hash.text(name);
    hash.numbers([pos.column, pos.row]);
}

impl Simulation for Gauntlet {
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

    fn default_hearts(&self) -> u8 {
        self.data.table.player.health.get() as u8
    }

    fn set_invincible(&mut self, invincible: bool) {
        self.is_invincible = invincible;
    }

    fn work(&self) -> u64 {
        (1 + self.enemies.len() + self.shots.len()) as u64
    }

    fn fingerprint(&self, hash: &mut Fingerprint) {
        hash.numbers([self.level.into(), self.player.health]);
        hash_cell(hash, "player", self.player.pos);
        if let Some(exit) = self.exit {
            hash_cell(hash, "exit", exit);
        }
        for enemy in &self.enemies {
            hash_cell(hash, enemy.kind().into(), enemy.body.corner);
            hash.numbers([enemy.health, enemy.is_raging().into()]);
            if let Some(area) = enemy.vulnerable_area() {
                hash_cell(hash, "soft", area.centre());
            }
        }
        for shot in &self.shots {
            let name = if shot.team == Team::Player { "shot" } else { "enemy shot" };
            hash_cell(hash, name, shot.pos);
        }
        for (pos, ground) in self.ground.iter() {
            match ground {
                Ground::Empty => {}
                Ground::Fire => hash_cell(hash, "fire", pos),
                Ground::Health => hash_cell(hash, "health", pos),
            }
        }
    }

    fn enemy_reports(&self) -> Vec<EnemyReport> {
        let report = |enemy: &Enemy| {
            let (kind, (x, y)) = (<&str>::from(enemy.kind()), to_pixels(enemy.body.corner));
            EnemyReport { kind: kind.into(), x, y, health: Some(enemy.health) }
        };
        self.enemies.iter().map(report).collect()
    }

    fn figures(&self) -> Vec<(&'static str, i64)> {
        let (x, y) = to_pixels(self.player.pos);
        let fires = self.ground.iter().filter(|(_, ground)| **ground == Ground::Fire).count();
        vec![
            ("level", self.level.into()),
            ("health", self.player.health.into()),
            ("x", x.into()),
            ("y", y.into()),
            ("fires", fires as i64),
        ]
    }

    #[cfg(native)]
    fn broken_invariant(&self) -> Option<&'static str> {
        let (player, enemies) = (&self.player, &self.enemies);
        let is_empty = |pos| self.ground.get(pos) == Some(&Ground::Empty);
        let overlaps = |index| self.blocking_enemy(index, enemies[index].body).is_some();
        let is_alive = |enemy: &Enemy| (1..=MAX_HEALTH).contains(&enemy.health);
        let is_last = self.level == Self::LEVELS;
        let needs_boss = is_last && self.outcome != Outcome::Won;
        let checks = [
            (!is_empty(player.pos), "the player is not on an empty cell"),
            (self.enemy_at(player.pos).is_some(), "the player is inside an enemy"),
            (player.health > MAX_HEALTH, "the player has too much health"),
            (player.health == 0 && self.outcome == Outcome::Running, "a dead player is playing"),
            (
                !enemies.iter().all(|it| it.body.cell_positions().all(is_empty)),
                "an enemy's cell is taken",
            ),
            (!enemies.iter().all(is_alive), "an enemy's health is out of range"),
            ((0..enemies.len()).any(overlaps), "two minions overlap"),
            (self.shots.iter().any(|shot| !BOARD.contains(shot.pos)), "a shot is off the board"),
            (self.exit.is_some() == is_last, "the exit is missing, or is on the last level"),
            (self.boss().is_some() != needs_boss, "the boss is missing, or should not be there"),
        ];
        checks.into_iter().find(|(is_broken, _)| *is_broken).map(|(_, error)| error)
    }
}
