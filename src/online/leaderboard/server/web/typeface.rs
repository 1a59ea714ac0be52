//! The game's pixel fonts as TrueType files, which `content::art::web_fonts` bakes.

pub(super) const FONTS: [(&str, &[u8]); 2] = [
    ("font.ttf", include_bytes!("font.ttf")),
    ("font_small.ttf", include_bytes!("font_small.ttf")),
];

#[cfg(test)]
mod tests {
    use ttf_parser::{Face, GlyphId, OutlineBuilder};

    use super::*;
    use crate::content::art::{Atlas, Glyphs};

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
        for ((name, bytes), glyphs) in FONTS.iter().zip([Glyphs::bold(atlas), Glyphs::small(atlas)])
        {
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
