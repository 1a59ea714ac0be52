//! What getting each kind of item does for the hero, and when it would do nothing.

use super::definition::ItemKind;
use crate::adventure::rules::{Hero, Rules};
use crate::base::{Item, MAX_HEARTS};

/// Why something was not sold, opened or used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum DenyReason {
    #[strum(to_string = "Not enough rupees")]
    TooFewRupees,
    #[strum(to_string = "You need a key")]
    NoKey,
    #[strum(to_string = "You need the boss's key")]
    NoBossKey,
    #[strum(to_string = "It is barred from the other side")]
    Barred,
    #[strum(to_string = "You have one already")]
    Owned,
    #[strum(to_string = "Yours is better")]
    OwnsBetter,
    #[strum(to_string = "You need a bow first")]
    NoBow,
    #[strum(to_string = "You can carry no more")]
    Full,
    #[strum(to_string = "You are not hurt")]
    Unhurt,
    #[strum(to_string = "The bow needs arrows from the shop")]
    NoArrows,
    #[strum(to_string = "Each arrow costs a rupee")]
    NoRupeeForArrow,
    #[strum(to_string = "You have no bombs")]
    NoBombs,
    #[strum(to_string = "You have no item to use")]
    NoItem,
    #[strum(to_string = "No other relics are left")]
    NoOtherRelics,
}

const MAX_HEALTH: u16 = 2 * MAX_HEARTS as u16;

impl Hero {
    /// Why the item would be useless to the hero, or `None` if it would be useful.
    pub fn deny_reason(&self, item: Item) -> Option<DenyReason> {
        use DenyReason::{Full, Owned, OwnsBetter, Unhurt};
        let (held, definition) = (&self.inventory, item.definition());
        let reason = match definition.kind {
            ItemKind::Healing(_) => (self.health == self.max_health).then_some(Unhurt),
            ItemKind::ExtraHeart => (self.max_health == MAX_HEALTH).then_some(Full),
            ItemKind::Supply(resource, _) => held.counter(resource).is_full().then_some(Full),
            ItemKind::RelicOffer => None,
            ItemKind::OneUse => (!held.pockets.contains(&None)).then_some(Full),
            ItemKind::Equipment | ItemKind::Blade(_) | ItemKind::DoubleLimit(_) => {
                held.best_version(item).map(|_| if held.has(item) { Owned } else { OwnsBetter })
            }
        };
        reason.or((definition.deny)(held))
    }

    /// A one-use item stays on the map while both pockets are full.
    pub(in crate::adventure::rules) fn has_room_for(&self, item: Item) -> bool {
        !item.is_one_use() || self.inventory.pockets.contains(&None)
    }

    pub(in crate::adventure::rules) fn receive(&mut self, item: Item, rules: &Rules) {
        let (drops, held) = (&rules.tables.hero.drops, &mut self.inventory);
        match item.definition().kind {
            ItemKind::Healing(half_hearts) => self.heal(half_hearts(drops)),
            ItemKind::ExtraHeart => {
                self.max_health = (self.max_health + 2).min(MAX_HEALTH);
                self.heal(2);
            }
            ItemKind::Supply(resource, amount) => {
                let amount = amount(drops, held);
                held.counter_mut(resource).add(amount);
            }
            ItemKind::RelicOffer => {}
            ItemKind::OneUse => held.swap_pocket(None, Some(item)),
            ItemKind::Equipment | ItemKind::Blade(_) | ItemKind::DoubleLimit(_)
                if held.has(item) => {}
            ItemKind::Equipment | ItemKind::Blade(_) => held.equip(item),
            ItemKind::DoubleLimit(resource) => {
                held.equip(item);
                held.counter_mut(resource).double_limit();
            }
        }
    }

    pub(in crate::adventure::rules) fn heal(&mut self, half_hearts: u16) {
        self.health = self.health.saturating_add(half_hearts).min(self.max_health);
    }

    pub fn sword_damage(&self, rules: &Rules) -> u16 {
        let ItemKind::Blade(damage) = self.inventory.sword().definition().kind else {
            unreachable!("only a sword replaces a sword")
        };
        damage(&rules.tables.hero.swing.damage)
    }
}
