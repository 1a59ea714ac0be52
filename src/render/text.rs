//! Draws and wraps text in the two pixel fonts.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::{Pen, colour};
use crate::content::art::{Glyphs, PixelRect, Rgba};

/// A line is never broken at these.
const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Font {
    Bold,
    Small,
}

impl Font {
    pub const fn advance(self) -> i32 {
        match self {
            Self::Bold => 8,
            Self::Small => 6,
        }
    }

    pub const fn line_height(self) -> i32 {
        match self {
            Self::Bold => 12,
            Self::Small => 10,
        }
    }

    pub fn width_of(self, text: &str) -> i32 {
        normalized(text).chars().count() as i32 * self.advance()
    }
}

impl Pen<'_> {
    /// One line. A character that the font lacks shows as a box.
    pub fn text(&mut self, font: Font, text: &str, x: i32, y: i32, tint: Rgba) {
        #[cfg(test)]
        self.record_text(text, PixelRect { x, y, width: font.width_of(text), height: 8 });
        self.glyphs(font, text, x, y, tint);
    }

    pub fn text_centred(&mut self, font: Font, text: &str, middle: i32, y: i32, tint: Rgba) {
        self.text(font, text, middle - font.width_of(text) / 2, y, tint);
    }

    pub fn text_ending_at(&mut self, font: Font, text: &str, right: i32, y: i32, tint: Rgba) {
        self.text(font, text, right - font.width_of(text), y, tint);
    }

    /// Wraps texts and centres them in an area. Each starts a line; lines that do not fit are cut.
    pub fn centred_paragraphs(&mut self, texts: &[String], area: PixelRect, tint: Rgba) {
        let (font, middle) = (Font::Small, area.x + area.width / 2);
        let lines =
            texts.iter().flat_map(|text| wrap(text, (area.width / font.advance()) as usize));
        let lines: Vec<_> = lines.take((area.height / font.line_height()) as usize).collect();
        let top = area.y + (area.height - lines.len() as i32 * font.line_height()) / 2;
        for (line, row) in lines.iter().zip(0..) {
            self.text_centred(font, line, middle, top + row * font.line_height(), tint);
        }
    }

    /// Centred, with a drop shadow so that it can be read over any background.
    pub fn caption(&mut self, font: Font, text: &str, middle: i32, y: i32, tint: Rgba) {
        let x = middle - font.width_of(text) / 2;
        for (right, down) in [(1, 0), (0, 1), (1, 1)] {
            self.glyphs(font, text, x + right, y + down, colour::INK);
        }
        self.text(font, text, x, y, tint);
    }

    /// Wraps text into an area, and ends it with dots if it does not fit.
    pub fn paragraph(&mut self, text: &str, area: PixelRect, tint: Rgba) {
        let font = Font::Small;
        let columns = (area.width / font.advance()) as usize;
        let rows = (area.height / font.line_height()) as usize;
        let mut lines = wrap(text, columns);
        if lines.len() > rows {
            lines.truncate(rows);
            let last = &mut lines[rows - 1];
            *last = last.chars().take(columns - 3).chain("...".chars()).collect();
        }
        for (line, row) in lines.iter().zip(0..) {
            self.text(font, line, area.x, area.y + row * font.line_height(), tint);
        }
    }

    pub fn glyphs(&mut self, font: Font, text: &str, x: i32, y: i32, tint: Rgba) {
        let glyphs = match font {
            Font::Bold => Glyphs::bold(self.atlas),
            Font::Small => Glyphs::small(self.atlas),
        };
        for (character, index) in normalized(text).chars().zip(0..) {
            if !character.is_whitespace() {
                let glyph = glyphs.get(character);
                let (x, y) = (x + index * font.advance(), y - glyph.rise);
                self.region(glyph.region, x, y).tinted(tint).ramp = None;
            }
        }
    }
}

/// The text with one character for each glyph. Accents are joined to their letters, and characters
/// with no width are dropped: soft hyphens, joiners, direction marks and variation selectors.
fn normalized(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.nfc().filter(|&c| !is_zero_width(c)).collect()
}

fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        || ('\u{fe00}'..='\u{fe0f}').contains(&c)
}

/// Breaks text at spaces into lines of at most `columns` characters. A longer word is split.
pub(crate) fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in normalized(text).split(|c: char| c.is_whitespace() && !NO_BREAK_SPACES.contains(&c))
    {
        for piece in word.chars().collect::<Vec<_>>().chunks(columns) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + 1 + piece.len() <= columns => {
                    line.extend([' '].iter().chain(piece));
                }
                _ => lines.push(piece.iter().collect()),
            }
        }
    }
    lines
}

/// Shortens text and ends it with dots, if it is wider than `width` in the small font.
pub(crate) fn ellipsize(text: &str, width: i32) -> String {
    let columns = (width / Font::Small.advance()).max(0) as usize;
    let text = normalized(text);
    if text.chars().count() <= columns {
        return text.into();
    }
    text.chars().take(columns.saturating_sub(2)).chain("..".chars()).collect()
}
