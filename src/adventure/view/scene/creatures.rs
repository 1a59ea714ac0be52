//! Enemies.

use super::{BEAT_TICKS, Sight, hero};
use crate::adventure::data::{Behaviour, EnemyKind};
use crate::adventure::rules::{Enemy, Pose};
use crate::base::{Direction, Point};
use crate::content::art::{Atlas, Ramp, Strip};
use crate::render::Pen;

/// Room for whatever is drawn after a horde, so that the frame need not be moved to make it.
const SPARE_QUADS: usize = 1024;

/// Every picture of one kind. Only the first must exist.
struct Wardrobe {
    usual: Strip,
    up: Option<Strip>,
    side: Option<Strip>,
    rest: Option<Strip>,
    wind_up: Option<Strip>,
    grab: Option<Strip>,
    flinch: Option<Strip>,
    dance: Option<Strip>,
}

/// The name of a kind's sprite: the one that it asks for, its own, or that of its behaviour.
pub(crate) fn sprite_name<'a>(atlas: &Atlas, name: &'a str, kind: &'a EnemyKind) -> &'a str {
    let typical = match kind.behaviour {
        Behaviour::Walker => "stalfos",
        Behaviour::Flier => "keese",
        Behaviour::Hopper => "gel",
        Behaviour::Thrower => "goriya",
        Behaviour::Grabber => "wallmaster",
        Behaviour::Trap => "trap",
        Behaviour::Dragon => "aquamentus",
        Behaviour::Spitter => "fygar",
        Behaviour::Hermit => "old_man",
    };
    kind.sprite
        .as_deref()
        .into_iter()
        .chain([name])
        .find(|name| atlas.find(name).is_some())
        .unwrap_or(typical)
}

impl Wardrobe {
    fn of(atlas: &Atlas, name: &str) -> Self {
        let [up, side, rest, wind_up, grab, flinch, dance] =
            Atlas::POSES.map(|pose| atlas.find(&format!("{name}_{pose}")));
        Self { usual: atlas.sprite(name), up, side, rest, wind_up, grab, flinch, dance }
    }

    fn strip(&self, enemy: &Enemy) -> Strip {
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
        posed.or(turned).unwrap_or(self.usual)
    }
}

/// Draws the enemies in the poses that `wanted` accepts, the lower in front.
pub(super) fn draw(sight: Sight<'_>, wanted: impl Fn(Pose) -> bool, pen: &mut Pen<'_>) {
    let enemy_table = &sight.game.rules.tables.enemies;
    let is_shown = |enemy: &Enemy| {
        sight.visible.contains(enemy.centre())
            && enemy.pose() != Pose::Hidden
            && wanted(enemy.pose())
    };
    let enemies = &sight.game.scene.enemies;
    let shown = enemies.iter().zip(0..).filter(|(enemy, _)| is_shown(enemy));
    let order =
        top_down(&Vec::from_iter(shown.map(|(enemy, index)| (enemy.position().y.pixels(), index))));
    pen.frame.quads.reserve(order.len() + SPARE_QUADS);
    let mut wardrobes = Vec::from_iter(enemy_table.iter().map(|_| None));
    for enemy in order.into_iter().map(|index| &enemies[index as usize]) {
        let kind = &enemy_table[enemy.kind];
        if enemy.appearing.is_running() {
            let frames = pen.atlas.sprite("puff").frames();
            let gone = u32::from(enemy_table.appear_ticks - enemy.appearing.left());
            pen.centred(
                "puff",
                frames * gone / u32::from(enemy_table.appear_ticks),
                enemy.centre(),
            );
            continue;
        }
        let wardrobe = wardrobes[enemy.kind.index()].get_or_insert_with(|| {
            Wardrobe::of(pen.atlas, sprite_name(pen.atlas, enemy_table.name(enemy.kind), kind))
        });
        draw_one(sight, enemy, kind, wardrobe, pen);
    }
}

/// The indices in order of their rows of pixels. A screen has few rows and a horde many enemies, so
/// counting them is several times quicker than comparing them.
fn top_down(placed: &[(i32, u32)]) -> Vec<u32> {
    let rows = || placed.iter().map(|&(row, _)| row);
    let Some((top, bottom)) = rows().min().zip(rows().max()) else { return Vec::new() };
    let mut ends = vec![0; (bottom - top + 1) as usize];
    rows().for_each(|row| ends[(row - top) as usize] += 1);
    (1..ends.len()).for_each(|row| ends[row] += ends[row - 1]);
    let mut order = vec![0; placed.len()];
    for &(row, index) in placed.iter().rev() {
        let end = &mut ends[(row - top) as usize];
        *end -= 1;
        order[*end] = index;
    }
    order
}

fn draw_one(
    sight: Sight<'_>,
    enemy: &Enemy,
    kind: &EnemyKind,
    wardrobe: &Wardrobe,
    pen: &mut Pen<'_>,
) {
    let (game, pose) = (sight.game, enemy.pose());
    let is_frozen = game.scene.freeze.is_running();
    let is_still = is_frozen || enemy.stun.is_running();
    // A wind-up is a warning, so even a party does not hide it.
    let dance = wardrobe
        .dance
        .filter(|_| game.is_party() && !matches!(pose, Pose::WindingUp | Pose::Grabbing));
    let (strip, frame) = match dance {
        Some(dance) => (dance, game.ticks / (BEAT_TICKS / 2)),
        None if kind.behaviour == Behaviour::Flier => {
            (wardrobe.strip(enemy), sight.show.clock / 4 + enemy.id.0)
        }
        None if kind.health.is_none() || pose == Pose::Resting => {
            (wardrobe.strip(enemy), sight.frame() / 3 + enemy.id.0)
        }
        None => (wardrobe.strip(enemy), sight.frame() + enemy.id.0),
    };
    let patch = strip.frame(if is_still { 0 } else { frame });
    let (x, y) = enemy.position().to_pixels();
    let tremble = i32::from(pose == Pose::WindingUp && !is_still && sight.show.clock % 4 < 2);
    if pose == Pose::Grabbing {
        hero::draw_held(sight, enemy.position(), pen);
    }

    // The dragon is drawn facing left, and everything else facing right.
    let is_mirrored = enemy.facing() == if kind.large { Direction::Right } else { Direction::Left };
    let is_hurt = enemy.safe.is_running() && kind.health.is_some();
    pen.patch(patch, x + 8 - patch.width / 2 + tremble, y + 16 - patch.height)
        .mirror(is_mirrored, false)
        .repaint(kind.colours)
        .repaint(is_frozen.then_some(Ramp::Grey))
        .repaint(is_hurt.then(|| sight.hurt_ramp()));
    if enemy.stun.is_running() {
        pen.centred("stun", sight.frame(), enemy.centre() - Point::pixels(0, 10));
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
    fn the_lower_is_drawn_later_and_of_two_on_one_row_the_younger() {
        assert_eq!(top_down(&[(40, 0), (-8, 1), (40, 2), (7, 3), (-8, 5)]), [1, 5, 3, 0, 2]);
        assert_eq!(top_down(&[]), [0; 0]);
    }
}
