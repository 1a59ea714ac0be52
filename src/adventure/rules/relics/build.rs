//! The hero's build: the relics taken, the family bonuses that they earn, and the sum of their stats.

use strum::EnumCount;

use crate::adventure::data::{DamageSource, RelicId, RelicTable, Stat};
use crate::adventure::rules::{Hero, Rules};
use crate::base::MAX_HEARTS;

/// No stat passes this in either direction, so that the rules cannot overflow.
const MAX_STAT: i32 = 1000;

/// A relic or a family bonus that the hero has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Power {
    pub id: RelicId,
    /// How many times it has been triggered since it last acted.
    pub count: u16,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Build {
    /// In the order taken, without the family bonuses.
    relics: Vec<RelicId>,
    pub(super) powers: Vec<Power>,
    stats: [i32; Stat::COUNT],
    /// Whether the next hit is blocked.
    pub has_shield: bool,
    pub has_revived: bool,
}

impl Build {
    pub fn relics(&self) -> &[RelicId] {
        &self.relics
    }

    /// Whether the hero has a relic or a family bonus.
    pub fn has(&self, id: RelicId) -> bool {
        self.powers.iter().any(|power| power.id == id)
    }

    pub fn is_empty(&self) -> bool {
        self.relics.is_empty()
    }

    pub fn family_count(&self, family: &str, table: &RelicTable) -> usize {
        self.relics.iter().filter(|&&id| table[id].family == family).count()
    }

    pub fn stat(&self, stat: Stat) -> i32 {
        self.stats[stat as usize].clamp(-MAX_STAT, MAX_STAT)
    }

    /// `base` with a stat added. It is never below zero.
    pub fn plus(&self, base: u16, stat: Stat) -> u16 {
        base.saturating_add_signed(self.stat(stat) as i16)
    }

    pub(in crate::adventure::rules) fn damage_bonus(&self, source: DamageSource) -> i32 {
        let own = match source {
            DamageSource::Sword => self.stat(Stat::SwordDamage),
            DamageSource::Arrow => self.stat(Stat::ArrowDamage),
            DamageSource::Blast => self.stat(Stat::BlastDamage),
            DamageSource::Fire => self.stat(Stat::FireDamage),
            DamageSource::Frost => self.stat(Stat::FrostDamage),
            DamageSource::Coin => self.stat(Stat::CoinDamage),
            DamageSource::Other => 0,
        };
        own + self.stat(Stat::Damage)
    }

    fn add_power(&mut self, id: RelicId, table: &RelicTable) {
        self.powers.push(Power { id, count: 0 });
        for (&stat, &amount) in &table[id].stats {
            self.stats[stat as usize] += i32::from(amount);
        }
    }
}

impl Hero {
    /// Returns the family bonus that the relic completes, if any.
    pub(in crate::adventure::rules) fn take_relic(
        &mut self,
        id: RelicId,
        rules: &Rules,
    ) -> Option<RelicId> {
        let (build, table) = (&mut self.build, &rules.tables.relics);
        if build.has(id) {
            return None;
        }
        let hearts_before = build.stat(Stat::Hearts);
        build.relics.push(id);
        build.add_power(id, table);

        let family = &table[id].family;
        let count = build.family_count(family, table);
        let mut earned = None;
        for (bonus, _, row) in table.iter() {
            if row.family == *family && row.needs.is_some_and(|n| usize::from(n.get()) == count) {
                build.add_power(bonus, table);
                earned = Some(bonus);
            }
        }
        let hearts = build.stat(Stat::Hearts) - hearts_before;
        self.add_hearts(hearts);
        earned
    }

    /// A new heart is full. The hero always keeps one heart.
    pub(in crate::adventure::rules) fn add_hearts(&mut self, hearts: i32) {
        let max_health =
            (i32::from(self.max_health) + 2 * hearts).clamp(2, 2 * i32::from(MAX_HEARTS));
        let gained = (max_health as u16).saturating_sub(self.max_health);
        self.max_health = max_health as u16;
        self.health = (self.health + gained).min(self.max_health);
    }
}
