//! What the hero carries, and which of it is on the item button.

use super::definition::{ButtonUse, Resource};
use crate::adventure::rules::Rules;
use crate::base::{Item, ItemSet};

const MAX_KEYS: u16 = 99;
const TOOL_SLOTS: usize = 8;

/// A count that cannot fall below zero or pass its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counter {
    count: u16,
    limit: u16,
}

impl Counter {
    fn new(count: u16, limit: u16) -> Self {
        Self { count: count.min(limit), limit }
    }

    pub const fn count(self) -> u16 {
        self.count
    }

    pub const fn is_full(self) -> bool {
        self.count == self.limit
    }

    pub fn add(&mut self, amount: u16) {
        self.count = self.count.saturating_add(amount).min(self.limit);
    }

    pub fn set(&mut self, count: u16) {
        self.count = count.min(self.limit);
    }

    pub fn fill(&mut self) {
        self.count = self.limit;
    }

    /// Takes all of `amount` and returns true, or takes none of it.
    #[must_use]
    pub fn spend(&mut self, amount: u16) -> bool {
        let left = self.count.checked_sub(amount);
        self.count = left.unwrap_or(self.count);
        left.is_some()
    }

    pub(super) fn double_limit(&mut self) {
        self.limit = self.limit.saturating_mul(2);
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Inventory {
    pub rupees: Counter,
    pub keys: Counter,
    pub bombs: Counter,
    equipment: ItemSet,
    /// The one-use items.
    pub(super) pockets: [Option<Item>; 2],
    selected: Item,
}

impl Inventory {
    pub fn new(rules: &Rules) -> Self {
        let (start, table) = (rules.scene(), &rules.tables.hero);
        let mut equipment = ItemSet::default();
        equipment.insert(Item::Sword);
        Self {
            rupees: Counter::new(start.rupees, table.most_rupees),
            keys: Counter::new(0, MAX_KEYS),
            bombs: Counter::new(start.bombs, table.most_bombs),
            equipment,
            pockets: [None; 2],
            selected: Item::Bombs,
        }
    }

    pub fn has(&self, item: Item) -> bool {
        self.equipment.contains(item) || self.pockets.contains(&Some(item))
    }

    /// Everything that the hero has, except rupees, keys and bombs.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.equipment.iter().chain(self.pockets.into_iter().flatten())
    }

    pub(super) fn counter(&self, resource: Resource) -> Counter {
        match resource {
            Resource::Rupees => self.rupees,
            Resource::Keys => self.keys,
            Resource::Bombs => self.bombs,
        }
    }

    pub(super) fn counter_mut(&mut self, resource: Resource) -> &mut Counter {
        match resource {
            Resource::Rupees => &mut self.rupees,
            Resource::Keys => &mut self.keys,
            Resource::Bombs => &mut self.bombs,
        }
    }

    /// The best that the hero has of `item` and the items that replace it.
    pub(super) fn best_version(&self, item: Item) -> Option<Item> {
        let better = item.definition().replaced_by.and_then(|better| self.best_version(better));
        better.or(self.has(item).then_some(item))
    }

    pub fn sword(&self) -> Item {
        self.best_version(Item::Sword).unwrap_or(Item::Sword)
    }

    pub fn bow(&self) -> Option<Item> {
        self.best_version(Item::Bow)
    }

    pub fn has_arrows(&self) -> bool {
        self.has(Item::Arrows) || self.has(Item::SilverArrow) || self.has(Item::Firebow)
    }

    pub(super) fn rupee_value(&self, [plain, upgraded]: [u16; 2]) -> u16 {
        if self.has(Item::RupeeUpgrade) { upgraded } else { plain }
    }

    /// What can go on the item button, in the order of the pause screen. The pockets are last.
    pub fn slots(&self) -> [Option<Item>; TOOL_SLOTS + 2] {
        let mut slots = [None; TOOL_SLOTS + 2];
        let (tools, pockets) = slots.split_at_mut(TOOL_SLOTS);
        pockets.copy_from_slice(&self.pockets);
        for item in self.equipment.iter().chain((self.bombs.count > 0).then_some(Item::Bombs)) {
            if let Some(ButtonUse { slot: Some(slot), .. }) = item.definition().button {
                tools[slot] = self.best_version(item).or(Some(item));
            }
        }
        slots
    }

    /// The item that selecting `item` would put on the button: `item` or its replacement.
    pub fn button_item(&self, item: Item) -> Option<Item> {
        let item = self.best_version(item).unwrap_or(item);
        self.slots().contains(&Some(item)).then_some(item)
    }

    /// The player's choice or, when that has run out, the first item in the slots. A one-use item
    /// is never the fallback, so that the press that used one does not waste the next.
    pub fn selected(&self) -> Option<Item> {
        let fallback = || self.slots().into_iter().flatten().find(|item| !item.is_one_use());
        self.button_item(self.selected).or_else(fallback)
    }

    /// The item after the selected one, in the order of the slots.
    pub fn next_item(&self) -> Option<Item> {
        let (slots, selected) = (self.slots(), self.selected());
        let after = slots.iter().rposition(|slot| slot.is_some() && *slot == selected);
        let start = after.map_or(0, |index| index + 1);
        slots[start..].iter().chain(&slots[..start]).find_map(|slot| *slot)
    }

    pub fn select(&mut self, item: Item) {
        self.selected = self.button_item(item).unwrap_or(self.selected);
    }

    pub(super) fn equip(&mut self, item: Item) {
        self.equipment.insert(item);
        self.select(item);
    }

    pub(in crate::adventure::rules) fn unequip(&mut self, item: Item) {
        self.equipment.remove(item);
    }

    /// Puts `new` in the first pocket that holds `old`, if there is one.
    pub(super) fn swap_pocket(&mut self, old: Option<Item>, new: Option<Item>) {
        if let Some(pocket) = self.pockets.iter_mut().find(|pocket| **pocket == old) {
            *pocket = new;
        }
    }
}
