//! What each weapon is: its row of `weapons.toml`, how it flies, and what a hit does.

use super::{Flight, Shot};
use crate::adventure::data::{DamageSource, RelicShot, Tables, WeaponStats};
use crate::adventure::rules::enemies::EnemyId;
use crate::base::Timer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weapon {
    Beam,
    Arrow,
    SilverArrow,
    Flame,
    Boomerang,
    WorldBoomerang,
    Coin,
    Bomb,
    LaunchedBomb,
    Blast,
    Laser,
    Bait,
    TorchFlame,
    Relic(RelicShot),
    Fireball,
    EnemyBoomerang(EnemyId),
}

/// What a shot does to whatever it hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::adventure::rules) enum HitEffect {
    Damage,
    /// Damages every enemy that it touches, not only the first.
    PiercingDamage,
    /// Does the damage of the hero's sword.
    SwordDamage,
    /// Does damage without a push, and adds the sword's damage or a burn if that is its source.
    RelicDamage,
    /// Sets fire to every enemy that it touches.
    Burn,
    /// Does damage and earns a rupee.
    PaidDamage,
    /// Pierces, fetches pickups, and has the effect that the enemy's row gives.
    Boomerang,
    /// Turns into a blast.
    Explode,
    /// The enemy takes a bite of it.
    Bait,
    HurtHero,
}

impl Weapon {
    pub fn stats(self, tables: &Tables) -> &WeaponStats {
        let table = &tables.weapons;
        match self {
            Self::Beam => &table.beam,
            Self::Arrow => &table.arrow,
            Self::SilverArrow => &table.silver_arrow,
            Self::Flame => &table.flame,
            Self::Boomerang => &table.boomerang,
            Self::WorldBoomerang => &table.world_boomerang,
            Self::Coin => &table.coin,
            Self::Bomb => &table.bomb,
            Self::LaunchedBomb => &table.launched_bomb,
            Self::Blast => &table.blast,
            Self::Laser => &table.laser,
            Self::Bait => &table.bait,
            Self::TorchFlame => &table.torch,
            Self::Relic(shot) => &tables.relics.shots[shot],
            Self::Fireball => &table.fireball,
            Self::EnemyBoomerang(_) => &table.enemy_boomerang,
        }
    }

    pub(super) fn first_flight(self, stats: &WeaponStats) -> Flight {
        let (left, timer) = (stats.range, Timer::new(stats.ticks));
        match self {
            Self::Beam | Self::Arrow | Self::SilverArrow => Flight::Straight { left, bounces: 0 },
            Self::Flame | Self::LaunchedBomb | Self::Fireball => {
                Flight::Straight { left, bounces: 0 }
            }
            Self::Coin => Flight::Straight { left, bounces: stats.uses },
            Self::Boomerang | Self::EnemyBoomerang(_) => Flight::Outbound { left },
            Self::WorldBoomerang => Flight::Wrapping,
            Self::Bomb | Self::Relic(RelicShot::Bomb) => Flight::Fuse(timer),
            Self::TorchFlame | Self::Relic(RelicShot::FirePatch) => Flight::Lingering(timer),
            Self::Relic(_) => Flight::Straight { left, bounces: 0 },
            Self::Blast => Flight::Exploding { has_hit: false },
            Self::Laser => Flight::Ray(timer),
            Self::Bait => Flight::Lure { timer, bites: stats.uses, chewing: Timer::default() },
        }
    }

    pub(in crate::adventure::rules) fn hit_effect(self) -> HitEffect {
        match self {
            Self::Arrow | Self::SilverArrow | Self::Flame => HitEffect::Damage,
            Self::Blast | Self::Laser | Self::TorchFlame => HitEffect::PiercingDamage,
            Self::Beam => HitEffect::SwordDamage,
            Self::Coin => HitEffect::PaidDamage,
            Self::Boomerang | Self::WorldBoomerang => HitEffect::Boomerang,
            Self::Bomb | Self::LaunchedBomb => HitEffect::Explode,
            Self::Relic(RelicShot::Bomb | RelicShot::Mortar) => HitEffect::Explode,
            Self::Relic(RelicShot::FirePatch) => HitEffect::Burn,
            Self::Relic(_) => HitEffect::RelicDamage,
            Self::Bait => HitEffect::Bait,
            Self::Fireball | Self::EnemyBoomerang(_) => HitEffect::HurtHero,
        }
    }

    pub(in crate::adventure::rules) fn source(self) -> DamageSource {
        use RelicShot as R;
        match self {
            Self::Beam | Self::Relic(R::Crescent) => DamageSource::Sword,
            Self::Arrow | Self::SilverArrow | Self::Relic(R::Dart) => DamageSource::Arrow,
            Self::Flame | Self::TorchFlame | Self::Relic(R::Ember | R::FirePatch) => {
                DamageSource::Fire
            }
            Self::Relic(R::Shard) => DamageSource::Frost,
            Self::Coin | Self::Relic(R::Coin | R::OrbitCoin) => DamageSource::Coin,
            Self::Bomb | Self::LaunchedBomb | Self::Blast => DamageSource::Blast,
            Self::Relic(R::Bomb | R::Mortar) => DamageSource::Blast,
            Self::Boomerang | Self::WorldBoomerang | Self::Laser | Self::Bait => {
                DamageSource::Other
            }
            Self::Fireball | Self::EnemyBoomerang(_) => DamageSource::Other,
        }
    }

    /// How many enemies it passes through. `for_arrows` is what the hero's build adds.
    pub(in crate::adventure::rules) fn pierce(self, for_arrows: u16, tables: &Tables) -> u16 {
        let own = if self.is_relic() { self.stats(tables).uses } else { 0 };
        if self.source() == DamageSource::Arrow { own.saturating_add(for_arrows) } else { own }
    }

    pub fn is_relic(self) -> bool {
        matches!(self, Self::Relic(_))
    }

    pub fn is_hostile(self) -> bool {
        self.hit_effect() == HitEffect::HurtHero
    }

    pub(in crate::adventure::rules) fn is_in_flight(self, shots: &[Shot]) -> bool {
        shots.iter().any(|shot| shot.weapon == self)
    }
}
