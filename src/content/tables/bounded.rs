//! Whole numbers whose limits are part of their type, and are checked when a file is read.

use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Within<const MIN: u16, const MAX: u16>(u16);

impl<const MIN: u16, const MAX: u16> Within<MIN, MAX> {
    /// Clamps `number` to the limits.
    pub fn at(number: i32) -> Self {
        Self(number.clamp(MIN.into(), MAX.into()) as u16)
    }

    /// Adds `by`, and clamps the result.
    pub fn add_clamped(&mut self, by: i32) {
        *self = Self::at(i32::from(self.0) + by);
    }

    pub const fn get(self) -> u16 {
        self.0
    }
}

impl<const MAX: u16> Default for Within<0, MAX> {
    fn default() -> Self {
        Self(0)
    }
}

impl<const MIN: u16, const MAX: u16> TryFrom<i64> for Within<MIN, MAX> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let allowed = u16::try_from(number).ok().filter(|number| (MIN..=MAX).contains(number));
        allowed.map(Self).ok_or_else(|| format!("this is a whole number from {MIN} to {MAX}"))
    }
}

/// A range to pick from at random, written `[min, max]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<Within<MIN, MAX>>")]
pub(crate) struct Between<const MIN: u16, const MAX: u16>([u16; 2]);

impl<const MIN: u16, const MAX: u16> Between<MIN, MAX> {
    pub const fn get(self) -> [u16; 2] {
        self.0
    }
}

impl<const MIN: u16, const MAX: u16> TryFrom<Vec<Within<MIN, MAX>>> for Between<MIN, MAX> {
    type Error = &'static str;

    fn try_from(ends: Vec<Within<MIN, MAX>>) -> Result<Self, Self::Error> {
        match ends[..] {
            [Within(min), Within(max)] if min <= max => Ok(Self([min, max])),
            _ => Err("this is a range: two numbers, with the smaller number first"),
        }
    }
}

/// Reads a plain number that is `Within` limits.
pub(crate) fn within<'de, D: Deserializer<'de>, const MIN: u16, const MAX: u16>(
    deserializer: D,
) -> Result<u16, D::Error> {
    Within::<MIN, MAX>::deserialize(deserializer).map(Within::get)
}
