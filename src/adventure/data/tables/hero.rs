//! `hero.toml`: how the hero moves and fights, and what drops are worth.

use serde::Deserialize;

use crate::base::Length;
use crate::content::tables::units;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HeroTable {
    #[serde(deserialize_with = "units::speed")]
    pub speed: Length,
    #[serde(deserialize_with = "units::size")]
    pub nudge: Length,
    #[serde(deserialize_with = "units::size")]
    pub knockback: Length,
    #[serde(deserialize_with = "units::speed")]
    pub knockback_speed: Length,
    pub safe_ticks: u16,
    pub push_ticks: u16,
    pub item_ticks: u16,
    pub treasure_ticks: u16,
    pub most_rupees: u16,
    pub most_bombs: u16,
    pub swing: Swing,
    pub drops: Drops,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Swing {
    pub ticks: u16,
    pub sharp: [u16; 2],
    pub buffer_ticks: u16,
    #[serde(deserialize_with = "units::size")]
    pub reach: Length,
    #[serde(deserialize_with = "units::size")]
    pub breadth: Length,
    pub damage: SwordDamage,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SwordDamage {
    pub sword: u16,
    pub white_sword: u16,
    pub magic_sword: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Drops {
    pub ticks: u16,
    pub heart_heals: u16,
    pub bombs: u16,
    #[serde(deserialize_with = "units::speed")]
    pub fairy_speed: Length,
    /// Without and with the rupee upgrade, like `five_rupees`.
    pub rupee: [u16; 2],
    pub five_rupees: [u16; 2],
}
