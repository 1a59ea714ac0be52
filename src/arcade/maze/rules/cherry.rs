//! The cherry, which floats across in a straight line through the maze's centre.

use std::num::NonZeroU16;

use super::movement::maze_centre;
use crate::arcade::maze::data::{CherryConfig, MazeSize};
use crate::base::{Length, Point, Rng, px};

/// How far from the centre the cherry starts and ends, in pixels. This is outside both the narrow
/// and the wide screen. A maze larger than the default has a larger screen, and adds to these.
const START_X: i32 = 224;
const START_Y: i32 = 128;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cherry {
    /// The centre of the maze.
    origin: Point,
    /// The offset from the centre to its starting point.
    entry: Point,
    age: u16,
    lifetime: NonZeroU16,
}

impl Cherry {
    pub(super) fn new(rules: &CherryConfig, size: MazeSize, rng: &mut Rng) -> Self {
        let origin = maze_centre(size);
        let (wider, taller) = (origin - maze_centre(MazeSize::DEFAULT)).to_pixels();
        let (across, down) = (START_X + wider.max(0), START_Y + taller.max(0));
        let side = rng.direction();
        let (distance, half_side) =
            if side.is_horizontal() { (across, down) } else { (down, across) };
        let sideways = rng.below(2 * half_side as u32 + 1) as i32 - half_side;
        let entry = Point::along(side, px(distance)).moved(side.clockwise(), px(sideways));
        Self { origin, entry, age: 0, lifetime: rules.crossing_ticks }
    }

    pub fn centre(self) -> Point {
        let lifetime = i64::from(self.lifetime.get());
        let left = lifetime - 2 * i64::from(self.age);
        let scaled = |length: Length| {
            Length::from_subpixels((i64::from(length.subpixels()) * left / lifetime) as i32)
        };
        self.origin + Point::new(scaled(self.entry.x), scaled(self.entry.y))
    }

    /// The cherry one tick later, or `None` once it has left on the far side.
    pub(super) fn advanced(self) -> Option<Self> {
        (self.age < self.lifetime.get()).then(|| Self { age: self.age + 1, ..self })
    }
}
