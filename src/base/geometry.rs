//! Points and rectangles in a map's space.

use std::hint::select_unpredictable;
use std::ops::{Add, AddAssign, Neg, Sub};

use super::{CellPos, Direction, HALF_TILE, Length, TILE, px};

/// A position, or the difference between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub x: Length,
    pub y: Length,
}

impl Point {
    pub const ZERO: Self = Self::pixels(0, 0);
    /// From the corner of a tile to its centre.
    pub const HALF_TILE: Self = Self::new(HALF_TILE, HALF_TILE);

    pub const fn new(x: Length, y: Length) -> Self {
        Self { x, y }
    }

    pub const fn pixels(x: i32, y: i32) -> Self {
        Self::new(px(x), px(y))
    }

    pub const fn to_pixels(self) -> (i32, i32) {
        (self.x.pixels(), self.y.pixels())
    }

    pub fn along(direction: Direction, length: Length) -> Self {
        let (x, y) = direction.delta();
        Self::new(length * x, length * y)
    }

    pub fn moved(self, direction: Direction, length: Length) -> Self {
        self + Self::along(direction, length)
    }

    /// The cell that holds this point.
    pub const fn cell_pos(self) -> CellPos {
        CellPos::new(self.x.steps(TILE), self.y.steps(TILE))
    }

    pub fn is_within(self, range: Length, of: Self) -> bool {
        (self - of).squared() <= i64::from(range.subpixels()).pow(2)
    }

    pub fn manhattan_distance(self, other: Self) -> Length {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The nearest of the four directions, or none for a zero offset.
    pub fn direction(self) -> Option<Direction> {
        // This has no branches, because every enemy calls it in every tick.
        let is_horizontal = self.x.abs() >= self.y.abs();
        let along = select_unpredictable(is_horizontal, self.x, self.y);
        let direction =
            Direction::ALL[2 * usize::from(is_horizontal) + usize::from(along > Length::ZERO)];
        (along != Length::ZERO).then_some(direction)
    }

    /// An offset of the given length that points the same way. Zero stays zero.
    pub fn with_length(self, length: Length) -> Self {
        let current = self.squared().isqrt().max(1);
        let scale = |part: Length| {
            let scaled = i64::from(part.subpixels()) * i64::from(length.subpixels()) / current;
            Length::from_subpixels(scaled as i32)
        };
        Self::new(scale(self.x), scale(self.y))
    }

    /// Rotated clockwise by the angle whose tangent is `percent` / 100, keeping its length.
    pub fn rotated(self, percent: i32) -> Self {
        let sideways = Self::new(-self.y * percent / 100, self.x * percent / 100);
        (self + sideways).with_length(Length::from_subpixels(self.squared().isqrt() as i32))
    }

    /// Turned clockwise by whole degrees. Its length changes by less than one part in 400.
    pub fn turned(self, degrees: i32) -> Self {
        let (sin, cos) = (sine(degrees), sine(degrees + 90));
        let (x, y) = (i64::from(self.x.subpixels()), i64::from(self.y.subpixels()));
        let scaled = |part: i64| Length::from_subpixels((part / SINE_ONE) as i32);
        Self::new(scaled(x * cos - y * sin), scaled(x * sin + y * cos))
    }

    /// `count` headings that are `degrees` apart, with this one in their middle.
    pub fn fan(self, count: i32, degrees: i32) -> impl Iterator<Item = Self> {
        (0..count).map(move |index| self.turned((2 * index + 1 - count) * degrees / 2))
    }

    /// Moved in a straight line toward `target` by at most `step`.
    pub fn toward(self, target: Self, step: Length) -> Self {
        if self.is_within(step, target) { target } else { self + (target - self).with_length(step) }
    }

    fn squared(self) -> i64 {
        i64::from(self.x.subpixels()).pow(2) + i64::from(self.y.subpixels()).pow(2)
    }
}

const SINE_ONE: i64 = 1 << 16;

/// Bhaskara's approximation, which needs only integers. `SINE_ONE` stands for 1.
fn sine(degrees: i32) -> i64 {
    let degrees = i64::from(degrees.rem_euclid(360));
    let product = degrees % 180 * (180 - degrees % 180);
    let size = 4 * SINE_ONE * product / (40_500 - product);
    if degrees < 180 { size } else { -size }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

/// An area that includes its `min` corner and excludes its `max` corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn new(min: Point, width: Length, height: Length) -> Self {
        Self { min, max: min + Point::new(width, height) }
    }

    pub fn tile(min: Point) -> Self {
        Self::new(min, TILE, TILE)
    }

    pub fn centred(centre: Point, width: Length, height: Length) -> Self {
        Self::new(centre - Point::new(width / 2, height / 2), width, height)
    }

    /// A strip that starts at `from` and runs `length` in `direction`.
    pub fn strip(from: Point, direction: Direction, length: Length, thickness: Length) -> Self {
        let centre = from.moved(direction, length / 2);
        if direction.is_horizontal() {
            Self::centred(centre, length, thickness)
        } else {
            Self::centred(centre, thickness, length)
        }
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn centre(self) -> Point {
        Point::new((self.min.x + self.max.x) / 2, (self.min.y + self.max.y) / 2)
    }

    pub fn shifted(self, by: Point) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn grown(self, by: Length) -> Self {
        let by = Point::new(by, by);
        Self { min: self.min - by, max: self.max + by }
    }

    /// The smallest area that contains both.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    pub fn contains(self, point: Point) -> bool {
        (self.min.x..self.max.x).contains(&point.x) && (self.min.y..self.max.y).contains(&point.y)
    }

    /// The point of this area that is closest to `point`.
    pub fn nearest_to(self, point: Point) -> Point {
        Point::new(point.x.clamp(self.min.x, self.max.x), point.y.clamp(self.min.y, self.max.y))
    }

    /// How far it is from `point` to the edge that lies in `direction`.
    pub fn distance_to_edge(self, point: Point, direction: Direction) -> Length {
        match direction {
            Direction::Up => point.y - self.min.y,
            Direction::Down => self.max.y - point.y,
            Direction::Left => point.x - self.min.x,
            Direction::Right => self.max.x - point.x,
        }
    }

    /// Every cell that this area touches, row by row.
    pub fn cell_positions(self) -> impl Iterator<Item = CellPos> {
        let subpixel = Length::from_subpixels(1);
        CellPos::span(self.min.cell_pos(), (self.max - Point::new(subpixel, subpixel)).cell_pos())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_touches_one_cell_until_it_is_shifted() {
        let tile = Rect::tile(CellPos::new(2, 3).corner());
        assert_eq!(tile.cell_positions().collect::<Vec<_>>(), [CellPos::new(2, 3)]);
        assert_eq!(tile.shifted(Point::pixels(-1, 1)).cell_positions().count(), 4);
        assert!(!tile.overlaps(tile.shifted(Point::pixels(16, 0))));
    }

    #[test]
    fn scaling_and_rotating_keep_the_length() {
        assert_eq!(Point::pixels(30, -40).with_length(px(5)), Point::pixels(3, -4));
        assert_eq!(Point::pixels(5, 0).rotated(75), Point::pixels(4, 3));
        assert_eq!(Point::ZERO.with_length(px(5)), Point::ZERO);
    }

    #[test]
    fn turning_by_degrees_goes_clockwise() {
        assert_eq!(Point::pixels(100, 0).turned(90), Point::pixels(0, 100));
        assert_eq!(Point::pixels(100, 0).turned(-30).to_pixels(), (86, -50));
        let fan: Vec<_> = Point::pixels(8, 0).fan(3, 90).map(Point::to_pixels).collect();
        assert_eq!(fan, [(0, -8), (8, 0), (0, 8)]);
    }
}
