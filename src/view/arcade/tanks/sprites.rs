//! Drawing tanks, bullets and the ground, on a field that wraps.

use super::FIELD;
use crate::arcade::tanks::Body;
use crate::base::{Direction, Ticks};
use crate::content::art::{Patch, Rgba};
use crate::view::variant;
use crate::view::{Pen, colour};

pub(super) const OWN_TANK: &str = "tank_own";
pub(super) const FOE_TANKS: [&str; 3] = ["tank_foe", "tank_foe_c", "tank_foe_b"];
const PIP: Patch = Patch { x: 0, y: 0, width: 8, height: 5 };
const MOST_PIPS: i32 = 6;

/// A picture drawn pointing right, and how to show it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stamp {
    pub sprite: &'static str,
    pub frame: u32,
    pub direction: Direction,
    pub tint: Rgba,
}

impl Stamp {
    pub const fn of(sprite: &'static str, frame: u32) -> Self {
        Self { sprite, frame, direction: Direction::Right, tint: colour::UNTINTED }
    }

    /// A tank whose treads keep up with the ground.
    pub fn tank(sprite: &'static str, body: Body, direction: Direction) -> Self {
        let ((x, y), (right, down)) = (body.corner(), direction.delta());
        let rolled = (x * right + y * down).rem_euclid(FIELD.width * FIELD.height);
        Self::of(sprite, rolled as u32 / 3).facing(direction)
    }

    pub fn bullet(is_own: bool, direction: Direction, clock: Ticks) -> Self {
        Self::of(if is_own { "bullet_own" } else { "bullet_foe" }, clock / 12).facing(direction)
    }

    pub const fn facing(self, direction: Direction) -> Self {
        Self { direction, ..self }
    }

    pub const fn faded(self, alpha: u8) -> Self {
        Self { tint: colour::faded(self.tint, alpha), ..self }
    }

    /// Centred on a body, and again beyond each edge that it straddles.
    pub fn draw(self, on: Body, pen: &mut Pen<'_>) {
        let patch = pen.atlas.sprite(self.sprite).frame(self.frame);
        for (x, y) in copies(on.centre(), patch.width.max(patch.height) / 2 + 1) {
            let quad = pen.patch(patch, x - patch.width / 2, y - patch.height / 2);
            quad.point(self.direction).tinted(self.tint);
        }
    }
}

/// Every place at which something that reaches `reach` from a point can be seen.
pub(super) fn copies((x, y): (i32, i32), reach: i32) -> impl Iterator<Item = (i32, i32)> {
    let along = move |place: i32, round: i32| {
        let places = [place - round, place, place + round].into_iter();
        places.filter(move |place| (-reach..round + reach).contains(place))
    };
    along(y, FIELD.height).flat_map(move |y| along(x, FIELD.width).map(move |x| (x, y)))
}

/// Covers an area with a sprite's frames, in an order that shows no pattern.
pub(super) fn tile(sprite: &str, area: Patch, pen: &mut Pen<'_>) {
    let Patch { width, height, .. } = pen.atlas.sprite(sprite).frame(0);
    for y in (area.y..area.y + area.height).step_by(height.max(1) as usize) {
        for x in (area.x..area.x + area.width).step_by(width.max(1) as usize) {
            pen.sprite(sprite, variant(x, y), x, y);
        }
    }
}

/// A tank's health, in a row just above it.
pub(super) fn draw_pips(tank: Body, health: u16, tint: Rgba, pen: &mut Pen<'_>) {
    let count = i32::from(health).min(MOST_PIPS);
    let width = count * PIP.width;
    for (x, y) in copies(tank.shifted(Direction::Up, 21).centre(), width / 2 + 1) {
        for index in 0..count {
            let pip = Patch { x: x - width / 2 + index * PIP.width, y: y - PIP.height / 2, ..PIP };
            pen.fill(pip.part(0, 0, PIP.width + 1, PIP.height), colour::INK);
            pen.fill(pip.part(1, 1, PIP.width - 1, PIP.height - 2), tint);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thing_shows_once_more_for_each_seam_that_it_straddles() {
        assert_eq!(Vec::from_iter(copies((400, 300), 16)), [(400, 300)]);
        assert_eq!(Vec::from_iter(copies((795, 300), 16)), [(-5, 300), (795, 300)]);
        assert_eq!(Vec::from_iter(copies((3, 3), 16)), [(3, 3), (803, 3), (3, 603), (803, 603)]);
    }
}
