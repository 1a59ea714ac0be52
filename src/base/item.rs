//! Everything that can be picked up, bought or given. `adventure/rules/items/definition.rs` says what each
//! item does.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoEnumIterator, IntoStaticStr, VariantNames};

/// An item. Its name in files and on the command line is in snake case: `white_sword`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the manual describes each item")]
pub enum Item {
    Sword,
    WhiteSword,
    MagicSword,
    Bow,
    Arrows,
    SilverArrow,
    Firebow,
    Bombs,
    BombLauncher,
    Boomerang,
    WorldBoomerang,
    AlchemyCoin,
    Laser,
    Bait,
    Clock,
    Star,
    BombUpgrade,
    RupeeUpgrade,
    WalletUpgrade,
    Map,
    Compass,
    Key,
    Heart,
    HeartContainer,
    Fairy,
    Rupee,
    FiveRupees,
    Triforce,
    Torch,
    Grapple,
    BossKey,
    Relic,
}

impl Item {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ItemSet(u64);

impl FromIterator<Item> for ItemSet {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        let mut set = Self::default();
        for item in items {
            set.insert(item);
        }
        set
    }
}

impl ItemSet {
    pub fn insert(&mut self, item: Item) {
        self.0 |= 1 << item as u8;
    }

    pub fn remove(&mut self, item: Item) {
        self.0 &= !(1 << item as u8);
    }

    #[cfg(native)]
    pub fn is_subset_of(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn contains(self, item: Item) -> bool {
        self.0 & (1 << item as u8) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Item> {
        Item::iter().filter(move |&item| self.contains(item))
    }
}
