//! A dialog over the field: a heading, a few lines of text, and space for a list of choices.

use super::{FIELD, SCREEN, ZOOM};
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

/// Darkens the field and the HUD behind a dialog. Both stay readable.
pub(super) fn darken_screen(pen: &mut Pen<'_>) {
    pen.fill(SCREEN, colour::faded(colour::INK, 170));
}

/// Draws two lines across the top of the field, without hiding the battle.
pub(crate) fn draw_banner(heading: &str, detail: &str, tint: Rgba, pen: &mut Pen<'_>) {
    let centre_x = FIELD.width / 2;
    let width = (2 * Font::Bold.width_of(heading)).max(Font::Small.width_of(detail)) * ZOOM + 32;
    pen.fill(FIELD.part(centre_x - width / 2, 52, width, 84), colour::faded(colour::INK, 150));
    pen.shifted(centre_x, 64).zoomed(2 * ZOOM).caption(Font::Bold, heading, 0, 0, tint);
    pen.shifted(centre_x, 108).zoomed(ZOOM).caption(Font::Small, detail, 0, 0, colour::WHITE);
}
