//! `items.toml`: what the shop calls each item, and what it costs there.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::base::Item;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ItemTable {
    items: BTreeMap<Item, ItemRow>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ItemRow {
    name: String,
    effect: String,
    price: Option<u16>,
    #[serde(default)]
    restocks: bool,
}

impl ItemTable {
    pub fn name(&self, item: Item) -> &str {
        self.items.get(&item).map_or(item.name(), |row| &row.name)
    }

    pub fn effect(&self, item: Item) -> &str {
        self.items.get(&item).map_or("", |row| &row.effect)
    }

    pub fn price(&self, item: Item) -> Option<u16> {
        self.items.get(&item)?.price
    }

    pub fn restocks(&self, item: Item) -> bool {
        self.items.get(&item).is_some_and(|row| row.restocks)
    }
}
