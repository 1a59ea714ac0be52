//! What the cheat codes and debug keys do.

use super::{Event, Hero, Rules, Scene};
use crate::base::{Cheat, DebugKey, Input, Item};

pub(super) fn apply(cheat: Cheat, hero: &mut Hero, rules: &Rules) {
    match cheat {
        Cheat::Party => hero.party_cheat = !hero.party_cheat,
        Cheat::Refill => give_all(&[Item::Fairy, Item::Bombs, Item::Rupee], hero, rules),
        Cheat::MapAndCompass => give_all(&[Item::Map, Item::Compass], hero, rules),
    }
}

/// Returns whether the key does anything in this mode.
pub(super) fn debug_key(
    key: DebugKey,
    scene: &mut Scene,
    rules: &Rules,
    input: &mut Input,
) -> bool {
    let Some(grant) = rules.debug_grant(key) else { return false };
    give_all(&grant.ammunition, &mut scene.hero, rules);
    give_all(&[grant.item], &mut scene.hero, rules);
    if let Some(item) = scene.hero.inventory.button_item(grant.item) {
        scene.hero.inventory.select(item);
        input.item = true;
    } else {
        scene.events.push(Event::Cheated);
    }
    true
}

/// Gives each item. For bombs and rupees, it gives as many as the hero can carry.
fn give_all(items: &[Item], hero: &mut Hero, rules: &Rules) {
    for &item in items {
        if item == Item::Bombs {
            hero.inventory.bombs.fill();
        } else if item == Item::Rupee {
            hero.inventory.rupees.fill();
        } else {
            hero.receive(item, rules);
        }
    }
}
