//! Drawing tanks, bullets and the ground, on a field that wraps.

use super::FIELD;
use crate::arcade::tanks::rules::Body;
use crate::base::{Direction, Ticks};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{Pen, colour, variant};

pub(super) const OWN_TANK: &str = "tank_own";
pub(super) const ENEMY_TANKS: [&str; 3] = ["tank_foe", "tank_foe_c", "tank_foe_b"];
const PIP: PixelRect = PixelRect { x: 0, y: 0, width: 8, height: 5 };
const MAX_PIPS: i32 = 6;

/// A sprite with its frame, direction and tint. The art points right.
#[derive(Clone, Copy, Debug)]
pub(super) struct FieldSprite {
    pub name: &'static str,
    pub frame: u32,
    pub direction: Direction,
    pub tint: Rgba,
}

impl FieldSprite {
    pub const fn new(name: &'static str, frame: u32) -> Self {
        Self { name, frame, direction: Direction::Right, tint: colour::UNTINTED }
    }

    /// The frame depends on the tank's position, so its treads move at the speed of the ground.
    pub fn tank(name: &'static str, body: Body, direction: Direction) -> Self {
        let ((x, y), (right, down)) = (body.corner(), direction.delta());
        let rolled = (x * right + y * down).rem_euclid(FIELD.width * FIELD.height);
        Self::new(name, rolled as u32 / 3).facing(direction)
    }

    pub fn bullet(is_own: bool, direction: Direction, clock: Ticks) -> Self {
        Self::new(if is_own { "bullet_own" } else { "bullet_foe" }, clock / 12).facing(direction)
    }

    pub const fn facing(self, direction: Direction) -> Self {
        Self { direction, ..self }
    }

    pub const fn faded(self, alpha: u8) -> Self {
        Self { tint: colour::faded(self.tint, alpha), ..self }
    }

    /// Draws the sprite centred on a body, and again beyond each edge that it crosses.
    pub fn draw(self, body: Body, pen: &mut Pen<'_>) {
        let region = pen.atlas.sprite(self.name).frame(self.frame);
        for (x, y) in wrapped_copies(body.centre(), region.width.max(region.height) / 2 + 1) {
            let quad = pen.region(region, x - region.width / 2, y - region.height / 2);
            quad.point(self.direction).tinted(self.tint);
        }
    }
}

/// Every position at which something with this radius is visible on the wrapping field.
pub(super) fn wrapped_copies((x, y): (i32, i32), radius: i32) -> impl Iterator<Item = (i32, i32)> {
    let along = move |pos: i32, size: i32| {
        let positions = [pos - size, pos, pos + size].into_iter();
        positions.filter(move |pos| (-radius..size + radius).contains(pos))
    };
    along(y, FIELD.height).flat_map(move |y| along(x, FIELD.width).map(move |x| (x, y)))
}

/// Covers an area with a sprite's frames, in an order that shows no pattern.
pub(super) fn tile(sprite: &str, area: PixelRect, pen: &mut Pen<'_>) {
    let PixelRect { width, height, .. } = pen.atlas.sprite(sprite).frame(0);
    for y in (area.y..area.y + area.height).step_by(height.max(1) as usize) {
        for x in (area.x..area.x + area.width).step_by(width.max(1) as usize) {
            pen.sprite(sprite, variant(x, y), x, y);
        }
    }
}

/// Draws the turf, with one patch of grass or earth somewhere in each cell of a coarse grid.
pub(super) fn draw_ground(area: PixelRect, pen: &mut Pen<'_>) {
    const CELL: (i32, i32) = (133, 100);
    tile("tank_ground", area, pen);
    let patch = pen.atlas.sprite("tank_patch").frame(0);
    let play = [CELL.0 - patch.width, CELL.1 - patch.height].map(|pixels| pixels.max(1) as u32);
    for y in (0..area.height / CELL.1).map(|row| area.y + row * CELL.1) {
        for x in (0..area.width / CELL.0).map(|column| area.x + column * CELL.0) {
            let (right, down) = (variant(x + 1, y) % play[0], variant(x, y + 1) % play[1]);
            pen.sprite("tank_patch", variant(x, y), x + right as i32, y + down as i32);
        }
    }
}

/// Draws a tank's health in a row just above it.
pub(super) fn draw_pips(tank: Body, health: u16, tint: Rgba, pen: &mut Pen<'_>) {
    let count = i32::from(health).min(MAX_PIPS);
    let width = count * PIP.width;
    for (x, y) in wrapped_copies(tank.shifted(Direction::Up, 21).centre(), width / 2 + 1) {
        for index in 0..count {
            let pip =
                PixelRect { x: x - width / 2 + index * PIP.width, y: y - PIP.height / 2, ..PIP };
            pen.fill(pip.part(0, 0, PIP.width + 1, PIP.height), colour::INK);
            pen.fill(pip.part(1, 1, PIP.width - 1, PIP.height - 2), tint);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sprite_is_drawn_again_for_each_edge_that_it_crosses() {
        let positions = |centre| wrapped_copies(centre, 16).collect::<Vec<_>>();
        assert_eq!(positions((400, 300)), [(400, 300)]);
        assert_eq!(positions((795, 300)), [(-5, 300), (795, 300)]);
        assert_eq!(positions((3, 3)), [(3, 3), (803, 3), (3, 603), (803, 603)]);
    }
}
