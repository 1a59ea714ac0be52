//! Fires and barriers, pickups, and shots.

use super::DrawContext;
use crate::adventure::data::RelicShot;
use crate::adventure::data::{BarrierCost, Cell};
use crate::adventure::rules::{Flight, PickupState, SaleState, Shot, Terrain, Weapon};
use crate::base::{Direction, Item, Point, px};
use crate::render::Pen;

/// A drop blinks for this long before it disappears.
const BLINK_TICKS: u16 = 100;
const LASER_SEGMENT: i32 = 16;

pub(super) fn draw_props(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    let stage = &ctx.game.scene.stage;
    for pos in ctx.visible.cell_positions() {
        let (name, frame) = match (stage.cell(pos), stage.terrain(pos)) {
            (Cell::Fire, _) => ("fire", ctx.view.clock / 6 + pos.column as u32),
            (Cell::Shopkeeper, _) => ("shopkeeper", ctx.frame() / 4),
            (_, Terrain::Barrier(BarrierCost::Rupees)) => ("rupee_barrier", ctx.frame() / 2),
            (_, Terrain::Barrier(BarrierCost::Key)) => ("key_barrier", 0),
            _ => continue,
        };
        pen.centred(name, frame, pos.centre());
    }
}

pub(super) fn draw_pickups(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    for pickup in ctx.game.scene.pickups.iter() {
        let is_shown = match pickup.state {
            PickupState::Dropped(timer) => {
                timer.left() > BLINK_TICKS
                    || (u32::from(timer.left()) / ctx.flicker_ticks(5)).is_multiple_of(2)
            }
            PickupState::Hidden
            | PickupState::Gone
            | PickupState::ForSale { sale: SaleState::Restocking, .. } => false,
            _ => true,
        };
        if is_shown && ctx.visible.contains(pickup.centre()) {
            let frame = if pickup.item == Item::Fairy { ctx.frame() } else { ctx.frame() / 2 };
            pen.centred(pickup.item.name(), frame, pickup.centre());
        }
    }
}

pub(super) fn draw_shots(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    let (spin, glow) = (ctx.view.clock / 3, ctx.flicker(3));
    let has_firebow = ctx.game.scene.hero.inventory.has(Item::Firebow);
    for shot in ctx.game.scene.shots.iter().filter(|shot| ctx.visible.contains(shot.centre)) {
        let heading = shot.velocity.direction().unwrap_or(Direction::Right);
        let (name, frame, direction) = match shot.weapon {
            Weapon::Beam => ("shot_beam", glow, heading),
            Weapon::Arrow if has_firebow => ("shot_fire_arrow", glow, heading),
            Weapon::Arrow => ("shot_arrow", 0, heading),
            Weapon::SilverArrow => ("shot_silver_arrow", 0, heading),
            Weapon::Flame => ("shot_flame", glow, heading),
            Weapon::Boomerang => ("shot_boomerang", spin, Direction::Right),
            Weapon::WorldBoomerang => ("shot_world_boomerang", spin, Direction::Right),
            Weapon::EnemyBoomerang(_) => ("shot_enemy_boomerang", spin, Direction::Right),
            Weapon::Coin => ("shot_coin", spin, Direction::Right),
            Weapon::Fireball => ("shot_fireball", glow, Direction::Right),
            Weapon::Bomb | Weapon::LaunchedBomb => ("shot_bomb", ctx.flicker(6), Direction::Right),
            Weapon::Bait => ("bait", 0, Direction::Right),
            Weapon::Relic(RelicShot::Crescent) => ("crescent", 0, heading),
            Weapon::Relic(RelicShot::Dart) => ("dart", 0, heading),
            Weapon::Relic(RelicShot::Shard) => ("shard", spin, Direction::Right),
            Weapon::Relic(RelicShot::Ember) => ("ember", glow, Direction::Right),
            Weapon::Relic(RelicShot::FirePatch) => ("fire_patch", spin, Direction::Right),
            Weapon::Relic(RelicShot::Coin | RelicShot::OrbitCoin) => {
                ("shot_coin", spin, Direction::Right)
            }
            Weapon::Relic(RelicShot::Bomb | RelicShot::Mortar) => {
                ("shot_bomb", 0, Direction::Right)
            }
            Weapon::Laser => {
                draw_laser(ctx, shot, pen);
                continue;
            }
            Weapon::Blast => continue,
        };
        let is_bitten =
            matches!(shot.flight, Flight::Lure { chewing, .. } if chewing.left() % 8 > 3);
        pen.centred(name, frame, shot.centre - Point::pixels(0, is_bitten.into())).point(direction);
    }
}

fn draw_laser(ctx: DrawContext<'_>, shot: &Shot, pen: &mut Pen<'_>) {
    let facing = ctx.game.scene.hero.facing;
    let length = ctx.visible.distance_to_edge(shot.centre, facing).pixels();
    for along in (LASER_SEGMENT..length).step_by(LASER_SEGMENT as usize) {
        let at = shot.centre.moved(facing, px(along));
        pen.centred("shot_laser", ctx.flicker(3), at).point(facing);
    }
    pen.centred("sparkle", 1 + ctx.flicker(3) % 2, shot.centre.moved(facing, px(10)));
}
