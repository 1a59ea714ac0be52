//! `cheats.toml`: the cheat codes and the debug keys.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::base::{Cheat, DebugKey, Item, Key};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CheatTable {
    pub codes: Vec<CheatCode>,
    debug_keys: BTreeMap<char, DebugGrant>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CheatCode {
    pub keys: Vec<Key>,
    pub effect: Cheat,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DebugGrant {
    pub item: Item,
    #[serde(default)]
    pub ammunition: Vec<Item>,
    #[serde(default)]
    pub survival_only: bool,
}

impl CheatTable {
    pub fn grant(&self, DebugKey(digit): DebugKey) -> Option<&DebugGrant> {
        self.debug_keys.get(&char::from_digit(digit.into(), 10)?)
    }
}
