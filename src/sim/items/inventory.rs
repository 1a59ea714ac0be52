//! What the hero carries, and which of it is on the item button.

use crate::base::{Item, ItemSet};
use crate::sim::Rules;

const MOST_KEYS: u16 = 99;

/// A count that cannot fall below zero or pass its cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Purse {
    count: u16,
    cap: u16,
}

impl Purse {
    fn new(count: u16, cap: u16) -> Self {
        Self { count: count.min(cap), cap }
    }

    pub const fn count(self) -> u16 {
        self.count
    }

    pub const fn is_full(self) -> bool {
        self.count == self.cap
    }

    pub fn add(&mut self, amount: u16) {
        self.count = self.count.saturating_add(amount).min(self.cap);
    }

    pub fn set(&mut self, count: u16) {
        self.count = count.min(self.cap);
    }

    pub fn fill(&mut self) {
        self.count = self.cap;
    }

    /// Takes all of `amount` or none of it, and says which.
    #[must_use]
    pub fn spend(&mut self, amount: u16) -> bool {
        let left = self.count.checked_sub(amount);
        self.count = left.unwrap_or(self.count);
        left.is_some()
    }

    pub(super) fn double_cap(&mut self) {
        self.cap = self.cap.saturating_mul(2);
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Inventory {
    pub rupees: Purse,
    pub keys: Purse,
    pub bombs: Purse,
    pub(super) kept: ItemSet,
    /// One-use goods.
    pub(super) pockets: [Option<Item>; 2],
    selected: Item,
}

impl Inventory {
    pub fn new(rules: &Rules) -> Self {
        let (start, table) = (rules.scene(), &rules.tables.hero);
        let mut kept = ItemSet::default();
        kept.insert(Item::Sword);
        Self {
            rupees: Purse::new(start.rupees, table.most_rupees),
            keys: Purse::new(0, MOST_KEYS),
            bombs: Purse::new(start.bombs, table.most_bombs),
            kept,
            pockets: [None; 2],
            selected: Item::Bombs,
        }
    }

    pub fn has(&self, item: Item) -> bool {
        self.kept.contains(item) || self.pockets.contains(&Some(item))
    }

    /// Everything that he has but the counted things.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.kept.iter().chain(self.pockets.into_iter().flatten())
    }

    pub fn sword(&self) -> Item {
        self.best_of([Item::MagicSword, Item::WhiteSword]).unwrap_or(Item::Sword)
    }

    pub fn bow(&self) -> Option<Item> {
        self.best_of([Item::Firebow, Item::Bow])
    }

    pub fn has_arrows(&self) -> bool {
        self.best_of([Item::Arrows, Item::SilverArrow, Item::Firebow]).is_some()
    }

    fn best_of<const N: usize>(&self, best_first: [Item; N]) -> Option<Item> {
        best_first.into_iter().find(|&item| self.has(item))
    }

    /// What can go on the item button, as the pause screen lays it out.
    pub fn slots(&self) -> [Option<Item>; 8] {
        [
            self.best_of([Item::Boomerang]),
            (self.bombs.count > 0).then_some(Item::Bombs),
            self.bow(),
            self.best_of([Item::AlchemyCoin]),
            self.best_of([Item::WorldBoomerang]),
            self.best_of([Item::BombLauncher]),
            self.pockets[0],
            self.pockets[1],
        ]
    }

    /// What `item` is on the button as, if he has it there: the firebow takes the bow's slot.
    pub fn on_button_as(&self, item: Item) -> Option<Item> {
        let item = if item == Item::Bow { self.bow()? } else { item };
        self.slots().contains(&Some(item)).then_some(item)
    }

    /// His choice, or when that has run out the first thing that he does have. A one-use good is
    /// never chosen for him, lest the press that spent one waste the next.
    pub fn selected(&self) -> Option<Item> {
        let fallback = || self.slots().into_iter().flatten().find(|item| !item.is_one_use());
        self.on_button_as(self.selected).or_else(fallback)
    }

    pub fn select(&mut self, item: Item) {
        self.selected = self.on_button_as(item).unwrap_or(self.selected);
    }

    pub(super) fn use_up(&mut self, item: Item) {
        if let Some(pocket) = self.pockets.iter_mut().find(|pocket| **pocket == Some(item)) {
            *pocket = None;
        }
    }
}
