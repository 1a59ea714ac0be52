//! Reads a table's pixel values, which may have fractions, as fixed-point lengths.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::base::Length;

/// Half a tile: anything faster could skip over a wall.
const MAX_SPEED: f64 = 8.0;
const MAX_SIZE: f64 = 128.0;
const MAX_DISTANCE: f64 = 16384.0;

fn pixels<'de, D: Deserializer<'de>>(from: D, what: &str, max: f64) -> Result<Length, D::Error> {
    let pixels = f64::deserialize(from)?;
    if !(0.0..=max).contains(&pixels) {
        return Err(D::Error::custom(format!("{what} is a number from 0 to {max}")));
    }
    Ok(Length::from_subpixels((pixels * f64::from(Length::SUBPIXELS_PER_PIXEL)).round() as i32))
}

pub(crate) fn speed<'de, D: Deserializer<'de>>(from: D) -> Result<Length, D::Error> {
    pixels(from, "a speed, in pixels a tick,", MAX_SPEED)
}

pub(crate) fn size<'de, D: Deserializer<'de>>(from: D) -> Result<Length, D::Error> {
    pixels(from, "a size, in pixels,", MAX_SIZE)
}

pub(crate) fn distance<'de, D: Deserializer<'de>>(from: D) -> Result<Length, D::Error> {
    pixels(from, "a distance, in pixels,", MAX_DISTANCE)
}
