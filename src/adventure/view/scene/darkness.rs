//! The lights of a dark room, and what casts shadows in them.

use super::backdrop::is_wall;
use super::{DrawContext, ground, pixel_rect};
use crate::adventure::data::{Cell, Doorway};
use crate::adventure::rules::{HeroState, Pose, Stage, Weapon};
use crate::base::{Direction, Item, Point, Rect, TILE};
use crate::render::{Light, Pen, colour};

const FIRE: [f32; 3] = [1.7, 0.95, 0.45];
const FIREBALL: [f32; 3] = [1.7, 0.45, 1.2];
const BEAM: [f32; 3] = [0.6, 1.1, 1.8];
const GOLD: [f32; 3] = [1.5, 1.25, 0.55];

pub(super) fn draw_blockers(ctx: DrawContext<'_>, stage: &Stage, pen: &mut Pen<'_>) {
    for pos in ctx.visible.cell_positions().filter(|&pos| is_wall(stage.cell(pos))) {
        let doorway = Doorway::at(pos).filter(|doorway| stage.is_open(doorway.0));
        match doorway.map(|doorway| doorway.0) {
            None => pen.fill(pixel_rect(pos.area()), colour::WHITE),
            // An open door is a gap one tile wide, between two posts.
            Some(Direction::Up | Direction::Down) => {
                let is_left = pos.centre().x < stage.area().centre().x;
                let outward = if is_left { Direction::Left } else { Direction::Right };
                let post = Rect::strip(pos.centre(), outward, TILE / 2, TILE);
                pen.fill(pixel_rect(post), colour::WHITE);
            }
            Some(Direction::Left | Direction::Right) => {}
        }
    }
    ground::draw_blocks_and_statues(ctx, stage, pen);
}

/// The lantern is just above the hero's feet, because the hero's head can be inside a wall.
pub(super) fn lantern_lights(ctx: DrawContext<'_>, hero_at: Point) -> [Light; 2] {
    ctx.view.lantern.lights(hero_at + Point::pixels(8, 10), ctx.options)
}

pub(super) fn lights(ctx: DrawContext<'_>, hero_at: Point) -> Vec<Light> {
    let (scene, clock) = (&ctx.game.scene, ctx.view.clock as f32);
    let light = Light::radial;
    let flicker = |at: Point| {
        let phase = at.x.pixels() as f32;
        1.0 + 0.05 * (clock * 0.23 + phase).sin() + 0.035 * (clock * 0.61 + 2.0 * phase).sin()
    };
    let mut lights = Vec::from(lantern_lights(ctx, hero_at));
    for particle in &ctx.view.effects.particles {
        lights.extend(match particle.sprite {
            "blast" => Some(light(particle.at, 40.0 + 90.0 * particle.strength(), FIRE)),
            "sparkle" => Some(light(particle.at, 30.0 * particle.strength(), GOLD)),
            _ => None,
        });
    }
    for shot in &scene.shots {
        let (at, radius, colour) = match shot.weapon {
            Weapon::Fireball => (shot.centre, 38.0, FIREBALL),
            Weapon::Beam => (shot.centre, 40.0, BEAM),
            Weapon::Laser => (shot.centre.moved(scene.hero.facing, TILE * 3), 110.0, BEAM),
            Weapon::Flame | Weapon::TorchFlame | Weapon::Bomb | Weapon::LaunchedBomb => {
                (shot.centre, 24.0 * flicker(shot.centre), FIRE)
            }
            Weapon::Arrow | Weapon::SilverArrow | Weapon::Coin | Weapon::Bait => continue,
            Weapon::Boomerang | Weapon::WorldBoomerang | Weapon::EnemyBoomerang(_) => continue,
            Weapon::Blast | Weapon::Relic(_) => continue,
        };
        lights.push(light(at, radius, colour));
    }
    if scene.hero.inventory.has(Item::Torch) {
        lights.push(light(hero_at + Point::pixels(8, 10), 120.0 * flicker(Point::ZERO), FIRE));
    }
    if let HeroState::Holding(..) = scene.hero.state {
        lights.push(light(hero_at + Point::pixels(8, 10), 72.0, GOLD));
    }
    // An attack must be seen coming, even from outside the lantern's beam.
    lights.extend(scene.hazards.iter().map(|hazard| light(hazard.area.centre(), 44.0, FIREBALL)));
    let is_burning = |pos, cell| {
        cell == Cell::Fire || (matches!(cell, Cell::Torch(_)) && scene.stage.marks.contains(pos))
    };
    let fires = scene
        .stage
        .room
        .cells
        .iter()
        .filter(|&(pos, &cell)| is_burning(pos, cell))
        .map(|(pos, _)| pos.centre());
    lights.extend(fires.map(|fire| light(fire, 68.0 * flicker(fire), FIRE)));
    let enemy_table = &ctx.game.rules.tables.enemies;
    for enemy in scene.enemies.iter() {
        if enemy.pose() == Pose::WindingUp
            && (enemy_table[enemy.kind].large || ctx.game.rules.has_relics)
        {
            lights.push(light(enemy.centre(), 44.0, FIREBALL));
        }
    }
    for pickup in scene.pickups.iter() {
        if matches!(pickup.item, Item::Triforce | Item::Relic | Item::Torch) && pickup.is_free() {
            lights.push(light(pickup.centre(), 56.0 * flicker(Point::ZERO), GOLD));
        }
    }
    lights
}
