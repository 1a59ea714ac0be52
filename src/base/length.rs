//! Distance in fixed point, so that the rules never need a float.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A signed distance, or a speed per tick, in 256ths of a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Length(i32);

pub(crate) const TILE_PIXELS: i32 = 16;
pub(crate) const TILE: Length = px(TILE_PIXELS);
pub(crate) const HALF_TILE: Length = px(TILE_PIXELS / 2);

pub(crate) const fn px(pixels: i32) -> Length {
    Length(pixels * Length::SUBPIXELS_PER_PIXEL)
}

impl Length {
    pub const SUBPIXELS_PER_PIXEL: i32 = 256;
    pub const ZERO: Self = Self(0);

    pub const fn from_subpixels(subpixels: i32) -> Self {
        Self(subpixels)
    }

    pub const fn subpixels(self) -> i32 {
        self.0
    }

    /// Whole pixels, rounded down.
    pub const fn pixels(self) -> i32 {
        self.0.div_euclid(Self::SUBPIXELS_PER_PIXEL)
    }

    /// How many whole `step`s fit, rounded down.
    pub const fn steps(self, step: Self) -> i32 {
        self.0.div_euclid(step.0)
    }

    /// The nearest multiple of `step`.
    pub fn snapped(self, step: Self) -> Self {
        step * (self + step / 2).steps(step)
    }

    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub fn percent(self, percent: u16) -> Self {
        Self(self.0 * i32::from(percent) / 100)
    }

    /// Moved toward `target` by at most `step`.
    pub fn toward(self, target: Self, step: Self) -> Self {
        self + (target - self).clamp(-step, step)
    }
}

impl Add for Length {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Length {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl AddAssign for Length {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Length {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Neg for Length {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i32> for Length {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<i32> for Length {
    type Output = Self;
    fn div(self, divisor: i32) -> Self {
        Self(self.0 / divisor)
    }
}
