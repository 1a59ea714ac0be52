//! A key and what it does, which can also be clicked.

use crate::content::art::PixelRect;
use crate::render::{Font, Pen, SCREEN, colour};

const HEIGHT: i32 = 11;
const CAP_MARGIN: i32 = 2;
const GAP: i32 = 8;

#[derive(Clone, Debug)]
pub(crate) struct Button {
    key: String,
    label: &'static str,
    pub area: PixelRect,
}

impl Button {
    /// Keys and their labels, side by side across the middle of the screen.
    pub fn row(y: i32, captions: Vec<(String, &'static str)>) -> Vec<Self> {
        let width = |(key, label): &(String, &str)| {
            Font::Small.width_of(key) + 3 * CAP_MARGIN + Font::Small.width_of(label)
        };
        let total = captions.iter().map(|caption| width(caption) + GAP).sum::<i32>() - GAP;
        let mut x = (SCREEN.width - total) / 2;
        let place = |caption: (String, &'static str)| {
            let area = PixelRect { x, y, width: width(&caption), height: HEIGHT };
            x += area.width + GAP;
            Self { key: caption.0, label: caption.1, area }
        };
        captions.into_iter().map(place).collect()
    }

    pub fn draw(&self, is_pointed_at: bool, pen: &mut Pen<'_>) {
        let cap =
            self.area.part(0, 0, Font::Small.width_of(&self.key) + 2 * CAP_MARGIN - 1, HEIGHT);
        let (face, tint) = if is_pointed_at {
            (colour::GOLD, colour::GOLD)
        } else {
            (colour::GREY, colour::WHITE)
        };
        pen.fill(cap.part(1, 1, cap.width - 2, HEIGHT - 1), colour::SLATE);
        pen.fill(cap.part(0, 1, cap.width, HEIGHT - 2), colour::SLATE);
        pen.fill(cap.part(1, 0, cap.width - 2, HEIGHT - 2), face);
        pen.fill(cap.part(0, 1, cap.width, HEIGHT - 3), face);
        pen.text(Font::Small, &self.key, cap.x + CAP_MARGIN, cap.y + 1, colour::INK);
        let middle = self.area.x + self.area.width - Font::Small.width_of(self.label) / 2;
        pen.caption(Font::Small, self.label, middle, cap.y + 1, tint);
    }
}
