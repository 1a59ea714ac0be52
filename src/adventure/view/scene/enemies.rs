//! Draws the enemies.

use super::{BEAT_TICKS, DrawContext, hero};
use crate::adventure::data::{Behaviour, EnemyKind};
use crate::adventure::rules::{Enemy, Pose};
use crate::base::{Direction, Point};
use crate::content::art::{Atlas, Ramp, SpriteStrip};
use crate::render::Pen;

/// Capacity for what is drawn after the enemies, so that the list of quads is not reallocated.
const SPARE_QUADS: usize = 1024;

/// The sprites of one kind of enemy. Only the first is required.
struct EnemySprites {
    default: SpriteStrip,
    up: Option<SpriteStrip>,
    side: Option<SpriteStrip>,
    rest: Option<SpriteStrip>,
    wind_up: Option<SpriteStrip>,
    grab: Option<SpriteStrip>,
    flinch: Option<SpriteStrip>,
    dance: Option<SpriteStrip>,
}

/// The name of a kind's sprite: the one that it asks for, its own, or that of its behaviour.
pub(crate) fn sprite_name<'a>(atlas: &Atlas, name: &'a str, kind: &'a EnemyKind) -> &'a str {
    let fallback = match kind.behaviour {
        Behaviour::Walker => "stalfos",
        Behaviour::Flier => "keese",
        Behaviour::Hopper => "gel",
        Behaviour::Thrower => "goriya",
        Behaviour::Grabber => "wallmaster",
        Behaviour::Trap => "trap",
        Behaviour::Dragon => "aquamentus",
        Behaviour::Spitter => "fygar",
        Behaviour::Hermit => "old_man",
        Behaviour::Guard => "bulwark",
        Behaviour::Attacker if kind.large => "gorehorn",
        Behaviour::Attacker => "hexer",
    };
    let mut names = kind.sprite.as_deref().into_iter().chain([name]);
    names.find(|name| atlas.find(name).is_some()).unwrap_or(fallback)
}

impl EnemySprites {
    fn of(atlas: &Atlas, name: &str) -> Self {
        let [up, side, rest, wind_up, grab, flinch, dance] =
            Atlas::POSES.map(|pose| atlas.find(&format!("{name}_{pose}")));
        Self { default: atlas.sprite(name), up, side, rest, wind_up, grab, flinch, dance }
    }

    fn strip(&self, enemy: &Enemy) -> SpriteStrip {
        let posed = match enemy.pose() {
            Pose::Resting => self.rest,
            Pose::WindingUp => self.wind_up,
            Pose::Grabbing => self.grab,
            Pose::Flinching => self.flinch,
            _ => None,
        };
        let turned = match enemy.facing() {
            Direction::Up => self.up,
            Direction::Down => None,
            Direction::Left | Direction::Right => self.side,
        };
        posed.or(turned).unwrap_or(self.default)
    }
}

/// Draws the enemies in the poses that `wanted` accepts, from the top of the screen down.
pub(super) fn draw(ctx: DrawContext<'_>, wanted: impl Fn(Pose) -> bool, pen: &mut Pen<'_>) {
    let enemy_table = &ctx.game.rules.tables.enemies;
    let is_shown = |enemy: &Enemy| {
        ctx.visible.contains(enemy.centre()) && enemy.pose() != Pose::Hidden && wanted(enemy.pose())
    };
    let enemies = &ctx.game.scene.enemies;
    let shown = enemies.iter().zip(0..).filter(|(enemy, _)| is_shown(enemy));
    let rows: Vec<_> = shown.map(|(enemy, index)| (enemy.position().y.pixels(), index)).collect();
    let order = sort_by_row(&rows);
    pen.frame.quads.reserve(order.len() + SPARE_QUADS);
    let mut sprites_by_kind: Vec<_> = enemy_table.iter().map(|_| None).collect();
    for enemy in order.into_iter().map(|index| &enemies[index as usize]) {
        let kind = &enemy_table[enemy.kind];
        if enemy.appearing.is_running() {
            let frames = pen.atlas.sprite("puff").frames();
            let elapsed = u32::from(enemy_table.appear_ticks - enemy.appearing.left());
            let frame = frames * elapsed / u32::from(enemy_table.appear_ticks);
            pen.centred("puff", frame, enemy.centre());
            continue;
        }
        let sprites = sprites_by_kind[enemy.kind.index()].get_or_insert_with(|| {
            EnemySprites::of(pen.atlas, sprite_name(pen.atlas, enemy_table.name(enemy.kind), kind))
        });
        draw_enemy(ctx, enemy, kind, sprites, pen);
    }
}

/// Sorts `(y, index)` pairs by `y` and returns the indices. A screen has few rows and can have many
/// enemies, so this counting sort is several times faster than a comparison sort.
fn sort_by_row(entries: &[(i32, u32)]) -> Vec<u32> {
    let rows = || entries.iter().map(|&(row, _)| row);
    let Some((top, bottom)) = rows().min().zip(rows().max()) else { return Vec::new() };
    let mut ends = vec![0; (bottom - top + 1) as usize];
    for row in rows() {
        ends[(row - top) as usize] += 1;
    }
    for row in 1..ends.len() {
        ends[row] += ends[row - 1];
    }
    let mut order = vec![0; entries.len()];
    for &(row, index) in entries.iter().rev() {
        let end = &mut ends[(row - top) as usize];
        *end -= 1;
        order[*end] = index;
    }
    order
}

fn draw_enemy(
    ctx: DrawContext<'_>,
    enemy: &Enemy,
    kind: &EnemyKind,
    sprites: &EnemySprites,
    pen: &mut Pen<'_>,
) {
    let (game, pose) = (ctx.game, enemy.pose());
    let is_frozen = game.scene.freeze.is_running();
    let is_still = is_frozen || enemy.stun.is_running();
    // A wind-up warns the player, so it is shown even during a party.
    let is_attacking = matches!(pose, Pose::WindingUp | Pose::Grabbing);
    let dance = if !is_attacking && game.is_party() { sprites.dance } else { None };
    let frame = match dance {
        Some(_) => game.ticks / (BEAT_TICKS / 2),
        None if kind.behaviour == Behaviour::Flier => ctx.view.clock / 4 + enemy.id.0,
        None if kind.health.is_none() || pose == Pose::Resting => ctx.frame() / 3 + enemy.id.0,
        None => ctx.frame() + enemy.id.0,
    };
    let strip = dance.unwrap_or_else(|| sprites.strip(enemy));
    let region = strip.frame(if is_still { 0 } else { frame });
    let (x, y) = enemy.position().to_pixels();
    let tremble = i32::from(pose == Pose::WindingUp && !is_still && ctx.view.clock % 4 < 2);
    if pose == Pose::Grabbing {
        hero::draw_held(ctx, enemy.position(), pen);
    }

    // The dragon is drawn facing left, and everything else facing right.
    let is_mirrored = enemy.facing() == if kind.large { Direction::Right } else { Direction::Left };
    let is_hurt = enemy.safe.is_running() && kind.health.is_some();
    pen.region(region, x + 8 - region.width / 2 + tremble, y + 16 - region.height)
        .mirror(is_mirrored, false)
        .repaint(kind.colours)
        .repaint(is_frozen.then_some(Ramp::Grey))
        .repaint(is_hurt.then(|| ctx.hurt_ramp()));
    if enemy.stun.is_running() {
        pen.centred("stun", ctx.frame(), enemy.centre() - Point::pixels(0, 10));
    }
    if dance.is_some() && (game.ticks / BEAT_TICKS + enemy.id.0).is_multiple_of(4) {
        let rise = (game.ticks % BEAT_TICKS / 3) as i32;
        pen.sprite("note", enemy.id.0, x + 11, y - 6 - rise);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn enemies_are_sorted_by_row_and_then_by_index() {
        assert_eq!(sort_by_row(&[(40, 0), (-8, 1), (40, 2), (7, 3), (-8, 5)]), [1, 5, 3, 0, 2]);
        assert_eq!(sort_by_row(&[]), [0; 0]);
    }
}
