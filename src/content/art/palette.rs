//! The master palette, and its colour ramps from dark to light.

use std::collections::BTreeMap;

use strum::{EnumIter, IntoStaticStr};

use crate::content::{Pack, Problem};

pub(crate) type Rgba = [u8; 4];

/// A family of shades that a sprite can be repainted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Ramp {
    Grey,
    Blue,
    Teal,
    Green,
    Gold,
    Red,
    Violet,
    Earth,
    Rose,
    /// White at every brightness, so that a tint gives a flat shape of that colour.
    #[serde(skip)]
    Solid,
}

pub(super) struct Palette {
    /// Each colour by its character, with the name of its row.
    colours: BTreeMap<char, (String, Rgba)>,
}

impl Palette {
    pub const PATH: &str = "resources/art/palette.txt";

    pub fn load(pack: &Pack) -> Result<Self, Problem> {
        let source = pack.text(Self::PATH)?;
        let mut colours = BTreeMap::from([('.', (String::new(), [0; 4]))]);
        for (offset, line) in source.uncommented_lines() {
            let mut words = line.split_whitespace();
            let row = words.next().unwrap_or_default();
            for word in words {
                let (symbol, colour) = parse_colour(word).ok_or_else(|| {
                    let at = offset + line.find(word).unwrap_or(0);
                    source.problem(at..at + word.len(), "write a colour like a:141c4a")
                })?;
                colours.insert(symbol, (row.to_owned(), colour));
            }
        }
        Ok(Self { colours })
    }

    pub fn colour(&self, symbol: char) -> Option<Rgba> {
        self.colours.get(&symbol).map(|&(_, colour)| colour)
    }

    /// The colour, from the ramp or the `ink` row, that is nearest to a brightness.
    pub fn shade(&self, ramp: Ramp, brightness: u8) -> Rgba {
        if ramp == Ramp::Solid {
            return [255; 4];
        }
        let in_ramp = |row: &str| row == "ink" || row == <&str>::from(ramp);
        let shades = self.colours.values().filter(|(row, _)| in_ramp(row));
        let nearest = shades.min_by_key(|(_, colour)| brightness_of(*colour).abs_diff(brightness));
        nearest.map_or([brightness, brightness, brightness, 255], |&(_, colour)| colour)
    }
}

#[cfg(native)]
pub(crate) fn check_palette(pack: &Pack) -> Result<(), Problem> {
    Palette::load(pack).map(drop)
}

/// The sprite shader weighs colours the same way.
pub(crate) fn brightness_of([red, green, blue, _]: Rgba) -> u8 {
    ((30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100) as u8
}

fn parse_colour(word: &str) -> Option<(char, Rgba)> {
    let (symbol, hex) = word.split_once(':').filter(|(_, hex)| hex.len() == 6)?;
    let [_, red, green, blue] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
    Some((symbol.parse().ok()?, [red, green, blue, 255]))
}
