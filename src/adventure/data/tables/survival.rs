//! `survival.toml`: survival's moves, pace, points and shop, and how a run with relics grows.
//! Content without this table plays by the rules of release 0.1.0.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::Deserialize;

use crate::base::{Item, Length};
use crate::content::tables::{Between, Within, units};

pub(crate) type Percent = Within<0, 1000>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SurvivalTable {
    pub moves: Moves,
    pub pace: Pace,
    pub points: Points,
    /// The goods that a `changes` cell of the shop can hold, with their prices.
    pub changing_stock: BTreeMap<Item, u16>,
    pub relic_run: RelicRun,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Moves {
    pub swing_walk_percent: Percent,
    pub dash: Dash,
    #[serde(deserialize_with = "units::size")]
    pub magnet: Length,
    #[serde(deserialize_with = "units::speed")]
    pub loot_speed: Length,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dash {
    pub ticks: u16,
    #[serde(deserialize_with = "units::speed")]
    pub speed: Length,
    pub safe_ticks: u16,
    pub cooldown_ticks: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pace {
    /// How many cells' walk from the hero an enemy arrives.
    pub arrival_steps: Between<1, 32>,
    /// With this many alive, the rest arrive at the map's spawn points.
    pub max_arriving_near: u16,
    /// With fewer than this alive, the next ones arrive at once.
    pub min_alive: u8,
    pub victory_ticks: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Points {
    pub per_health: u8,
    pub kills_per_multiplier: NonZeroU16,
    pub max_multiplier: Within<1, 100>,
}

/// What changes when the wave file has relics.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RelicRun {
    /// Percentages of the times and rewards in `modes.toml`.
    pub pause_percent: Percent,
    pub wave_out_percent: Percent,
    pub bonus_percent: Percent,
    pub barrier_percent: Percent,
    /// In half-hearts.
    pub heal_after_fight: u16,
    /// The share of each item's drops that is kept. An item that is left out never drops.
    pub drop_percent: BTreeMap<Item, Within<0, 100>>,
    pub growth: Growth,
    pub elites: Elites,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Growth {
    pub health_percent_per_fight: Percent,
    /// In the first lap, hits cost half a heart more every this many fights.
    pub fights_per_damage: NonZeroU16,
    /// For each fight after the first lap. Bosses gain this too.
    pub lap_health_percent_per_fight: Percent,
    /// After the first lap, hits cost half a heart more every this many fights.
    pub lap_fights_per_damage: NonZeroU16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Elites {
    pub from_fight: u16,
    pub one_in: NonZeroU16,
    pub health_percent: Within<100, 1000>,
    pub points_percent: Percent,
    /// An elite always drops one of these.
    pub drops: Vec<Item>,
    pub swift_speed_percent: Percent,
    pub armoured_damage_percent: Percent,
    pub brutal_extra_damage: u8,
    pub regenerate_ticks: NonZeroU16,
    #[serde(deserialize_with = "units::size")]
    pub volatile_radius: Length,
    pub volatile_ticks: u16,
}
