//! The texture atlas: all sheets of a pack stacked into one picture, and each sprite's rectangle.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use strum::IntoEnumIterator;

use super::palette::Palette;
#[cfg(native)]
use super::palette::brightness_of;
use super::{Picture, Ramp, Rgba, SHEET_FOLDER, bake_sheet, text_art};
use crate::content::{ContentPath, MAX_FILE_MB, Pack, Problem, Source};

pub(super) const WIDTH: i32 = 1024;
const MAX_HEIGHT: i32 = 8192;
/// The top rows hold a white pixel, then one row for each ramp, with a pixel for each brightness.
const RESERVED_ROWS: i32 = 16;

/// The looks and enemies of release 0.1.0. A pack may redraw one of their sprites and keep the rest.
/// Never add to this list: packs may already use any other name for a look or an enemy of their own.
const SHARED_FAMILIES: &str = "keep lair shrine cellar void shop court garden cistern crypt forge \
    dunes stalfos keese gel goriya wallmaster trap aquamentus fygar old_man";

/// Each sprite of a sheet, with its x, y, width, height and number of frames.
pub(super) type SheetIndex = BTreeMap<String, toml::Spanned<[u16; 5]>>;

/// The bytes and rectangle of each sheet so far, so that none is decoded twice. The repository,
/// used as a pack, repeats every built-in sheet.
type SheetCache = Vec<(Cow<'static, [u8]>, PixelRect)>;

pub(super) fn sheet_index_path(stem: &str) -> String {
    format!("{SHEET_FOLDER}/{stem}.toml")
}

/// A rectangle of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PixelRect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl PixelRect {
    pub const fn part(self, x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x: self.x + x, y: self.y + y, width, height }
    }

    pub fn overlaps(self, other: Self) -> bool {
        let across = self.x < other.x + other.width && other.x < self.x + self.width;
        across && self.y < other.y + other.height && other.y < self.y + self.height
    }

    pub fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

/// A sprite's frames, side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SpriteStrip {
    first: PixelRect,
    frames: u32,
}

impl SpriteStrip {
    pub const fn frames(self) -> u32 {
        self.frames
    }

    /// The number wraps around after the last frame.
    pub const fn frame(self, number: u32) -> PixelRect {
        let PixelRect { width, height, .. } = self.first;
        self.first.part((number % self.frames) as i32 * width, 0, width, height)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Atlas {
    /// Each row ends at its last visible pixel, because most of the texture is empty.
    rows: Vec<Vec<Rgba>>,
    sprites: HashMap<String, SpriteStrip>,
    /// Built-in tiles and poses of a look or an enemy whose name the pack uses for one of its own.
    shadowed: HashMap<String, SpriteStrip>,
}

impl Atlas {
    pub const WHITE: PixelRect = PixelRect { x: 0, y: 0, width: 1, height: 1 };
    /// The look that supplies whatever tiles another look lacks.
    pub const DEFAULT_LOOK: &str = "keep";

    /// The tiles that a look may have, though the default look lacks them.
    #[cfg(native)]
    pub const OPTIONAL_TILES: [&str; 2] = ["sand_edge", "inlay"];

    /// What may follow the name of an enemy's sprite, after an underscore.
    pub const POSES: [&str; 10] = [
        "up", "side", "rest", "windup", "windup2", "windup3", "windup4", "grab", "flinch", "dance",
    ];

    pub fn load(pack: &Pack) -> Result<Self, Problem> {
        Self::load_with_text_art(pack, &BTreeSet::new())
    }

    /// Bakes the pack's text art with these file stems in memory, in place of its sheets on disk.
    pub fn load_with_text_art(pack: &Pack, stems: &BTreeSet<String>) -> Result<Self, Problem> {
        let mut atlas = Self::default();
        atlas.add_rows(&reserved_rows(&Palette::load(pack)?));
        let mut cache = Vec::new();
        // From the built-in sheets up, so that a pack's new sheet can redraw a single sprite.
        let mut layers = pack.stacked_lists(SHEET_FOLDER).peekable();
        while let Some((layer, mut files)) = layers.next() {
            files.retain(|file| file.has_extension("png"));
            if layers.peek().is_none() {
                files.extend(text_art(pack).into_iter().filter(|art| stems.contains(&*art.stem())));
                files.sort_by_key(|file| (format!("{}.", file.stem()), file.has_extension("png")));
                files.dedup_by_key(|file| file.stem().into_owned());
            }
            let lower = std::mem::take(&mut atlas.sprites);
            for path in files.iter().rev() {
                if path.has_extension("png") {
                    atlas.add_sheet(&layer, path, &mut cache)?;
                } else {
                    let sheet = bake_sheet(pack, path)?;
                    let rect = atlas.append(sheet.index.name(), &sheet.picture)?;
                    atlas.add_sprites(sheet.index.name(), rect, &sheet.index)?;
                }
            }
            atlas.add_lower_layer(lower);
        }
        Ok(atlas)
    }

    /// Keeps the sprites of the layers below that this layer neither redraws nor shadows.
    fn add_lower_layer(&mut self, mut lower: HashMap<String, SpriteStrip>) {
        let looks = self.sprites.keys().filter_map(|name| Some(name.split_once('/')?.0));
        let looks: BTreeSet<_> = looks.collect();
        let is_shadowed = |name: &str| {
            let look = name.split_once('/').filter(|(look, _)| looks.contains(look));
            let enemy = name.rsplit_once('_').filter(|(enemy, pose)| {
                Self::POSES.contains(pose) && self.sprites.contains_key(*enemy)
            });
            let is_shared = |family| SHARED_FAMILIES.split(' ').any(|shared| shared == family);
            look.or(enemy).is_some_and(|(family, _)| !is_shared(family))
        };
        self.shadowed.extend(lower.extract_if(|name, _| is_shadowed(name)));
        lower.extend(self.sprites.drain());
        self.sprites = lower;
    }

    fn add_sheet(
        &mut self,
        pack: &Pack,
        path: &ContentPath,
        cache: &mut SheetCache,
    ) -> Result<(), Problem> {
        let (name, bytes) = pack.bytes(path, MAX_FILE_MB)?;
        let sheet = match cache.iter().find(|(file, _)| *file == bytes) {
            Some(&(_, sheet)) => sheet,
            None => self.append(&name, &Picture::from_png(&name, &bytes)?)?,
        };
        cache.push((bytes, sheet));
        self.add_sprites(&name, sheet, &pack.text(&sheet_index_path(&path.stem()))?)
    }

    fn add_sprites(&mut self, name: &str, sheet: PixelRect, index: &Source) -> Result<(), Problem> {
        for (sprite, entry) in index.toml::<SheetIndex>()? {
            let [x, y, width, height, frames] = entry.get_ref().map(i32::from);
            let right = i64::from(x) + i64::from(width) * i64::from(frames);
            if frames == 0 || right > sheet.width.into() || y + height > sheet.height {
                let message = format!("{sprite} is not within {name}; keep the sheet's size");
                return Err(index.problem(entry.span(), message));
            }
            let first = PixelRect { x, y: sheet.y + y, width, height };
            self.sprites.insert(sprite, SpriteStrip { first, frames: frames as u32 });
        }
        Ok(())
    }

    fn append(&mut self, name: &str, sheet: &Picture) -> Result<PixelRect, Problem> {
        let top = self.rows.len() as i32;
        if sheet.width > WIDTH || top + sheet.height > MAX_HEIGHT {
            let limit = format!("{WIDTH} pixels wide, and {MAX_HEIGHT} tall together");
            let message = format!("sheets may be {limit}; make this one smaller");
            return Err(Problem::in_file(name, message));
        }
        self.add_rows(sheet);
        Ok(PixelRect { y: top, ..sheet.whole() })
    }

    fn add_rows(&mut self, sheet: &Picture) {
        for row in sheet.pixels.chunks(sheet.width.max(1) as usize) {
            let length = row.iter().rposition(|colour| colour[3] > 0).map_or(0, |last| last + 1);
            self.rows.push(row[..length].to_vec());
        }
    }

    /// The whole atlas, for a renderer to upload.
    #[cfg(any(feature = "window", web))]
    pub fn texture(&self) -> Picture {
        let mut texture = Picture::blank(WIDTH, self.rows.len() as i32);
        for (line, row) in texture.pixels.chunks_mut(WIDTH as usize).zip(&self.rows) {
            line[..row.len()].copy_from_slice(row);
        }
        texture
    }

    #[cfg(any(feature = "window", test))]
    pub fn picture(&self, rect: PixelRect) -> Picture {
        let row = |y| (0..rect.width).map(move |x| self.pixel(rect.x + x, rect.y + y, None));
        let pixels = (0..rect.height).flat_map(row).collect();
        Picture { width: rect.width, height: rect.height, pixels }
    }

    pub fn find(&self, name: &str) -> Option<SpriteStrip> {
        self.sprites.get(name).copied()
    }

    /// Every sprite's name, sorted. A tile is named `look/tile`.
    #[cfg(native)]
    pub fn names(&self) -> BTreeSet<&str> {
        self.sprites.keys().map(String::as_str).collect()
    }

    /// A sprite that the code names. It always exists, because the built-in sheets are always loaded.
    pub fn sprite(&self, name: &str) -> SpriteStrip {
        let strip = self.sprites.get(name).or_else(|| self.shadowed.get(name));
        *strip.unwrap_or_else(|| panic!("the built-in art has no {name}"))
    }

    /// The row of the texture that holds a ramp.
    pub const fn ramp_row(ramp: Ramp) -> i32 {
        ramp as i32 + 1
    }

    /// A pixel of the texture, repainted as the sprite shader would.
    #[cfg(native)]
    pub fn pixel(&self, x: i32, y: i32, ramp: Option<Ramp>) -> Rgba {
        let get = |x: i32, y: i32| *self.rows[y as usize].get(x as usize).unwrap_or(&[0; 4]);
        let colour = get(x, y);
        let Some(ramp) = ramp else { return colour };
        let brightness = brightness_of(colour).into();
        let [red, green, blue, _] = get(brightness, Self::ramp_row(ramp));
        [red, green, blue, colour[3]]
    }

    #[cfg(test)]
    pub fn built_in() -> &'static std::sync::Arc<Self> {
        static ATLAS: std::sync::OnceLock<std::sync::Arc<Atlas>> = std::sync::OnceLock::new();
        ATLAS.get_or_init(|| Atlas::load(&Pack::built_in()).unwrap().into())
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
