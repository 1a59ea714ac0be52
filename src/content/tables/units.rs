//! Reading the tables' pixels, which may have fractions, as fixed-point lengths.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::base::Length;

/// Half a tile: anything faster could skip over a wall.
const FASTEST: f64 = 8.0;
const WIDEST: f64 = 128.0;
const FARTHEST: f64 = 16384.0;

fn pixels<'de, D: Deserializer<'de>>(from: D, what: &str, most: f64) -> Result<Length, D::Error> {
    let pixels = f64::deserialize(from)?;
    if !(0.0..=most).contains(&pixels) {
        return Err(D::Error::custom(format!("{what} is a number from 0 to {most}")));
    }
    Ok(Length::from_subpixels((pixels * f64::from(Length::SUBPIXELS_PER_PIXEL)).round() as i32))
}

pub(crate) fn speed<'de, D: Deserializer<'de>>(from: D) -> Result<Length, D::Error> {
    pixels(from, "a speed, in pixels a tick,", FASTEST)
}

pub(crate) fn size<'de, D: Deserializer<'de>>(from: D) -> Result<Length, D::Error> {
    pixels(from, "a size, in pixels,", WIDEST)
}

pub(crate) fn distance<'de, D: Deserializer<'de>>(from: D) -> Result<Length, D::Error> {
    pixels(from, "a distance, in pixels,", FARTHEST)
}
