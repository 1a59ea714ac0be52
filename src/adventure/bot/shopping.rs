//! How the survival bot spends its rupees and keys.

use super::pathfinder::{Pathfinder, snap_to_lanes};
use crate::adventure::data::{BarrierCost, Cell};
use crate::adventure::rules::{PickupState, Rules, SaleState, Scene, Terrain};
use crate::base::{Direction, HALF_TILE, Input, Item, Point};

/// Most wanted first.
const WISH_LIST: [Item; 16] = [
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
    Item::Laser,
    Item::Bombs,
];
/// The bot keeps this many rupees when it buys one-use items and bombs.
const SAVINGS: u16 = 100;

/// Opens every key barrier that it can, buys what it wants most, and leaves.
pub(super) fn shop(scene: &Scene, rules: &Rules, pathfinder: &mut Pathfinder) -> Option<Input> {
    let (hero, stage) = (&scene.hero, &scene.stage);
    if hero.inventory.keys.count() > 0
        && let Some(step) = open_barrier(scene, BarrierCost::Key, pathfinder)
    {
        return Some(step);
    }
    for item in WISH_LIST.into_iter().filter(|&item| hero.deny_reason(item).is_none()) {
        let savings = if item.is_treasure() { 0 } else { SAVINGS };
        for pickup in scene.pickups.iter().filter(|pickup| pickup.item == item) {
            let (can_afford, is_offered) = match pickup.state {
                PickupState::ForSale { price, sale, .. } => {
                    let rupees = hero.inventory.rupees.count();
                    (rupees >= price.saturating_add(savings), sale == SaleState::Offered)
                }
                _ => (pickup.is_free(), true),
            };
            let in_reach = scene.good_in_reach(rules).map(|index| &scene.pickups[index]);
            if can_afford && in_reach == Some(pickup) {
                return Some(Input::default().with_sword());
            }
            if can_afford
                && let Some(step) = pathfinder.fetch(scene, pickup)
                && is_offered
            {
                return Some(step);
            }
        }
    }
    let is_exit = |at| stage.feet(at).cell_positions().all(|pos| stage.cell(pos) == Cell::Exit);
    pathfinder.find(scene, is_exit).input_or(Input::walk(hero.facing))
}

/// Walks to the nearest barrier with that toll, and pushes against it.
pub(super) fn open_barrier(
    scene: &Scene,
    toll: BarrierCost,
    pathfinder: &mut Pathfinder,
) -> Option<Input> {
    let stage = &scene.stage;
    let barrier_direction = |at: Point| {
        Direction::ALL.into_iter().find(|&direction| {
            let ahead = stage.feet(at).shifted(Point::along(direction, HALF_TILE));
            let mut terrain = ahead.cell_positions().map(|pos| stage.terrain(pos));
            terrain.any(|terrain| terrain == Terrain::Barrier(toll))
                && ahead.cell_positions().all(|pos| stage.terrain(pos) != Terrain::Wall)
        })
    };
    let push =
        Input { walk: barrier_direction(snap_to_lanes(scene.hero.position)), ..Input::default() };
    pathfinder.find(scene, |at| barrier_direction(at).is_some()).input_or(push)
}
