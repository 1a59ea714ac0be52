//! Gives the hero a wave file's starting gear and rewards.

use super::{Event, Hero, Pickup, PickupState, Rules, Scene};
use crate::adventure::data::{Gift, Start};
use crate::base::{Direction, Item, TILE};

impl Hero {
    pub(super) fn equip_start(&mut self, start: &Start, rules: &Rules) {
        for gift in &start.gifts {
            match gift {
                Gift::Item(item) => {
                    self.receive(*item, rules);
                    if *item != Item::Bombs {
                        self.inventory.select(*item);
                    }
                }
                Gift::Relic(name) => {
                    _ = rules.tables.relics.find(name).map(|id| self.take_relic(id, rules))
                }
                Gift::Rupees(count) => self.inventory.rupees.add(*count),
            }
        }
        let held = &mut self.inventory;
        let counters = [&mut held.rupees, &mut held.bombs, &mut held.keys];
        for (counter, count) in counters.into_iter().zip(start.rupees_bombs_and_keys()) {
            counter.set(count.unwrap_or(counter.count()));
        }
    }
}

/// The item flies to the hero, so that the player cannot miss it.
pub(super) fn send_item(item: Item, scene: &mut Scene) {
    let overhead = scene.hero.position.moved(Direction::Up, TILE * 5);
    scene.pickups.push(Pickup::new(item, overhead, PickupState::Fetched));
}

pub(super) fn give_reward(gift: &Gift, scene: &mut Scene, rules: &Rules) {
    match gift {
        Gift::Item(item) => send_item(*item, scene),
        Gift::Rupees(count) => scene.hero.inventory.rupees.add(*count),
        Gift::Relic(name) => {
            let Some(id) = rules.tables.relics.find(name) else { return };
            scene.events.push(Event::RelicTaken(id));
            let bonus = scene.hero.take_relic(id, rules);
            scene.events.extend(bonus.map(Event::BonusEarned));
        }
    }
}
