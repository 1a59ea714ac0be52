//! The card that describes a saved game.

use super::draw_landscape;
use crate::base::Ticks;
use crate::content::art::PixelRect;
use crate::render::{Font, ListLayout, Pen, SCREEN, colour, fitted};

const MIDDLE: i32 = SCREEN.width / 2;
const PANEL: PixelRect = PixelRect { x: 16, y: 36, width: 224, height: 144 };
const BAR: PixelRect = PANEL.part(32, 84, PANEL.width - 64, 10);

#[derive(Default)]
pub(crate) struct SaveCard {
    pub heading: &'static str,
    pub summary: String,
    pub message: String,
    pub is_trouble: bool,
}

impl SaveCard {
    pub const CHOICES: PixelRect = PANEL.part(68, 92, 100, 3 * ListLayout::ROW);

    pub fn draw(&self, clock: Ticks, pen: &mut Pen<'_>) {
        draw_landscape(clock, pen);
        pen.panel("panel_gold", PANEL);
        pen.text_centred(
            Font::Bold,
            &self.heading.to_uppercase(),
            MIDDLE,
            PANEL.y + 13,
            colour::RED,
        );
        let summary = fitted(&self.summary, PANEL.width - 20);
        pen.text_centred(Font::Small, &summary, MIDDLE, PANEL.y + 27, colour::BLUE);
        let (top, tint) = match (self.summary.is_empty(), self.is_trouble) {
            (true, _) => (30, colour::GOLD),
            (false, is_trouble) => (48, if is_trouble { colour::GOLD } else { colour::WHITE }),
        };
        pen.paragraph(&self.message, PANEL.part(13, top, PANEL.width - 26, 90 - top), tint);
    }

    pub fn draw_progress(done: Ticks, of: Ticks, pen: &mut Pen<'_>) {
        pen.text_centred(Font::Small, "Retracing your steps", MIDDLE, BAR.y - 15, colour::WHITE);
        pen.outline(BAR, colour::GREY);
        let width = i64::from(BAR.width - 4) * i64::from(done.min(of)) / i64::from(of.max(1));
        pen.fill(BAR.part(2, 2, width as i32, BAR.height - 4), colour::GOLD);
    }
}
