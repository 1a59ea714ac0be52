//! A card over the field: a heading, a few words, and room for a list of choices.

use super::{FIELD, SCREEN, ZOOM};
use crate::content::art::{Patch, Rgba};
use crate::view::screens::ListLayout;
use crate::view::{Font, Pen, colour};

/// On the inset screen, like everything on it.
const FRAME: Patch = Patch { x: 8, y: 28, width: 240, height: 168 };
const MIDDLE: i32 = FRAME.x + FRAME.width / 2;
const WORDS: Patch = FRAME.part(12, 73, FRAME.width - 24, 50);

pub(crate) struct Card {
    /// A sprite of about 32 pixels, and its frame.
    pub emblem: (&'static str, u32),
    pub heading: &'static str,
    pub tint: Rgba,
    /// Each starts a line.
    pub words: Vec<String>,
}

impl Card {
    /// Where a list of choices goes.
    pub const CHOICES: Patch = FRAME.part(72, 127, 100, 2 * ListLayout::ROW);

    pub fn draw(&self, pen: &mut Pen<'_>) {
        shade(pen);
        let pen = &mut pen.inset();
        pen.panel(if self.tint == colour::GOLD { "panel_gold" } else { "panel" }, FRAME);
        pen.sprite(self.emblem.0, self.emblem.1, MIDDLE - 16, FRAME.y + 14);
        let mut large = pen.shifted(MIDDLE, FRAME.y + 52);
        large.zoomed(2).text_centred(Font::Bold, self.heading, 0, 0, self.tint);
        pen.centred_paragraphs(&self.words, WORDS, colour::WHITE);
    }
}

/// Sets what comes next off from the field and the panel, which can still be read.
pub(super) fn shade(pen: &mut Pen<'_>) {
    pen.fill(SCREEN, colour::faded(colour::INK, 170));
}

/// A line or two across the top of the field, which leave the battle in sight.
pub(crate) fn draw_banner(heading: &str, detail: &str, tint: Rgba, pen: &mut Pen<'_>) {
    let middle = FIELD.width / 2;
    let width = (2 * Font::Bold.width_of(heading)).max(Font::Small.width_of(detail)) * ZOOM + 32;
    pen.fill(FIELD.part(middle - width / 2, 52, width, 84), colour::faded(colour::INK, 150));
    pen.shifted(middle, 64).zoomed(2 * ZOOM).caption(Font::Bold, heading, 0, 0, tint);
    pen.shifted(middle, 108).zoomed(ZOOM).caption(Font::Small, detail, 0, 0, colour::WHITE);
}
