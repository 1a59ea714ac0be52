//! What the cheat codes and debug keys do.

use super::{Event, Hero, Rules, Scene};
use crate::base::{Cheat, DebugKey, Input, Item};

impl Hero {
    pub(super) fn cheat(&mut self, cheat: Cheat, rules: &Rules) {
        let granted: &[Item] = match cheat {
            Cheat::Party => return self.revelling = !self.revelling,
            Cheat::Refill => &[Item::Fairy, Item::Bombs, Item::Rupee],
            Cheat::MapAndCompass => &[Item::Map, Item::Compass],
        };
        granted.iter().for_each(|&item| self.stock_up(item, rules));
    }

    /// Gives an item, or as many of it as he can carry.
    fn stock_up(&mut self, item: Item, rules: &Rules) {
        match item {
            Item::Bombs => self.inventory.bombs.fill(),
            Item::Rupee => self.inventory.rupees.fill(),
            _ => self.receive(item, rules),
        }
    }
}

impl Scene {
    /// Says whether the key means anything in this mode.
    pub(super) fn press_debug_key(
        &mut self,
        key: DebugKey,
        rules: &Rules,
        input: &mut Input,
    ) -> bool {
        let Some(grant) = rules.debug_grant(key) else { return false };
        for &item in grant.ammunition.iter().chain([&grant.item]) {
            self.hero.stock_up(item, rules);
        }
        if let Some(item) = self.hero.inventory.on_button_as(grant.item) {
            self.hero.inventory.select(item);
            input.item = true;
        } else {
            self.events.push(Event::Cheated);
        }
        true
    }
}
