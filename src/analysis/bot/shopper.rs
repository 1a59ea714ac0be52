//! How the survival bot spends its rupees and keys.

use super::pathfinder::{Pathfinder, on_lanes};
use crate::base::{Direction, HALF_TILE, Input, Item, Point};
use crate::content::rooms::{Cell, Toll};
use crate::sim::{Pickup, Presence, Scene, Shelf, Terrain};

/// Most wanted first.
const WISHES: [Item; 16] = [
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
/// It buys one-use goods and bombs only with what it has beyond this.
const SAVINGS: u16 = 100;

/// Opens every hall that it can, buys what it wants most, and leaves.
pub(super) fn shop(scene: &Scene, pathfinder: &mut Pathfinder) -> Option<Input> {
    let (hero, stage) = (&scene.hero, &scene.stage);
    if hero.inventory.keys.count() > 0
        && let Some(step) = open_barrier(scene, Toll::Key, pathfinder)
    {
        return Some(step);
    }
    let wished = WISHES.into_iter().filter(|&item| hero.objection_to(item).is_none());
    let goods =
        wished.flat_map(|item| scene.pickups.iter().filter(move |pickup| pickup.item == item));
    let mut affordable = goods.filter(|good| {
        let Presence::ForSale { price, .. } = good.presence else { return good.is_free() };
        let kept_back = if good.item.is_treasure() { 0 } else { SAVINGS };
        hero.inventory.rupees.count() >= price.saturating_add(kept_back)
    });
    let is_offered = |good: &Pickup| !matches!(good.presence, Presence::ForSale { shelf, .. } if shelf != Shelf::Offered);
    affordable.find_map(|good| pathfinder.fetch(scene, good).filter(|_| is_offered(good))).or_else(
        || {
            let is_out = |at| stage.feet(at).spots().all(|spot| stage.cell(spot) == Cell::Exit);
            pathfinder.find(scene, is_out).then(Input::walk(scene.hero.facing))
        },
    )
}

/// Walks to the nearest barrier with that toll, and leans on it.
pub(super) fn open_barrier(
    scene: &Scene,
    toll: Toll,
    pathfinder: &mut Pathfinder,
) -> Option<Input> {
    let stage = &scene.stage;
    let facing_it = |at: Point| {
        Direction::ALL.into_iter().find(|&direction| {
            let ahead = stage.feet(at).shifted(Point::along(direction, HALF_TILE));
            let mut terrain = ahead.spots().map(|spot| stage.terrain(spot));
            terrain.any(|terrain| terrain == Terrain::Barrier(toll))
                && ahead.spots().all(|spot| stage.terrain(spot) != Terrain::Wall)
        })
    };
    let lean = Input { walk: facing_it(on_lanes(scene.hero.position)), ..Input::default() };
    pathfinder.find(scene, |at| facing_it(at).is_some()).then(lean)
}
