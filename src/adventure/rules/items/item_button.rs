//! What happens when the item button is pressed.

use super::definition::{ButtonUse, ItemAction, Resource};
use crate::adventure::rules::puzzles::Grapple;
use crate::adventure::rules::{
    DenyReason, Event, Hero, HeroState, Mobility, Rules, Shot, Stage, Weapon,
};
use crate::base::{Item, Point, TILE, Timer};

/// Angles from straight ahead, as tangents in percent.
const FLAME_SPREAD: i32 = 36;
const DIAGONAL_SPREAD: i32 = 100;

/// Whether the item has its ammunition, and its last use is over.
pub fn can_use(item: Item, hero: &Hero, shots: &[Shot], freeze: Timer, rules: &Rules) -> bool {
    let Some(ButtonUse { ammo, action, .. }) = item.definition().button else { return false };
    let is_ready = match action {
        ItemAction::Shoot { .. } => hero.inventory.has_arrows() || !rules.bow_needs_arrows(),
        ItemAction::Fire(weapon)
        | ItemAction::FireDiagonals(weapon)
        | ItemAction::Place(weapon)
        | ItemAction::PlaceOnFloor(weapon) => ammo.is_some() || !weapon.is_in_flight(shots),
        ItemAction::Grapple => true,
        ItemAction::FreezeEnemies => !freeze.is_running(),
        ItemAction::StarPower => !hero.star.is_running() || hero.is_star_fading(),
    };
    is_ready && ammo.is_none_or(|ammo| hero.inventory.counter(ammo).count() > 0)
}

/// What the selected item lacks. One that only waits for its last use to end lacks nothing.
fn missing_ammunition(hero: &Hero) -> Option<DenyReason> {
    let held = &hero.inventory;
    let Some(item) = held.selected() else { return Some(DenyReason::NoItem) };
    match item.definition().button?.ammo? {
        Resource::Rupees if !held.has_arrows() => Some(DenyReason::NoArrows),
        Resource::Rupees => Some(DenyReason::NoRupeeForArrow),
        Resource::Bombs => Some(DenyReason::NoBombs),
        Resource::Keys => Some(DenyReason::NoKey),
    }
}

/// Returns whether an item was used. If so, it has set the hero's state.
pub fn use_selected_item(
    hero: &mut Hero,
    stage: &Stage,
    shots: &mut Vec<Shot>,
    freeze: &mut Timer,
    rules: &Rules,
    events: &mut Vec<Event>,
) -> bool {
    let selected = hero.inventory.selected();
    let usable = selected.filter(|&item| can_use(item, hero, shots, *freeze, rules));
    let Some(item) = usable else {
        if rules.is_arena() || rules.has_relics {
            events.extend(missing_ammunition(hero).map(Event::Refused));
        }
        return false;
    };
    let Some(ButtonUse { ammo, action, .. }) = item.definition().button else { return false };
    if let Some(ammo) = ammo {
        _ = hero.inventory.counter_mut(ammo).spend(1);
    }
    hero.inventory.swap_pocket(Some(item), None);

    let ahead = hero.centre().moved(hero.facing, TILE);
    let (from, first_shot) = (stage.cell_under(hero.position), shots.len());
    hero.state = HeroState::Using(Timer::new(rules.tables.hero.item_ticks));
    let fire = |weapon, spread| hero.fire(weapon, spread, rules);
    let pair = |weapon, spread: i32| [fire(weapon, -spread), fire(weapon, spread)];
    match action {
        ItemAction::Grapple if stage.is_passable(Mobility::Walk, from) => {
            let grapple = Grapple::throw(from, hero.facing, stage, &rules.tables.weapons.grapple);
            (hero.position, hero.state) = (from.corner(), HeroState::Grappling(grapple));
        }
        // In a doorway or on the very edge of a pit, the hero cannot brace for the throw.
        ItemAction::Grapple => {}
        ItemAction::Shoot { flames } => {
            let is_silver = hero.inventory.has(Item::SilverArrow);
            shots.push(fire(if is_silver { Weapon::SilverArrow } else { Weapon::Arrow }, 0));
            if flames {
                shots.extend(pair(Weapon::Flame, FLAME_SPREAD));
            }
        }
        ItemAction::Fire(weapon) => shots.push(fire(weapon, 0)),
        ItemAction::FireDiagonals(weapon) => shots.extend(pair(weapon, DIAGONAL_SPREAD)),
        ItemAction::Place(weapon) => shots.push(Shot::new(rules, weapon, ahead, Point::ZERO)),
        ItemAction::PlaceOnFloor(weapon) => {
            let is_floor = stage.is_passable(Mobility::Walk, ahead.cell_pos());
            let pos = if is_floor { ahead.cell_pos() } else { stage.cell_under(hero.position) };
            shots.push(Shot::new(rules, weapon, pos.centre(), Point::ZERO));
        }
        ItemAction::FreezeEnemies => *freeze = Timer::new(rules.tables.weapons.clock_ticks),
        ItemAction::StarPower => hero.star = Timer::new(rules.tables.weapons.star_ticks),
    }
    for shot in &mut shots[first_shot..] {
        shot.origin = Some(from);
    }
    events.push(Event::Used(item));
    true
}
