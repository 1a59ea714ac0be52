//! Draws everything that is thrown, fired or placed.

use super::DrawContext;
use crate::adventure::data::{RelicShot, Stat};
use crate::adventure::rules::{Flight, Shot, Weapon};
use crate::base::{Direction, Item, Length, Point, px};
use crate::content::art::Ramp;
use crate::render::{Pen, colour};

const LASER_SEGMENT: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Ground,
    Air,
    /// Hostile shots under survival's rules, which nothing may hide.
    Top,
}

pub(super) fn draw(ctx: DrawContext<'_>, layer: Layer, pen: &mut Pen<'_>) {
    let has_top_layer = ctx.game.rules.is_arena() || ctx.game.rules.has_relics;
    for shot in ctx.game.scene.shots.iter().filter(|shot| ctx.visible.contains(shot.centre)) {
        let own_layer = match shot.flight {
            Flight::Lingering(_) if shot.weapon != Weapon::TorchFlame => Layer::Ground,
            _ if has_top_layer && shot.weapon.is_hostile() => Layer::Top,
            _ => Layer::Air,
        };
        if own_layer != layer {
            continue;
        }
        if layer == Layer::Top {
            let is_frozen = ctx.game.scene.are_shots_frozen(&ctx.game.rules);
            let frame = if is_frozen { 0 } else { ctx.flicker(6) };
            pen.centred("hostile_shot", frame, shot.centre)
                .repaint(is_frozen.then_some(Ramp::Grey));
        } else {
            draw_shot(ctx, shot, pen);
        }
    }
}

fn draw_shot(ctx: DrawContext<'_>, shot: &Shot, pen: &mut Pen<'_>) {
    let (spin, glow) = (ctx.view.clock / 3, ctx.flicker(3));
    let has_firebow = ctx.game.scene.hero.inventory.has(Item::Firebow);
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
        Weapon::TorchFlame => ("torch_flame", ctx.flicker(5), Direction::Right),
        Weapon::Bait => ("bait", 0, Direction::Right),
        Weapon::Relic(kind) => {
            draw_relic_shot(ctx, shot, kind, pen);
            return;
        }
        Weapon::Laser => {
            draw_laser(ctx, shot, pen);
            return;
        }
        Weapon::Blast => return,
    };
    if matches!(shot.weapon, Weapon::Arrow | Weapon::SilverArrow) {
        draw_arrow_trail(ctx, shot, pen);
    }
    let is_bitten = matches!(shot.flight, Flight::Lure { chewing, .. } if chewing.left() % 8 > 3);
    pen.centred(name, frame, shot.centre - Point::pixels(0, is_bitten.into())).point(direction);
}

fn draw_relic_shot(ctx: DrawContext<'_>, shot: &Shot, kind: RelicShot, pen: &mut Pen<'_>) {
    let (spin, at) = (ctx.view.clock / 3, shot.centre);
    match kind {
        RelicShot::Crescent => {
            draw_turned(["crescent", "crescent_diagonal", "crescent_up"], shot, pen)
        }
        RelicShot::Dart => {
            draw_arrow_trail(ctx, shot, pen);
            draw_turned(["dart", "dart_diagonal", "dart_up"], shot, pen);
        }
        RelicShot::Shard => _ = pen.centred("shard", spin, at),
        RelicShot::Ember => _ = pen.centred("ember", ctx.flicker(3), at).repaint(fire_ramp(ctx)),
        RelicShot::FirePatch => {
            pen.centred("fire_patch", ctx.flicker(6), at).repaint(fire_ramp(ctx));
        }
        RelicShot::Coin | RelicShot::OrbitCoin => _ = pen.centred("shot_coin", spin, at),
        RelicShot::Bomb | RelicShot::Mortar => _ = pen.centred("shot_bomb", 0, at),
    }
}

/// The hero's fire is violet when relics make it much hotter, and gold when a little.
pub(super) fn fire_ramp(ctx: DrawContext<'_>) -> Option<Ramp> {
    match ctx.game.scene.hero.build.stat(Stat::FireDamage) {
        ..=0 => None,
        1 => Some(Ramp::Gold),
        _ => Some(Ramp::Violet),
    }
}

/// Chooses the sprite that flies right, up and right, or up, and mirrors it for the other ways.
fn draw_turned([level, diagonal, upright]: [&str; 3], shot: &Shot, pen: &mut Pen<'_>) {
    let Point { x, y } = shot.velocity;
    let name = if y.abs() * 12 < x.abs() * 5 {
        level
    } else if x.abs() * 12 < y.abs() * 5 {
        upright
    } else {
        diagonal
    };
    pen.centred(name, 0, shot.centre).mirror(x < Length::ZERO, y > Length::ZERO && name != level);
}

/// An arrow that relics make stronger leaves a streak, which is longer if it pierces.
fn draw_arrow_trail(ctx: DrawContext<'_>, shot: &Shot, pen: &mut Pen<'_>) {
    let build = &ctx.game.scene.hero.build;
    let length = 8 * build.stat(Stat::ArrowDamage) + 5 * build.stat(Stat::Pierce);
    if length > 0 {
        let tail = shot.centre - shot.velocity.with_length(px(4 + length.min(20)));
        pen.band(tail, shot.centre, 1, colour::faded(colour::GREEN, 190));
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
