//! Damage and death, for the player and the enemies.

use super::enemies::Agent;
use super::{Enemy, EnemyKind, Event, Gauntlet};
use crate::arcade::gauntlet::data::Minion;
use crate::base::{CellPos, Outcome, Timer};

impl Gauntlet {
    pub(super) fn hurt_player(&mut self) {
        let player = &mut self.player;
        if !self.is_invincible && !player.safe.is_running() && player.health > 0 {
            player.health -= 1;
            player.safe = Timer::new(self.data.table.player.safe_ticks);
            self.events.push(Event::PlayerHurt(player.pos));
        }
    }

    /// `part` is the cell of its body that was touched.
    pub(super) fn hurt_enemy(&mut self, index: usize, part: CellPos) {
        let enemy = &mut self.enemies[index];
        if enemy.vulnerable_area().is_some_and(|soft| soft.contains(part)) {
            enemy.health = enemy.health.saturating_sub(1);
            self.events.push(Event::EnemyHurt(part));
        } else {
            self.events.push(Event::Deflected(part));
        }
    }

    pub(super) fn remove_dead(&mut self) {
        while let Some(index) = self.enemies.iter().position(|enemy| enemy.health == 0) {
            let enemy = &mut self.enemies[index];
            if let Agent::Boss(boss) = &mut enemy.agent
                && !boss.is_raging
            {
                let stats = &self.data.table.boss;
                boss.enrage();
                enemy.health = stats.raging.health.get();
                enemy.stun = Timer::new(stats.roar_ticks);
                self.events.push(Event::BossEnraged(enemy.body));
            } else {
                let dead = self.enemies.remove(index);
                self.count_kill(dead);
            }
        }
        // A player who dies in the same tick as the boss still wins.
        if self.player.health == 0 && self.outcome == Outcome::Running {
            self.outcome = Outcome::Lost;
        }
    }

    fn count_kill(&mut self, dead: Enemy) {
        let table = &self.data.table;
        self.kills += 1;
        self.score = self.score.saturating_add(dead.kind().points(table).into());
        self.events.push(Event::EnemyKilled(dead.kind(), dead.body));
        match dead.kind() {
            EnemyKind::Boss => {
                self.outcome = Outcome::Won;
                self.shots.clear();
                for minion in self.enemies.drain(..) {
                    self.events.push(Event::EnemyKilled(minion.kind(), minion.body));
                }
            }
            EnemyKind::Stalker if self.rng.one_in(table.stalker.walker_one_in.get().into()) => {
                let walker = Enemy::minion(Minion::Walker, table, &mut self.rng);
                self.spawn(walker.at(dead.body.corner));
            }
            _ => {}
        }
    }
}
