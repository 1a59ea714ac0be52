//! `depths.toml`: the floors of the Depths, and what the hero starts with.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::SceneRules;
use super::survival::Percent;
use crate::base::{Item, Mode};
use crate::content::tables::Within;

pub(crate) const FLOORS: usize = Mode::DEPTHS_FLOORS as usize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DepthsTable {
    /// Nothing can hurt the hero for this long after a door.
    pub safe_ticks: u16,
    pub scene: SceneRules,
    /// What a secret room can hold.
    pub secrets: Vec<Item>,
    pub floors: [Floor; FLOORS],
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Floor {
    pub name: String,
    pub look: String,
    pub music: String,
    pub enemies: Vec<String>,
    /// How many enemies a fight has, for each difficulty of template.
    pub enemy_counts: [Within<0, 20>; 3],
    pub health_percent: Within<1, 1000>,
    /// In half-hearts.
    pub extra_damage: u8,
    pub boss: String,
    pub boss_health_percent: Percent,
    /// The goods, with their prices. The dearest is always on sale.
    pub shop: BTreeMap<Item, u16>,
}

impl DepthsTable {
    /// A quest with more dungeons than this table repeats the last floor's numbers.
    pub fn floor(&self, index: usize) -> &Floor {
        &self.floors[index.min(FLOORS - 1)]
    }
}
