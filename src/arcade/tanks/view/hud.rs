//! The HUD beside the field. Each call adds a box below the previous one.

use super::sprites::tile;
use super::{HUD_AREA, ZOOM};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{Font, Pen, colour};

const MARGIN: i32 = 10;
const WIDTH: i32 = HUD_AREA.width - 2 * MARGIN;
const LINE_HEIGHT: i32 = 20;
const HEART_SIZE: i32 = 13;
const HEARTS_PER_ROW: u16 = 5;
#[cfg(native)]
const OPPONENT_HEIGHT: i32 = 34;
/// How many characters of a tank's name fit in an opponent's row.
#[cfg(native)]
pub(super) const MAX_NAME_LENGTH: usize = 7;

pub(super) struct Hud<'a, 'b> {
    pen: &'a mut Pen<'b>,
    /// The top of the next box.
    y: i32,
}

impl<'a, 'b> Hud<'a, 'b> {
    /// Draws the background, which also hides sprites that overlap the field's right edge.
    pub fn new(pen: &'a mut Pen<'b>) -> Self {
        tile("tank_panel", HUD_AREA, pen);
        pen.fill(HUD_AREA.part(0, 0, 4, HUD_AREA.height), colour::INK);
        pen.fill(HUD_AREA.part(1, 0, 2, HUD_AREA.height), colour::GREY);
        Self { pen, y: MARGIN }
    }

    /// A name over a large value.
    pub fn figure(&mut self, name: &str, value: &str, tint: Rgba) {
        let area = self.add_box(LINE_HEIGHT + 38);
        self.centred(name, area.y + 6, colour::GREY);
        let mut pen = self.pen.shifted(area.x + WIDTH / 2, area.y + LINE_HEIGHT + 8);
        pen.zoomed(3).text_centred(Font::Bold, value, 0, 0, tint);
    }

    /// Names on the left and values on the right.
    pub fn lines(&mut self, lines: &[(&str, &str, Rgba)]) {
        let area = self.add_box(lines.len() as i32 * LINE_HEIGHT + 8);
        for (&(name, value, tint), row) in lines.iter().zip(0..) {
            let y = area.y + 6 + row * LINE_HEIGHT;
            self.write(Font::Small, name, area.x + 6, y, colour::GREY);
            self.right_aligned(Font::Small, value, y, tint);
        }
    }

    pub fn health(&mut self, health: u16, full: u16) {
        let pitch = HEART_SIZE * ZOOM + 1;
        let area = self.add_box(i32::from(full.div_ceil(HEARTS_PER_ROW)) * pitch + 9);
        let left = area.x + (WIDTH - i32::from(full.min(HEARTS_PER_ROW)) * pitch) / 2;
        for index in 0..full {
            let [column, row] = [index % HEARTS_PER_ROW, index / HEARTS_PER_ROW].map(i32::from);
            let mut pen = self.pen.shifted(left + column * pitch, area.y + 5 + row * pitch);
            pen.zoomed(ZOOM).sprite("tank_health", u32::from(index >= health), 0, 0);
        }
    }

    /// A name over a bar that is filled to `value` out of `max`.
    pub fn bar(&mut self, name: &str, value: u16, max: u16, tint: Rgba) {
        let area = self.add_box(LINE_HEIGHT + 22);
        self.centred(name, area.y + 6, if value > 0 { tint } else { colour::GREY });
        let bar = area.part(8, LINE_HEIGHT + 6, WIDTH - 16, 8);
        let width = bar.width * i32::from(value.min(max)) / i32::from(max.max(1));
        self.pen.fill(bar, colour::SLATE);
        self.pen.fill(PixelRect { width, ..bar }, tint);
    }

    /// An opponent: its picture, name, health and score. Those that do not fit are left out.
    #[cfg(native)]
    pub fn opponent(&mut self, sprite: &str, name: &str, health: u16, score: u32) {
        if self.y + OPPONENT_HEIGHT > HUD_AREA.height {
            return;
        }
        let row = self.add_box(OPPONENT_HEIGHT - 1);
        self.y = row.y + OPPONENT_HEIGHT;
        self.pen.sprite(sprite, 0, row.x + 2, row.y + 1);
        self.write(Font::Small, name, row.x + 38, row.y + 2, colour::WHITE);
        for index in 0..3 {
            let x = row.x + 38 + i32::from(index) * (HEART_SIZE + 1);
            self.pen.sprite("tank_health", u32::from(index >= health), x, row.y + 18);
        }
        self.right_aligned(Font::Bold, &score.min(999).to_string(), row.y + 17, colour::GOLD);
    }

    pub fn note(&mut self, lines: &[&str], tint: Rgba) {
        let area = self.add_box(lines.len() as i32 * LINE_HEIGHT + 8);
        for (line, row) in lines.iter().zip(0..) {
            self.centred(line, area.y + 6 + row * LINE_HEIGHT, tint);
        }
    }

    /// Keys and what they do, at the bottom of the HUD, if there is space.
    pub fn hints(&mut self, hints: &[(String, &str)]) {
        let top = HUD_AREA.height - MARGIN - (2 * hints.len() as i32 * LINE_HEIGHT + 8);
        if top < self.y {
            return;
        }
        self.y = top;
        let area = self.add_box(HUD_AREA.height - MARGIN - top);
        for ((key, action), row) in hints.iter().zip(0..) {
            let key: String = key.chars().take(11).collect();
            let y = area.y + 6 + 2 * row * LINE_HEIGHT;
            self.centred(&key, y, colour::WHITE);
            self.centred(action, y + LINE_HEIGHT - 2, colour::GREY);
        }
    }

    fn add_box(&mut self, height: i32) -> PixelRect {
        let area = HUD_AREA.part(MARGIN + 2, self.y, WIDTH, height);
        self.pen.fill(area, colour::INK);
        self.pen.outline(area, colour::SLATE);
        self.y += height + 6;
        area
    }

    fn centred(&mut self, text: &str, y: i32, tint: Rgba) {
        let x = HUD_AREA.x + MARGIN + 2 + (WIDTH - Font::Small.width_of(text) * ZOOM) / 2;
        self.write(Font::Small, text, x, y, tint);
    }

    fn right_aligned(&mut self, font: Font, text: &str, y: i32, tint: Rgba) {
        let x = HUD_AREA.x + MARGIN + WIDTH - 2 - font.width_of(text) * ZOOM;
        self.write(font, text, x, y, tint);
    }

    fn write(&mut self, font: Font, text: &str, x: i32, y: i32, tint: Rgba) {
        self.pen.shifted(x, y).zoomed(ZOOM).text(font, text, 0, 0, tint);
    }
}
