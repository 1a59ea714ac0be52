//! The figures of a run: points and the combo, and what the end screen and the feats read.

use strum::EnumCount;

use super::{Enemy, Rules};
use crate::adventure::data::{DamageSource, KindId, Points};

#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub points: u32,
    /// Kills since the hero was last hurt.
    pub combo: u32,
    pub best_combo: u32,
    pub elites_killed: u32,
    pub bosses_killed: u32,
    pub hits_taken: u32,
    /// The kind of enemy that last hurt the hero.
    pub hurt_by: Option<KindId>,
    damage: [u32; DamageSource::COUNT],
}

impl Tally {
    pub fn damage_by(&self, source: DamageSource) -> u32 {
        self.damage[source as usize]
    }

    pub fn multiplier(&self, table: &Points) -> u32 {
        let earned = self.combo / u32::from(table.kills_per_multiplier.get());
        (1 + earned).min(table.max_multiplier.get().into())
    }

    pub(super) fn add_damage(&mut self, source: DamageSource, amount: u16) {
        self.damage[source as usize] = self.damage_by(source).saturating_add(amount.into());
    }

    pub(super) fn count_hurt(&mut self, by: Option<KindId>) {
        self.combo = 0;
        self.hits_taken += 1;
        self.hurt_by = by;
    }

    /// A minion earns nothing, so that keeping its summoner alive does not pay.
    pub(super) fn count_kill(&mut self, enemy: &Enemy, rules: &Rules) {
        let Some(table) = rules.survival().filter(|_| !enemy.is_minion) else { return };
        let kind = &rules.tables.enemies[enemy.kind];
        let health = kind.health.map_or(0, |health| u32::from(health.get()));
        let mut points = health * u32::from(table.points.per_health);
        if enemy.elite.is_some() {
            let percent = u32::from(table.relic_run.elites.points_percent.get());
            points = points.saturating_mul(percent) / 100;
            self.elites_killed += 1;
        }
        if kind.is_boss() {
            self.bosses_killed += 1;
        }
        self.points =
            self.points.saturating_add(points.saturating_mul(self.multiplier(&table.points)));
        self.combo += 1;
        self.best_combo = self.best_combo.max(self.combo);
    }
}
