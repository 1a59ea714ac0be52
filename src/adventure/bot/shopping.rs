//! How the survival bot spends its rupees and keys.

use super::pathfinder::{Pathfinder, snap_to_lanes};
use super::plan::Plan;
use crate::adventure::data::{BarrierCost, Cell};
use crate::adventure::rules::{Pickup, PickupState, Rules, SaleState, Scene, Terrain};
use crate::base::{CellPos, Direction, HALF_TILE, Input, Item, Point};

/// Most wanted first.
const WISH_LIST: [Item; 19] = [
    Item::Fairy,
    Item::Heart,
    Item::MagicSword,
    Item::AlchemyCoin,
    Item::WorldBoomerang,
    Item::WhiteSword,
    Item::HeartContainer,
    Item::Firebow,
    Item::BombLauncher,
    Item::Bow,
    Item::Arrows,
    Item::SilverArrow,
    Item::WalletUpgrade,
    Item::RupeeUpgrade,
    Item::Boomerang,
    Item::Star,
    Item::Clock,
    Item::Laser,
    Item::Bombs,
];
/// The bot keeps this many rupees when it buys one-use items and bombs.
const SAVINGS: u16 = 100;
/// The bot pays for a fairy only when this many half-hearts are missing.
const FAIRY_WOUNDS: u16 = 4;

/// Opens every key barrier that it can, buys what it wants most, and leaves.
pub(super) fn shop(scene: &Scene, rules: &Rules, pathfinder: &mut Pathfinder) -> Option<Plan> {
    let (hero, stage) = (&scene.hero, &scene.stage);
    let mut wanted: Vec<&Pickup> = Vec::new();
    for item in WISH_LIST.into_iter().filter(|&item| hero.deny_reason(item).is_none()) {
        wanted.extend(scene.pickups.iter().filter(|pickup| pickup.item == item));
    }
    if hero.inventory.keys.count() > 0 {
        let locked = wanted.iter().find(|good| !pathfinder.can_reach(scene, good.centre()));
        let toward = locked.map_or(hero.position, |good| good.position);
        if let Some(plan) = open_barrier(scene, BarrierCost::Key, toward, pathfinder) {
            return Some(plan);
        }
    }
    let in_reach = scene.good_in_reach(rules).map(|index| &scene.pickups[index]);
    for good in wanted {
        if !is_worth_buying(good, scene, rules) || !pathfinder.can_reach(scene, good.centre()) {
            continue;
        }
        if in_reach == Some(good) {
            return Some(Plan::press(Input::default().with_sword()));
        }
        if let Some(step) = pathfinder.fetch(scene, good) {
            return Some(Plan::follow(step, pathfinder.first_segment, scene));
        }
    }
    let is_exit = |at| stage.feet(at).cell_positions().all(|pos| stage.cell(pos) == Cell::Exit);
    let step = pathfinder.find(scene, is_exit).input_or(Input::walk(hero.facing))?;
    Some(Plan::follow(step, pathfinder.first_segment, scene))
}

fn is_worth_buying(good: &Pickup, scene: &Scene, rules: &Rules) -> bool {
    let PickupState::ForSale { price, sale } = good.state else { return good.is_free() };
    let hero = &scene.hero;
    let savings = match good.item {
        Item::Fairy if hero.max_health - hero.health < FAIRY_WOUNDS => return false,
        Item::Fairy | Item::Heart | Item::WhiteSword | Item::MagicSword => 0,
        _ if is_saving_for_sword(scene, rules) => return false,
        item if item.is_treasure() => 0,
        _ => SAVINGS,
    };
    sale == SaleState::Offered && hero.inventory.rupees.count() >= price.saturating_add(savings)
}

/// A dungeon's shop is seen once or twice, so the bot buys whatever lasts and whatever heals.
pub(super) fn is_wanted_in_dungeon(good: &Pickup, scene: &Scene) -> bool {
    let PickupState::ForSale { price, .. } = good.state else { return false };
    let hero = &scene.hero;
    let is_useful = match good.item {
        Item::Fairy => hero.max_health - hero.health >= FAIRY_WOUNDS,
        item => item.is_treasure() || item == Item::Relic,
    };
    is_useful && hero.inventory.rupees.count() >= price
}

/// In a run with relics, enemies grow, so a better sword comes before other goods.
pub(super) fn is_saving_for_sword(scene: &Scene, rules: &Rules) -> bool {
    let is_better_sword = |good: &Pickup| {
        matches!(good.item, Item::WhiteSword | Item::MagicSword)
            && scene.hero.deny_reason(good.item).is_none()
    };
    rules.has_relics
        && !scene.hero.inventory.rupees.is_full()
        && scene.pickups.iter().any(is_better_sword)
}

/// Walks to the barrier with that cost that is nearest to `toward`, and pushes against it.
pub(super) fn open_barrier(
    scene: &Scene,
    cost: BarrierCost,
    toward: Point,
    pathfinder: &mut Pathfinder,
) -> Option<Plan> {
    let stage = &scene.stage;
    let is_barrier = |pos: &CellPos| stage.terrain(*pos) == Terrain::Barrier(cost);
    let mut is_beside_floor = |pos: &CellPos| {
        Direction::ALL.into_iter().any(|side| pathfinder.can_reach(scene, pos.next(side).centre()))
    };
    let barriers = stage.grid().cell_positions().filter(|it| is_barrier(it) && is_beside_floor(it));
    let barrier = barriers.min_by_key(|pos| pos.corner().manhattan_distance(toward))?;
    let push_direction = |at: Point| {
        Direction::ALL.into_iter().find(|&direction| {
            let ahead = stage.feet(at).shifted(Point::along(direction, HALF_TILE));
            let is_clear = |pos| is_barrier(&pos) || stage.terrain(pos) == Terrain::Open;
            ahead.overlaps(barrier.area()) && ahead.cell_positions().all(is_clear)
        })
    };
    let walk = push_direction(snap_to_lanes(scene.hero.position));
    let step = pathfinder.find(scene, |at| push_direction(at).is_some());
    let step = step.input_or(Input { walk, ..Input::default() })?;
    Some(Plan::follow(step, pathfinder.first_segment, scene))
}
