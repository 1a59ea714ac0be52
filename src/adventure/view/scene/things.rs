//! Fires and barriers, pickups, and shots.

use super::Sight;
use crate::adventure::data::{Cell, Toll};
use crate::adventure::rules::{Flight, PickupState, SaleState, Shot, Terrain, Weapon};
use crate::base::{Direction, Item, Point, px};
use crate::render::Pen;

/// A drop blinks for this long before it goes.
const BLINK_TICKS: u16 = 100;
const LASER_SEGMENT: i32 = 16;

pub(super) fn draw_fixtures(sight: Sight<'_>, pen: &mut Pen<'_>) {
    let stage = &sight.game.scene.stage;
    for spot in sight.visible.cell_positions() {
        let (name, frame) = match (stage.cell(spot), stage.terrain(spot)) {
            (Cell::Fire, _) => ("fire", sight.show.clock / 6 + spot.column as u32),
            (Cell::Shopkeeper, _) => ("shopkeeper", sight.frame() / 4),
            (_, Terrain::Barrier(Toll::Rupees)) => ("rupee_barrier", sight.frame() / 2),
            (_, Terrain::Barrier(Toll::Key)) => ("key_barrier", 0),
            _ => continue,
        };
        pen.centred(name, frame, spot.centre());
    }
}

pub(super) fn draw_pickups(sight: Sight<'_>, pen: &mut Pen<'_>) {
    for pickup in
        sight.game.scene.pickups.iter().filter(|pickup| sight.visible.contains(pickup.centre()))
    {
        let is_shown = match pickup.state {
            PickupState::Dropped(timer) => {
                timer.left() > BLINK_TICKS
                    || (u32::from(timer.left()) / sight.flicker_ticks(5)).is_multiple_of(2)
            }
            PickupState::Hidden
            | PickupState::Gone
            | PickupState::ForSale { sale: SaleState::Restocking, .. } => false,
            _ => true,
        };
        if is_shown {
            let frame = if pickup.item == Item::Fairy { sight.frame() } else { sight.frame() / 2 };
            pen.centred(pickup.item.name(), frame, pickup.centre());
        }
    }
}

pub(super) fn draw_shots(sight: Sight<'_>, pen: &mut Pen<'_>) {
    let (spin, glow) = (sight.show.clock / 3, sight.flicker(3));
    let has_firebow = sight.game.scene.hero.inventory.has(Item::Firebow);
    for shot in sight.game.scene.shots.iter().filter(|shot| sight.visible.contains(shot.centre)) {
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
            Weapon::Bomb | Weapon::LaunchedBomb => {
                ("shot_bomb", sight.flicker(6), Direction::Right)
            }
            Weapon::Bait => ("bait", 0, Direction::Right),
            Weapon::Laser => {
                draw_laser(sight, shot, pen);
                continue;
            }
            Weapon::Blast => continue,
        };
        let is_bitten =
            matches!(shot.flight, Flight::Lure { chewing, .. } if chewing.left() % 8 > 3);
        pen.centred(name, frame, shot.centre - Point::pixels(0, is_bitten.into())).point(direction);
    }
}

fn draw_laser(sight: Sight<'_>, shot: &Shot, pen: &mut Pen<'_>) {
    let facing = sight.game.scene.hero.facing;
    let length = sight.visible.distance_to_edge(shot.centre, facing).pixels();
    for along in (LASER_SEGMENT..length).step_by(LASER_SEGMENT as usize) {
        pen.centred("shot_laser", sight.flicker(3), shot.centre.moved(facing, px(along)))
            .point(facing);
    }
    pen.centred("sparkle", 1 + sight.flicker(3) % 2, shot.centre.moved(facing, px(10)));
}
