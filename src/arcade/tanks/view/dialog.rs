//! A dialog over the field: a heading, a few lines of text, and space for a list of choices.

use super::overlays::darken_screen;
use crate::content::art::{PixelRect, Rgba};
use crate::render::{Font, ListLayout, Pen, colour};

/// All positions in the dialog are in the coordinates of `Pen::inset`.
const FRAME: PixelRect = PixelRect { x: 8, y: 28, width: 240, height: 168 };
const CENTRE_X: i32 = FRAME.x + FRAME.width / 2;
const TEXT_AREA: PixelRect = FRAME.part(12, 73, FRAME.width - 24, 50);

pub(crate) struct Dialog {
    /// A sprite of about 32 pixels, and its frame.
    pub emblem: (&'static str, u32),
    pub heading: &'static str,
    pub tint: Rgba,
    /// Each string starts a new line.
    pub words: Vec<String>,
}

impl Dialog {
    /// Where a list of choices goes.
    pub const CHOICES: PixelRect = FRAME.part(72, 127, 100, 2 * ListLayout::ROW);

    pub fn draw(&self, pen: &mut Pen<'_>) {
        darken_screen(pen);
        let pen = &mut pen.inset();
        pen.panel(if self.tint == colour::GOLD { "panel_gold" } else { "panel" }, FRAME);
        pen.sprite(self.emblem.0, self.emblem.1, CENTRE_X - 16, FRAME.y + 14);
        let mut large = pen.shifted(CENTRE_X, FRAME.y + 52);
        large.zoomed(2).text_centred(Font::Bold, self.heading, 0, 0, self.tint);
        pen.centred_paragraphs(&self.words, TEXT_AREA, colour::WHITE);
    }
}
