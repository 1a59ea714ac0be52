//! When the survival bot presses the item button.

use strum::IntoEnumIterator;

use super::aim::BEAM_REACH;
use super::{aim, melee};
use crate::adventure::data::BoomerangEffect;
use crate::adventure::rules::{Enemy, Rules, Scene};
use crate::base::{Direction, Input, Item, Length, px};

const SHOT_REACH: Length = px(104);
/// With this many enemies this near, the bot uses a one-use item.
const CROWD_SIZE: usize = 7;
const CROWD_RANGE: Length = px(88);
/// An enemy this near is for the sword.
const SWORD_RANGE: Length = px(28);
/// In a run with relics, the bot keeps this many rupees instead of shooting them.
const KEPT_RUPEES: u16 = 40;

fn first_usable(scene: &Scene, rules: &Rules, items: &[Item]) -> Option<Item> {
    let held = &scene.hero.inventory;
    let is_saving = rules.has_relics && held.rupees.count() <= KEPT_RUPEES;
    let mut on_button = items.iter().filter_map(|&item| held.button_item(item));
    on_button.find(|&item| {
        scene.can_use(item, rules) && !(is_saving && matches!(item, Item::Bow | Item::Firebow))
    })
}

fn use_item(item: Item, facing: Direction) -> Input {
    Input::walk(facing).with_item().selecting(item)
}

/// Uses a one-use item on a crowd, or on a boss when the hero has lost half of their health.
pub(super) fn escape(scene: &Scene, rules: &Rules, visible: &[&Enemy]) -> Option<Input> {
    let hero = &scene.hero;
    let near = || visible.iter().filter(|it| it.centre().is_within(CROWD_RANGE, hero.centre()));
    let is_losing_to_boss = hero.health <= hero.max_health / 2
        && near().any(|enemy| rules.tables.enemies[enemy.kind].is_boss());
    let is_safe = hero.kills_by_touch() || scene.freeze.is_running();
    if is_safe || (near().count() < CROWD_SIZE && !is_losing_to_boss) {
        return None;
    }
    let one_use: Vec<_> = Item::iter().filter(|item| item.is_one_use()).collect();
    let item = first_usable(scene, rules, &one_use)?;
    let facing = (aim::nearest(scene, near().copied())?.centre() - hero.centre()).direction()?;
    Some(use_item(item, facing))
}

/// Fires the sword's beam or the best weapon at an enemy in line with the hero, or else throws a
/// coin at the nearest.
pub(super) fn shoot(scene: &Scene, rules: &Rules, visible: &[&Enemy]) -> Option<Input> {
    let hero = scene.hero.centre();
    // While a boss rests, the bot uses the sword instead of shooting.
    if visible.iter().any(|enemy| melee::is_resting_boss(enemy, rules)) {
        return None;
    }
    let reach = if scene.can_fire_beam() { BEAM_REACH } else { SHOT_REACH };
    for enemy in visible.iter().filter(|enemy| enemy.is_vulnerable()) {
        let facing = aim::shot_direction(aim::hitbox(enemy, rules), scene, reach);
        let Some(facing) = facing.filter(|&facing| !enemy.blocks(facing)) else { continue };
        if scene.can_fire_beam() {
            return Some(Input::walk(facing).with_sword());
        }
        if let Some(item) = weapon_for(enemy, scene, rules) {
            return Some(use_item(item, facing));
        }
    }
    let nearest = aim::nearest(scene, visible.iter().copied())?.centre();
    if nearest.is_within(SWORD_RANGE, hero) || !scene.viewport().contains(nearest) {
        return None;
    }
    let coin = first_usable(scene, rules, &[Item::AlchemyCoin])?;
    Some(use_item(coin, (nearest - hero).direction()?))
}

fn weapon_for(enemy: &Enemy, scene: &Scene, rules: &Rules) -> Option<Item> {
    let is_tough = enemy.health > Some(scene.hero.sword_damage(rules));
    let ignores_boomerang = enemy.stun.is_running()
        || rules.tables.enemies[enemy.kind].boomerang == BoomerangEffect::Nothing;
    let weapons: &[Item] = match (is_tough, ignores_boomerang) {
        (true, true) => &[Item::BombLauncher, Item::Bow],
        (true, false) => &[Item::WorldBoomerang, Item::BombLauncher, Item::Bow],
        (false, true) => &[],
        (false, false) => &[Item::WorldBoomerang, Item::Firebow],
    };
    let item = first_usable(scene, rules, weapons);
    let range = rules.tables.weapons.boomerang.range;
    if item.is_none() && !ignores_boomerang && enemy.centre().is_within(range, scene.hero.centre())
    {
        return first_usable(scene, rules, &[Item::Boomerang]);
    }
    item
}
