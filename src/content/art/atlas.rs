//! Every sheet of a pack stacked into one texture, with each sprite's place in it.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use strum::IntoEnumIterator;

use super::palette::{Palette, brightness_of};
use super::{Picture, Ramp, Rgba};
use crate::content::pack::LARGEST_FILE_MB;
use crate::content::{Address, Pack, Problem};

pub(super) const FOLDER: &str = "resources/atlas";
pub(super) const WIDTH: i32 = 1024;
const TALLEST: i32 = 8192;
/// The top rows hold a white pixel and then each ramp, a pixel for each brightness.
const RESERVED_ROWS: i32 = 16;

/// A rectangle of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Patch {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Patch {
    pub const fn part(self, x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x: self.x + x, y: self.y + y, width, height }
    }

    pub fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

/// A sprite's frames, side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strip {
    first: Patch,
    frames: u32,
}

impl Strip {
    pub const fn frames(self) -> u32 {
        self.frames
    }

    /// Past the last frame the first comes round again.
    pub const fn frame(self, number: u32) -> Patch {
        let Patch { width, height, .. } = self.first;
        self.first.part((number % self.frames) as i32 * width, 0, width, height)
    }
}

#[derive(Debug)]
pub(crate) struct Atlas {
    pub picture: Picture,
    sprites: HashMap<String, Strip>,
}

impl Atlas {
    pub const WHITE: Patch = Patch { x: 0, y: 0, width: 1, height: 1 };

    pub fn load(pack: &Pack) -> Result<Self, Problem> {
        let mut atlas =
            Self { picture: reserved_rows(&Palette::load(pack)?), sprites: HashMap::new() };
        let mut added = Vec::new();
        // From the built-in sheets up, so that a pack's new sheet can redraw a single sprite.
        for (layer, files) in pack.stacked_lists(FOLDER) {
            let mut sheets = files.iter().rev().filter(|address| address.has_extension("png"));
            sheets.try_for_each(|address| atlas.add_sheet(&layer, address, &mut added))?;
        }
        Ok(atlas)
    }

    /// `added` has each sheet's file so far, and the patch that it fills. A checkout that is played as
    /// a pack has every sheet over again, and each is decoded only once.
    fn add_sheet(
        &mut self,
        pack: &Pack,
        address: &Address,
        added: &mut Vec<(Cow<'static, [u8]>, Patch)>,
    ) -> Result<(), Problem> {
        let (name, bytes) = pack.bytes(address, LARGEST_FILE_MB)?;
        let known = added.iter().find(|(file, _)| *file == bytes).map(|&(_, sheet)| sheet);
        let sheet = known.map_or_else(|| self.append(&name, &bytes), Ok)?;
        added.push((bytes, sheet));
        let source = pack.text(&format!("{FOLDER}/{}.toml", address.stem()))?;
        let index: BTreeMap<String, toml::Spanned<[u16; 5]>> = source.toml()?;
        for (sprite, place) in index {
            let [x, y, width, height, frames] = place.get_ref().map(i32::from);
            let right = i64::from(x) + i64::from(width) * i64::from(frames);
            if frames == 0 || right > sheet.width.into() || y + height > sheet.height {
                let message = format!("{sprite} is not within {name}; keep the sheet's size");
                return Err(source.problem(place.span(), message));
            }
            let first = Patch { x, y: sheet.y + y, width, height };
            self.sprites.insert(sprite, Strip { first, frames: frames as u32 });
        }
        Ok(())
    }

    fn append(&mut self, name: &str, png: &[u8]) -> Result<Patch, Problem> {
        let (sheet, top) = (Picture::from_png(name, png)?, self.picture.height);
        if sheet.width > WIDTH || top + sheet.height > TALLEST {
            let limit = format!("sheets may be {WIDTH} pixels wide, and {TALLEST} tall together");
            return Err(Problem::in_file(name, format!("{limit}; make this one smaller")));
        }
        self.picture.height += sheet.height;
        self.picture.pixels.resize((WIDTH * self.picture.height) as usize, [0; 4]);
        self.picture.paste(&sheet, sheet.whole(), 0, top);
        Ok(Patch { y: top, ..sheet.whole() })
    }

    pub fn find(&self, name: &str) -> Option<Strip> {
        self.sprites.get(name).copied()
    }

    /// Every sprite's name, in order. A tile's is its look's, a slash and its own.
    pub fn names(&self) -> BTreeSet<&str> {
        self.sprites.keys().map(String::as_str).collect()
    }

    /// A sprite that the game itself names. The built-in sheets are always loaded, and have it.
    pub fn sprite(&self, name: &str) -> Strip {
        self.find(name).unwrap_or_else(|| panic!("the built-in art has no {name}"))
    }

    /// The row of the texture that holds a ramp.
    pub const fn ramp_row(ramp: Ramp) -> i32 {
        ramp as i32 + 1
    }

    /// A pixel of the texture, repainted as the sprite shader would.
    pub fn pixel(&self, x: i32, y: i32, ramp: Option<Ramp>) -> Rgba {
        let colour = self.picture.get(x, y);
        let Some(ramp) = ramp else { return colour };
        let [red, green, blue, _] =
            self.picture.get(brightness_of(colour).into(), Self::ramp_row(ramp));
        [red, green, blue, colour[3]]
    }

    #[cfg(test)]
    pub fn built_in() -> &'static std::sync::Arc<Self> {
        static ATLAS: std::sync::LazyLock<std::sync::Arc<Atlas>> =
            std::sync::LazyLock::new(|| Atlas::load(&Pack::built_in()).unwrap().into());
        &ATLAS
    }
}

fn reserved_rows(palette: &Palette) -> Picture {
    let mut picture = Picture::blank(WIDTH, RESERVED_ROWS);
    picture.set(Atlas::WHITE.x, Atlas::WHITE.y, [255; 4]);
    for ramp in Ramp::iter() {
        for brightness in 0..=u8::MAX {
            picture.set(brightness.into(), Atlas::ramp_row(ramp), palette.shade(ramp, brightness));
        }
    }
    picture
}
