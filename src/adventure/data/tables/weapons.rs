//! `weapons.toml`: everything that is thrown, fired or placed.

use serde::Deserialize;

use crate::base::{Length, px};
use crate::content::tables::units;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WeaponTable {
    pub stun_ticks: u16,
    pub bite_ticks: u16,
    pub clock_ticks: u16,
    pub star_ticks: u16,
    pub blast: WeaponStats,
    pub beam: WeaponStats,
    pub arrow: WeaponStats,
    pub silver_arrow: WeaponStats,
    pub flame: WeaponStats,
    pub boomerang: WeaponStats,
    pub world_boomerang: WeaponStats,
    pub coin: WeaponStats,
    pub bomb: WeaponStats,
    pub launched_bomb: WeaponStats,
    pub laser: WeaponStats,
    pub bait: WeaponStats,
    pub fireball: WeaponStats,
    pub enemy_boomerang: WeaponStats,
    /// A table from release 0.1.0 has neither of these.
    #[serde(default = "default_torch")]
    pub torch: WeaponStats,
    #[serde(default = "default_grapple")]
    pub grapple: WeaponStats,
}

fn default_torch() -> WeaponStats {
    WeaponStats { damage: 2, size: px(16), ticks: 24, ..WeaponStats::default() }
}

fn default_grapple() -> WeaponStats {
    WeaponStats { speed: px(5), size: px(8), range: px(112), ..WeaponStats::default() }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct WeaponStats {
    pub damage: u16,
    #[serde(deserialize_with = "units::speed")]
    pub speed: Length,
    #[serde(deserialize_with = "units::size")]
    pub size: Length,
    #[serde(deserialize_with = "units::distance")]
    pub range: Length,
    pub ticks: u16,
    pub uses: u16,
}
