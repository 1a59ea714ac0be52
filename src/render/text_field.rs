//! Draws a line of text that is being typed.

use super::{Font, Pen, colour};
use crate::base::Ticks;
use crate::content::art::PixelRect;

const MARGIN: i32 = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct TextFieldView<'a> {
    pub text: &'a str,
    /// The next character typed will replace it all.
    pub is_selected: bool,
    /// Ticks since the last edit, so that the caret stays visible while the player types.
    pub idle_ticks: Ticks,
}

impl TextFieldView<'_> {
    pub fn shows_caret(self) -> bool {
        self.idle_ticks % 40 < 24
    }

    /// Draws the text in a box, scrolled so that its end is visible.
    pub fn draw(self, area: PixelRect, pen: &mut Pen<'_>) {
        let columns = ((area.width - 2 * MARGIN) / Font::Small.advance()) as usize;
        let hidden = self.text.chars().count().saturating_sub(columns);
        let shown: String = self.text.chars().skip(hidden).collect();
        let line = area.part(MARGIN, 2, Font::Small.width_of(&shown), area.height - 4);
        pen.outline(area, colour::GREY);
        if self.is_selected {
            pen.fill(line.part(-1, 0, line.width + 1, line.height), colour::NAVY);
        }
        pen.text(Font::Small, &shown, line.x, line.y + 1, colour::WHITE);
        if self.shows_caret() {
            pen.fill(line.part(line.width, 0, 1, line.height), colour::GOLD);
        }
    }
}
