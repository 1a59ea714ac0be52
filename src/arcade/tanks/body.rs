//! Rectangles on a field that wraps at all four edges.
//!
//! Positions are kept in sixtieths of a pixel. A speed in pixels a second is then a whole number of
//! them a tick, which `Length`'s 256ths cannot give for 50 or 100.

use crate::base::{Dice, Direction, TICKS_PER_SECOND};

pub(crate) const FIELD_WIDTH: i32 = 800;
pub(crate) const FIELD_HEIGHT: i32 = 600;
pub(super) const FINE: i32 = TICKS_PER_SECOND as i32;

/// A rectangle whose top-left corner is on the field. The rest of it may lie across a seam.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Body {
    corner: (i32, i32),
    size: (i32, i32),
}

impl Body {
    /// From pixels. The corner may be anywhere, and is wrapped onto the field.
    pub fn new((x, y): (i32, i32), size: (i32, i32)) -> Self {
        Self { corner: (x.rem_euclid(FIELD_WIDTH) * FINE, y.rem_euclid(FIELD_HEIGHT) * FINE), size }
    }

    /// Somewhere at random, and clear of the seams.
    pub fn anywhere(size: (i32, i32), dice: &mut Dice) -> Self {
        let mut within = |room: i32| dice.below(room as u32 + 1) as i32;
        Self::new((within(FIELD_WIDTH - size.0), within(FIELD_HEIGHT - size.1)), size)
    }

    /// The top-left pixel.
    pub const fn corner(self) -> (i32, i32) {
        (self.corner.0 / FINE, self.corner.1 / FINE)
    }

    pub const fn size(self) -> (i32, i32) {
        self.size
    }

    pub const fn centre(self) -> (i32, i32) {
        let (x, y) = self.corner();
        ((x + self.size.0 / 2) % FIELD_WIDTH, (y + self.size.1 / 2) % FIELD_HEIGHT)
    }

    /// After `ticks` at `speed` pixels a second.
    pub fn travelled(self, direction: Direction, speed: i32, ticks: i32) -> Self {
        let (x, y) = direction.delta();
        self.nudged(x * speed * ticks, y * speed * ticks)
    }

    pub fn shifted(self, direction: Direction, pixels: i32) -> Self {
        self.travelled(direction, pixels, FINE)
    }

    /// Another size about the same centre.
    pub fn resized(self, size: (i32, i32)) -> Self {
        let half = |old: i32, new: i32| (old - new) * FINE / 2;
        Self { size, ..self.nudged(half(self.size.0, size.0), half(self.size.1, size.1)) }
    }

    /// All that it covers in moving `pixels` in a direction.
    pub fn swept(self, direction: Direction, pixels: i32) -> Self {
        let (x, y) = direction.delta();
        let size = (self.size.0 + x.abs() * pixels, self.size.1 + y.abs() * pixels);
        Self { size, ..self.nudged(x.min(0) * pixels * FINE, y.min(0) * pixels * FINE) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.fine_gap(other) < 0
    }

    /// The clear pixels between the two, along the axis on which there are more.
    pub fn gap(self, other: Self) -> i32 {
        self.fine_gap(other).div_euclid(FINE)
    }

    /// From this centre to the other's in pixels, the short way round.
    pub fn offset_to(self, other: Self) -> (i32, i32) {
        let (x, y) = self.fine_offset(other);
        (x / FINE, y / FINE)
    }

    /// How far ahead the other's centre is, or behind if negative, and how far to either side.
    pub fn bearing(self, direction: Direction, other: Self) -> (i32, i32) {
        let ((x, y), (forward_x, forward_y)) = (self.offset_to(other), direction.delta());
        (x * forward_x + y * forward_y, (x * forward_y + y * forward_x).abs())
    }

    fn fine_gap(self, other: Self) -> i32 {
        let (x, y) = self.fine_offset(other);
        let across = x.abs() - (self.size.0 + other.size.0) * FINE / 2;
        across.max(y.abs() - (self.size.1 + other.size.1) * FINE / 2)
    }

    fn fine_offset(self, other: Self) -> (i32, i32) {
        let (from, to) = (self.resized((0, 0)).corner, other.resized((0, 0)).corner);
        let short = |by: i32, round: i32| (by + round / 2).rem_euclid(round) - round / 2;
        (short(to.0 - from.0, FIELD_WIDTH * FINE), short(to.1 - from.1, FIELD_HEIGHT * FINE))
    }

    fn nudged(self, x: i32, y: i32) -> Self {
        let x = (self.corner.0 + x).rem_euclid(FIELD_WIDTH * FINE);
        Self { corner: (x, (self.corner.1 + y).rem_euclid(FIELD_HEIGHT * FINE)), ..self }
    }
}
