//! Rectangles on a field that wraps at all four edges.
//!
//! Positions are in subpixels of 1/60 pixel, so a speed in pixels per second is a whole number of
//! subpixels per tick. `Length` has 256ths, which cannot represent speeds of 50 or 100.

use crate::base::{Direction, Rng, TICKS_PER_SECOND};

pub(crate) const FIELD_WIDTH: i32 = 800;
pub(crate) const FIELD_HEIGHT: i32 = 600;
pub(super) const SUBPIXELS: i32 = TICKS_PER_SECOND as i32;

/// A rectangle whose top-left corner is on the field. The rest of it may wrap across an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Body {
    corner: (i32, i32),
    size: (i32, i32),
}

impl Body {
    /// The arguments are in pixels. The corner is wrapped onto the field.
    pub fn new((x, y): (i32, i32), size: (i32, i32)) -> Self {
        let (x, y) = (x.rem_euclid(FIELD_WIDTH), y.rem_euclid(FIELD_HEIGHT));
        Self { corner: (x * SUBPIXELS, y * SUBPIXELS), size }
    }

    /// A body at a random position that does not cross an edge.
    pub fn random(size: (i32, i32), rng: &mut Rng) -> Self {
        let mut up_to = |max: i32| rng.below(max as u32 + 1) as i32;
        Self::new((up_to(FIELD_WIDTH - size.0), up_to(FIELD_HEIGHT - size.1)), size)
    }

    /// The top-left pixel.
    pub const fn corner(self) -> (i32, i32) {
        (self.corner.0 / SUBPIXELS, self.corner.1 / SUBPIXELS)
    }

    pub const fn size(self) -> (i32, i32) {
        self.size
    }

    pub const fn centre(self) -> (i32, i32) {
        let (x, y) = self.corner();
        ((x + self.size.0 / 2) % FIELD_WIDTH, (y + self.size.1 / 2) % FIELD_HEIGHT)
    }

    /// The body after `ticks` at `speed` pixels per second.
    pub fn travelled(self, direction: Direction, speed: i32, ticks: i32) -> Self {
        let (x, y) = direction.delta();
        self.moved(x * speed * ticks, y * speed * ticks)
    }

    pub fn shifted(self, direction: Direction, pixels: i32) -> Self {
        self.travelled(direction, pixels, SUBPIXELS)
    }

    /// The body with a new size and the same centre.
    pub fn resized(self, size: (i32, i32)) -> Self {
        let half = |old: i32, new: i32| (old - new) * SUBPIXELS / 2;
        Self { size, ..self.moved(half(self.size.0, size.0), half(self.size.1, size.1)) }
    }

    /// The area that the body covers while it moves `pixels` in a direction.
    pub fn swept(self, direction: Direction, pixels: i32) -> Self {
        let (x, y) = direction.delta();
        let size = (self.size.0 + x.abs() * pixels, self.size.1 + y.abs() * pixels);
        Self { size, ..self.moved(x.min(0) * pixels * SUBPIXELS, y.min(0) * pixels * SUBPIXELS) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.subpixel_gap(other) < 0
    }

    /// The gap in pixels, on the axis where it is larger. It is negative if the bodies overlap.
    pub fn gap(self, other: Self) -> i32 {
        self.subpixel_gap(other).div_euclid(SUBPIXELS)
    }

    /// The shortest offset in pixels from this centre to the other's, which may wrap.
    pub fn offset_to(self, other: Self) -> (i32, i32) {
        let (x, y) = self.subpixel_offset(other);
        (x / SUBPIXELS, y / SUBPIXELS)
    }

    /// How far ahead the other's centre is, or behind if negative, and how far to either side.
    pub fn bearing(self, direction: Direction, other: Self) -> (i32, i32) {
        let ((x, y), (forward_x, forward_y)) = (self.offset_to(other), direction.delta());
        (x * forward_x + y * forward_y, (x * forward_y + y * forward_x).abs())
    }

    fn subpixel_gap(self, other: Self) -> i32 {
        let (x, y) = self.subpixel_offset(other);
        let across = x.abs() - (self.size.0 + other.size.0) * SUBPIXELS / 2;
        across.max(y.abs() - (self.size.1 + other.size.1) * SUBPIXELS / 2)
    }

    fn subpixel_offset(self, other: Self) -> (i32, i32) {
        let (from, to) = (self.resized((0, 0)).corner, other.resized((0, 0)).corner);
        let (width, height) = (FIELD_WIDTH * SUBPIXELS, FIELD_HEIGHT * SUBPIXELS);
        let shortest = |offset: i32, size: i32| (offset + size / 2).rem_euclid(size) - size / 2;
        (shortest(to.0 - from.0, width), shortest(to.1 - from.1, height))
    }

    fn moved(self, x: i32, y: i32) -> Self {
        let x = (self.corner.0 + x).rem_euclid(FIELD_WIDTH * SUBPIXELS);
        Self { corner: (x, (self.corner.1 + y).rem_euclid(FIELD_HEIGHT * SUBPIXELS)), ..self }
    }
}
