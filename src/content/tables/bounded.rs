//! Whole numbers that a file may set only within limits, which their types carry.

use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Within<const LEAST: u16, const MOST: u16>(u16);

impl<const LEAST: u16, const MOST: u16> Within<LEAST, MOST> {
    /// The nearest that it can be.
    pub fn at(number: i32) -> Self {
        Self(number.clamp(LEAST.into(), MOST.into()) as u16)
    }

    pub fn turn(&mut self, by: i32) {
        *self = Self::at(i32::from(self.0) + by);
    }

    pub const fn get(self) -> u16 {
        self.0
    }
}

impl<const LEAST: u16, const MOST: u16> TryFrom<i64> for Within<LEAST, MOST> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let allowed = u16::try_from(number).ok().filter(|number| (LEAST..=MOST).contains(number));
        allowed.map(Self).ok_or_else(|| format!("this is a whole number from {LEAST} to {MOST}"))
    }
}

/// A range to pick from at random, written `[least, most]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<Within<LEAST, MOST>>")]
pub(crate) struct Between<const LEAST: u16, const MOST: u16>([u16; 2]);

impl<const LEAST: u16, const MOST: u16> Between<LEAST, MOST> {
    pub const fn get(self) -> [u16; 2] {
        self.0
    }
}

impl<const LEAST: u16, const MOST: u16> TryFrom<Vec<Within<LEAST, MOST>>> for Between<LEAST, MOST> {
    type Error = &'static str;

    fn try_from(ends: Vec<Within<LEAST, MOST>>) -> Result<Self, Self::Error> {
        match ends[..] {
            [Within(least), Within(most)] if least <= most => Ok(Self([least, most])),
            _ => Err("this is a range: two numbers, with the smaller number first"),
        }
    }
}

/// Reads a plain number that is `Within` limits.
pub(crate) fn within<'de, D: Deserializer<'de>, const LEAST: u16, const MOST: u16>(
    from: D,
) -> Result<u16, D::Error> {
    Within::<LEAST, MOST>::deserialize(from).map(Within::get)
}
