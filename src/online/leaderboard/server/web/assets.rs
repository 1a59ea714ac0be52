//! The pages' style sheet, fonts and pictures. The pictures are sprites from the game's atlas.

use std::collections::HashMap;

use axum::body::Bytes;
use strum::IntoEnumIterator;

use crate::base::Mode;
use crate::content::art::{Atlas, Picture};
use crate::content::{Pack, Problem};

const LAYOUT_SPRITES: [&str; 5] = ["title_logo", "title_scene", "icon", "panel", "panel_gold"];
const CONTENT_SPRITES: [&str; 3] = ["map", "hero_hold", "hero_fallen"];
/// The game's pixel fonts as TrueType files, which `content::art::web_fonts` generates.
const FONTS: [(&str, &[u8]); 2] = [
    ("font.ttf", include_bytes!("font.ttf")),
    ("font_small.ttf", include_bytes!("font_small.ttf")),
];

/// A media type and bytes for each file name.
pub(crate) struct Assets(pub HashMap<String, (&'static str, Bytes)>);

impl Assets {
    pub fn load(pack: &Pack) -> Result<Self, Problem> {
        let atlas = Atlas::load(pack)?;
        let emblems = Mode::iter().map(|mode| mode.info().emblem);
        let pictures = emblems.chain(LAYOUT_SPRITES).chain(CONTENT_SPRITES).map(|name| {
            let rect = atlas.sprite(name).frame(0);
            let mut picture = Picture::blank(rect.width.max(1), rect.height.max(1));
            picture.paste(&atlas.picture, rect, 0, 0);
            (format!("{name}.png"), ("image/png", picture.to_png().into()))
        });
        let fonts = FONTS.map(|(name, font)| (name.into(), ("font/ttf", font.into())));
        let style = ("style.css".into(), ("text/css", include_str!("style.css").into()));
        Ok(Self(pictures.chain(fonts).chain([style]).collect()))
    }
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
