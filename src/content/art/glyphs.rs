//! Which sprite and frame draws each character of the pixel fonts.

use super::{Atlas, PixelRect, SpriteStrip};

/// The frames of a font's `_signs` sprite. One more frame follows them: the missing-glyph box.
const SIGNS: &str = "‐‑–—‘’‚“”„†‡•…‰‹›€™−′″ƒˆ˜ȘșȚț←↑→↓♥\u{2009}\u{202f}";
/// The glyphs beyond ASCII have this many more rows at the top, for accents.
const ACCENT_ROWS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glyph {
    pub region: PixelRect,
    /// How far the rectangle's top is above the top of a plain capital letter.
    pub rise: i32,
}

#[cfg(any(test, feature = "bake-web-fonts"))]
impl Glyph {
    /// Each opaque pixel's bottom-left corner, measured from the left edge and up from the baseline.
    pub fn pixels(self, atlas: &Atlas) -> Vec<(i32, i32)> {
        const CAPITAL_HEIGHT: i32 = 7;
        let mut pixels = Vec::new();
        for y in 0..self.region.height {
            for x in 0..self.region.width {
                if atlas.pixel(self.region.x + x, self.region.y + y, None)[3] > 0 {
                    pixels.push((x, CAPITAL_HEIGHT + self.rise - y - 1));
                }
            }
        }
        pixels
    }
}

/// The sprites of one font.
#[derive(Clone, Copy)]
pub(crate) struct Glyphs {
    ascii: SpriteStrip,
    latin_1: SpriteStrip,
    latin_a: SpriteStrip,
    signs: SpriteStrip,
}

impl Glyphs {
    pub fn bold(atlas: &Atlas) -> Self {
        Self::named(atlas, ["font", "font_latin_1", "font_latin_a", "font_signs"])
    }

    pub fn small(atlas: &Atlas) -> Self {
        let names = ["font_small", "font_small_latin_1", "font_small_latin_a", "font_small_signs"];
        Self::named(atlas, names)
    }

    fn named(atlas: &Atlas, names: [&str; 4]) -> Self {
        let [ascii, latin_1, latin_a, signs] = names.map(|name| atlas.sprite(name));
        Self { ascii, latin_1, latin_a, signs }
    }

    /// Every character that has a glyph.
    #[cfg(any(test, feature = "bake-web-fonts"))]
    pub fn characters() -> impl Iterator<Item = char> {
        (' '..='~').chain('\u{a0}'..='\u{17f}').chain(SIGNS.chars())
    }

    /// Gives the missing-glyph box for a character that the font lacks.
    pub fn get(&self, character: char) -> Glyph {
        let code = u32::from(character);
        let sign_index = || SIGNS.chars().take_while(|&sign| sign != character).count();
        let region = match code {
            0x20..=0x7e => return Glyph { region: self.ascii.frame(code - 0x20), rise: 0 },
            0xa0..=0xff => self.latin_1.frame(code - 0xa0),
            0x100..=0x17f => self.latin_a.frame(code - 0x100),
            _ => self.signs.frame(sign_index() as u32),
        };
        Glyph { region, rise: ACCENT_ROWS }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn every_letter_has_a_picture_of_its_own_and_a_missing_one_is_a_visible_box() {
        let atlas = Atlas::built_in();
        for glyphs in [Glyphs::bold(atlas), Glyphs::small(atlas)] {
            let pixels = |character| glyphs.get(character).pixels(atlas);
            assert_eq!(glyphs.signs.frames() as usize, SIGNS.chars().count() + 1);
            let (blank, missing) = (pixels(' '), pixels('字'));
            assert!(missing != blank && missing != pixels('?') && missing == pixels('\u{7}'));
            let mut letters = BTreeMap::new();
            for character in Glyphs::characters().filter(|character| !character.is_whitespace()) {
                assert!(![&blank, &missing].contains(&&pixels(character)), "{character}");
                // Ð and Đ are the same shape in any font.
                if character.is_alphabetic() && !"Đˆ".contains(character) {
                    assert_eq!(letters.insert(pixels(character), character), None, "{character}");
                }
            }
        }
    }
}
