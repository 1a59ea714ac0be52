//! The pages' style sheet, fonts and pictures: sprites from the game's atlas, and screenshots.

use std::collections::HashMap;

use axum::body::Bytes;
use strum::IntoEnumIterator;

use crate::adventure::view::sprite_name;
use crate::base::Mode;
use crate::content::art::{Atlas, Picture, Ramp};
use crate::content::{Pack, Problem};
use crate::replay::Content;

const LAYOUT_SPRITES: [&str; 5] = ["title_logo", "title_scene", "icon", "panel", "panel_gold"];
const CONTENT_SPRITES: [&str; 5] = ["old_man", "shopkeeper", "map", "hero_hold", "hero_fallen"];
/// The game's pixel fonts as TrueType files, which `content::art::web_fonts` generates.
const FONTS: [(&str, &[u8]); 2] = [
    ("font.ttf", include_bytes!("font.ttf")),
    ("font_small.ttf", include_bytes!("font_small.ttf")),
];

/// `scripts/screenshots` draws these.
pub(super) const SCREENSHOTS: [Screenshot; 6] = [
    Screenshot {
        mode: Mode::Dungeon,
        caption: "Eighteen rooms, and a dragon at the end.",
        alt: "The hero's sword beam flies at a blue dragon in a red hall",
        png: include_bytes!("pictures/dungeon.png"),
    },
    Screenshot {
        mode: Mode::Depths,
        caption: "Five floors of puzzles, new each time.",
        alt: "The hero explores a room of a generated floor",
        png: include_bytes!("pictures/depths.png"),
    },
    Screenshot {
        mode: Mode::Survival,
        caption: "Twenty fights, relics and bosses.",
        alt: "The hero fights a boss in the arena",
        png: include_bytes!("pictures/survival.png"),
    },
    Screenshot {
        mode: Mode::Gauntlet,
        caption: "Shoot through six rooms of letters.",
        alt: "An angry red face made of text characters",
        png: include_bytes!("pictures/gauntlet.png"),
    },
    Screenshot {
        mode: Mode::Maze,
        caption: "Gather every note, and dodge the ghosts.",
        alt: "A maze of bookshelves, with notes and ghosts",
        png: include_bytes!("pictures/maze.png"),
    },
    Screenshot {
        mode: Mode::Tanks,
        caption: "Outgun more tanks in every round.",
        alt: "A blue tank fires at a red one between brick walls",
        png: include_bytes!("pictures/tanks.png"),
    },
];

/// A picture of a mode on the front page.
pub(super) struct Screenshot {
    pub mode: Mode,
    pub caption: &'static str,
    pub alt: &'static str,
    png: &'static [u8],
}

impl Screenshot {
    pub fn file_name(&self) -> String {
        format!("screenshot-{}.png", self.mode)
    }
}

/// A media type and bytes for each file name.
pub(crate) struct Assets(pub HashMap<String, (&'static str, Bytes)>);

impl Assets {
    pub fn load(pack: &Pack, survival: &Content) -> Result<Self, Problem> {
        let atlas = Atlas::load(pack)?;
        let mut assets = Self(HashMap::new());
        let emblems = Mode::iter().map(|mode| mode.info().emblem);
        for name in emblems.chain(LAYOUT_SPRITES).chain(CONTENT_SPRITES) {
            assets.add(format!("{name}.png"), "image/png", sprite_png(&atlas, name, None));
        }
        if let Some(adventure) = survival.adventure() {
            for (_, name, kind) in adventure.tables.enemies.iter() {
                let png = sprite_png(&atlas, sprite_name(&atlas, name, kind), kind.colours);
                assets.add(enemy_file_name(name), "image/png", png);
            }
        }
        for shot in &SCREENSHOTS {
            assets.add(shot.file_name(), "image/png", shot.png);
        }
        for (name, font) in FONTS {
            assets.add(name, "font/ttf", font);
        }
        assets.add("style.css", "text/css", include_str!("style.css"));
        assets.add("address.js", "text/javascript", include_str!("address.js"));
        Ok(assets)
    }

    /// The file name of an enemy's picture, if the server's pack has that enemy.
    pub(super) fn enemy_picture(&self, enemy: &str) -> Option<String> {
        Some(enemy_file_name(enemy)).filter(|name| self.0.contains_key(name))
    }

    fn add(&mut self, name: impl Into<String>, media_type: &'static str, bytes: impl Into<Bytes>) {
        self.0.insert(name.into(), (media_type, bytes.into()));
    }
}

fn enemy_file_name(enemy: &str) -> String {
    format!("enemy-{enemy}.png")
}

fn sprite_png(atlas: &Atlas, name: &str, colours: Option<Ramp>) -> Vec<u8> {
    let rect = atlas.sprite(name).frame(0);
    let mut picture = Picture::blank(rect.width.max(1), rect.height.max(1));
    for y in 0..rect.height {
        for x in 0..rect.width {
            picture.set(x, y, atlas.pixel(rect.x + x, rect.y + y, colours));
        }
    }
    picture.to_png()
}

#[cfg(test)]
mod tests {
    use ttf_parser::{Face, GlyphId, OutlineBuilder};

    use super::*;
    use crate::content::art::Glyphs;

    /// The points of each contour.
    #[derive(Default)]
    struct Contours(Vec<Vec<(f32, f32)>>);

    impl OutlineBuilder for Contours {
        fn move_to(&mut self, x: f32, y: f32) {
            self.0.push(vec![(x, y)]);
        }

        fn line_to(&mut self, x: f32, y: f32) {
            self.0.last_mut().unwrap().push((x, y));
        }

        fn quad_to(&mut self, _: f32, _: f32, _: f32, _: f32) {
            panic!("a pixel font has no curves");
        }

        fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
            panic!("a pixel font has no curves");
        }

        fn close(&mut self) {}
    }

    /// Each contour is a rectangle one pixel high, which starts at its top-left corner.
    fn pixels(face: &Face<'_>, id: GlyphId) -> Vec<(i32, i32)> {
        let mut contours = Contours::default();
        face.outline_glyph(id, &mut contours);
        let in_pixels = |units: f32| (8.0 * units / f32::from(face.units_per_em())) as i32;
        let mut pixels = Vec::new();
        for corners in contours.0 {
            let ((left, _), (right, bottom)) = (corners[0], corners[2]);
            pixels.extend((in_pixels(left)..in_pixels(right)).map(|x| (x, in_pixels(bottom))));
        }
        pixels
    }

    #[test]
    fn the_web_fonts_have_the_games_glyphs_and_its_missing_glyph_box() {
        let atlas = Atlas::built_in();
        let game_fonts = [Glyphs::bold(atlas), Glyphs::small(atlas)];
        for ((name, bytes), glyphs) in FONTS.iter().zip(game_fonts) {
            let stale = format!("{name} is stale; run `cargo run --features bake-web-fonts bake`");
            let face = Face::parse(bytes, 0).unwrap();
            for character in Glyphs::characters().chain(['字']) {
                let id = face.glyph_index(character).unwrap_or(GlyphId(0));
                let expected = glyphs.get(character).pixels(atlas);
                assert_eq!(pixels(&face, id), expected, "{character}: {stale}");
            }
            assert!(!pixels(&face, GlyphId(0)).is_empty());
        }
    }
}
