//! `modes.toml`: what differs between the modes and the difficulties.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::Deserialize;

use crate::base::{Difficulty, Item, Length};
use crate::content::tables::{ByDifficulty, units};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ModeTable {
    pub dungeon: DungeonRules,
    pub survival: SurvivalRules,
    difficulty: ByDifficulty<Scaling>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SceneRules {
    pub hearts: u8,
    pub rupees: u16,
    pub bombs: u16,
    pub enemy_safe_ticks: u16,
    pub no_drop: u16,
    pub drops: BTreeMap<Item, u16>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DungeonRules {
    pub scroll_ticks: NonZeroU16,
    pub fade_ticks: NonZeroU16,
    pub scene: SceneRules,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SurvivalRules {
    pub barrier_price: u16,
    pub banner_ticks: u16,
    pub lull_ticks: u16,
    pub shop_lull_ticks: u16,
    pub spawn_ticks: NonZeroU16,
    pub wave_out_ticks: NonZeroU16,
    #[serde(deserialize_with = "units::size")]
    pub spawn_clearance: Length,
    pub hunters: u16,
    pub bonus: [u16; 2],
    pub scene: SceneRules,
}

/// Percentages that scale the values in the other tables.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scaling {
    pub speed: u16,
    pub damage: u16,
    pub drops: u16,
}

impl DungeonRules {
    /// The length of the fade out, which is also the length of the fade in.
    pub fn half_fade_ticks(&self) -> u16 {
        self.fade_ticks.get().div_ceil(2)
    }
}

impl ModeTable {
    pub fn scaling(&self, difficulty: Difficulty) -> Scaling {
        self.difficulty[difficulty]
    }
}
