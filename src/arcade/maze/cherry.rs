//! The cherry, which floats across in a straight line through the maze's centre.

use std::num::NonZeroU16;

use super::glide::middle_of;
use crate::base::{Dice, Length, Point, px};
use crate::content::arcade::maze::{CherryRules, MazeSize};

/// How far from the centre it starts and ends, in pixels: off the screen, of either shape. A maze that
/// is larger than the default has a larger screen, and adds to these.
const ACROSS: i32 = 224;
const DOWN: i32 = 128;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cherry {
    middle: Point,
    /// From the centre to where it came in.
    entry: Point,
    age: u16,
    life: NonZeroU16,
}

impl Cherry {
    pub(super) fn new(rules: &CherryRules, size: MazeSize, dice: &mut Dice) -> Self {
        let middle = middle_of(size);
        let (wider, taller) = (middle - middle_of(MazeSize::DEFAULT)).to_pixels();
        let (across, down) = (ACROSS + wider.max(0), DOWN + taller.max(0));
        let side = dice.direction();
        let (out, half_side) = if side.is_horizontal() { (across, down) } else { (down, across) };
        let aside = dice.below(2 * half_side as u32 + 1) as i32 - half_side;
        let entry = Point::along(side, px(out)).moved(side.clockwise(), px(aside));
        Self { middle, entry, age: 0, life: rules.crossing_ticks }
    }

    pub fn centre(self) -> Point {
        let life = i64::from(self.life.get());
        let left = life - 2 * i64::from(self.age);
        let part = |whole: Length| {
            Length::from_subpixels((i64::from(whole.subpixels()) * left / life) as i32)
        };
        self.middle + Point::new(part(self.entry.x), part(self.entry.y))
    }

    /// A tick later, unless it has gone off the far side.
    pub(super) fn drifted(self) -> Option<Self> {
        (self.age < self.life.get()).then(|| Self { age: self.age + 1, ..self })
    }
}
