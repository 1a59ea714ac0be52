//! What getting an item does for the hero, and when it would do nothing.

use crate::base::{Item, MOST_HEARTS};
use crate::sim::{Hero, Rules};

/// Why something was not sold or opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Refusal {
    #[strum(to_string = "Not enough rupees")]
    TooPoor,
    #[strum(to_string = "You need a key")]
    NoKey,
    #[strum(to_string = "You have one already")]
    Owned,
    #[strum(to_string = "Yours is better")]
    Outclassed,
    #[strum(to_string = "You need a bow first")]
    NoBow,
    #[strum(to_string = "You can carry no more")]
    Full,
    #[strum(to_string = "You are not hurt")]
    Unhurt,
}

const MOST_HEALTH: u16 = 2 * MOST_HEARTS as u16;

impl Hero {
    /// Why the item would be of no use to him, if it would not be.
    pub fn objection_to(&self, item: Item) -> Option<Refusal> {
        let carried = &self.inventory;
        let (applies, refusal) = match item {
            Item::Heart | Item::Fairy => (self.health == self.max_health, Refusal::Unhurt),
            Item::HeartContainer => (self.max_health == MOST_HEALTH, Refusal::Full),
            Item::Bombs => (carried.bombs.is_full(), Refusal::Full),
            Item::Key => (carried.keys.is_full(), Refusal::Full),
            Item::Rupee | Item::FiveRupees => (carried.rupees.is_full(), Refusal::Full),
            _ if item.is_one_use() => (!carried.pockets.contains(&None), Refusal::Full),
            _ if carried.has(item) => (true, Refusal::Owned),
            Item::WhiteSword => (carried.has(Item::MagicSword), Refusal::Outclassed),
            Item::Bow => (carried.has(Item::Firebow), Refusal::Outclassed),
            Item::Arrows => (carried.has_arrows(), Refusal::Owned),
            Item::SilverArrow => (carried.bow().is_none(), Refusal::NoBow),
            _ => return None,
        };
        applies.then_some(refusal)
    }

    pub(in crate::sim) fn receive(&mut self, item: Item, rules: &Rules) {
        let (drops, carried) = (&rules.tables.hero.drops, &mut self.inventory);
        let upgraded = usize::from(carried.has(Item::RupeeUpgrade));
        match item {
            Item::Heart => self.heal(drops.heart_heals),
            Item::Fairy => self.heal(self.max_health),
            Item::HeartContainer => {
                self.max_health = (self.max_health + 2).min(MOST_HEALTH);
                self.heal(2);
            }
            Item::Bombs => carried.bombs.add(drops.bombs),
            Item::Key => carried.keys.add(1),
            Item::Rupee => carried.rupees.add(drops.rupee[upgraded]),
            Item::FiveRupees => carried.rupees.add(drops.five_rupees[upgraded]),
            _ if item.is_one_use() => {
                if let Some(pocket) = carried.pockets.iter_mut().find(|pocket| pocket.is_none()) {
                    *pocket = Some(item);
                }
            }
            _ if carried.has(item) => {}
            _ => {
                carried.kept.insert(item);
                carried.select(item);
                match item {
                    Item::BombUpgrade => carried.bombs.double_cap(),
                    Item::WalletUpgrade => carried.rupees.double_cap(),
                    _ => {}
                }
            }
        }
    }

    fn heal(&mut self, half_hearts: u16) {
        self.health = self.health.saturating_add(half_hearts).min(self.max_health);
    }

    pub fn sword_damage(&self, rules: &Rules) -> u16 {
        let damage = &rules.tables.hero.swing.damage;
        match self.inventory.sword() {
            Item::MagicSword => damage.magic_sword,
            Item::WhiteSword => damage.white_sword,
            _ => damage.sword,
        }
    }
}
