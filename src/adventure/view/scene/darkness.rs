//! Dark mode's lights, and what casts shadows in them.

use super::backdrop::is_wall;
use super::{Sight, ground, patch_of};
use crate::adventure::data::{Cell, Doorway};
use crate::adventure::rules::{Pose, Stage, Weapon};
use crate::base::{Direction, Item, Point, Rect, TILE};
use crate::render::{Light, Pen, ViewOptions, colour};

const FIRE: [f32; 3] = [1.7, 0.95, 0.45];
const FIREBALL: [f32; 3] = [1.7, 0.45, 1.2];
const BEAM: [f32; 3] = [0.6, 1.1, 1.8];
const GOLD: [f32; 3] = [1.5, 1.25, 0.55];

/// Puts everything that has been drawn so far in the dark.
pub(super) fn fall(
    sight: Sight<'_>,
    hero_at: Point,
    pen: &mut Pen<'_>,
    draw_blockers: impl FnOnce(&mut Pen<'_>),
) {
    pen.darken(lights(sight, hero_at, pen.options), draw_blockers);
}

pub(super) fn draw_blockers(sight: Sight<'_>, stage: &Stage, pen: &mut Pen<'_>) {
    for spot in sight.visible.cell_positions().filter(|&spot| is_wall(stage.cell(spot))) {
        let doorway = Doorway::at(spot).filter(|doorway| stage.is_open(doorway.0));
        match doorway.map(|doorway| doorway.0) {
            None => pen.fill(patch_of(spot.area()), colour::WHITE),
            // An open door is a gap one tile wide, between two posts.
            Some(Direction::Up | Direction::Down) => {
                let outward = if spot.centre().x < stage.area().centre().x {
                    Direction::Left
                } else {
                    Direction::Right
                };
                pen.fill(
                    patch_of(Rect::strip(spot.centre(), outward, TILE / 2, TILE)),
                    colour::WHITE,
                );
            }
            Some(Direction::Left | Direction::Right) => {}
        }
    }
    ground::draw_stones(sight, stage, pen);
}

fn lights(sight: Sight<'_>, hero_at: Point, options: &ViewOptions) -> Vec<Light> {
    let (scene, clock) = (&sight.game.scene, sight.show.clock as f32);
    let light = Light::all_round;
    let flicker = |at: Point| {
        let phase = at.x.pixels() as f32;
        1.0 + 0.05 * (clock * 0.23 + phase).sin() + 0.035 * (clock * 0.61 + 2.0 * phase).sin()
    };
    // From just above his feet, which unlike his head are never inside a wall.
    let mut lights = Vec::from(sight.show.lantern.lights(hero_at + Point::pixels(8, 10), options));
    for particle in &sight.show.effects.particles {
        lights.extend(match particle.sprite {
            "blast" => Some(light(particle.at, 40.0 + 90.0 * particle.strength(), FIRE)),
            "sparkle" => Some(light(particle.at, 30.0 * particle.strength(), GOLD)),
            _ => None,
        });
    }
    for shot in &scene.shots {
        lights.extend(match shot.weapon {
            Weapon::Fireball => Some(light(shot.centre, 38.0, FIREBALL)),
            Weapon::Beam => Some(light(shot.centre, 40.0, BEAM)),
            Weapon::Laser => {
                Some(light(shot.centre.moved(scene.hero.facing, TILE * 3), 110.0, BEAM))
            }
            Weapon::Flame | Weapon::Bomb | Weapon::LaunchedBomb => {
                Some(light(shot.centre, 24.0 * flicker(shot.centre), FIRE))
            }
            Weapon::Arrow | Weapon::SilverArrow | Weapon::Coin | Weapon::Bait | Weapon::Blast => {
                None
            }
            Weapon::Boomerang | Weapon::WorldBoomerang | Weapon::EnemyBoomerang(_) => None,
        });
    }
    let fires = scene.stage.room.find(Cell::Fire).map(|fire| fire.centre());
    lights.extend(fires.map(|fire| light(fire, 68.0 * flicker(fire), FIRE)));
    let enemy_table = &sight.game.rules.tables.enemies;
    let throats = scene
        .enemies
        .iter()
        .filter(|enemy| enemy.pose() == Pose::WindingUp && enemy_table[enemy.kind].large);
    lights.extend(throats.map(|dragon| light(dragon.centre(), 44.0, FIREBALL)));
    let prizes =
        scene.pickups.iter().filter(|pickup| pickup.item == Item::Triforce && pickup.is_free());
    lights.extend(prizes.map(|prize| light(prize.centre(), 56.0 * flicker(Point::ZERO), GOLD)));
    lights
}
