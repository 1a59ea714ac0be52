//! The steel panel beside the field, filled from the top down.

use super::sprites::tile;
use super::{PANEL, ZOOM};
use crate::content::art::{Patch, Rgba};
use crate::view::{Font, Pen, colour};

const MARGIN: i32 = 10;
const WIDTH: i32 = PANEL.width - 2 * MARGIN;
const LINE: i32 = 20;
const HEART: i32 = 13;
const HEARTS_A_ROW: u16 = 5;
const ROSTER_ROW: i32 = 34;
/// As many characters of a tank's name as a row of the roster has room for.
pub(super) const NAME_LENGTH: usize = 7;

pub(super) struct Panel<'a, 'b> {
    pen: &'a mut Pen<'b>,
    /// Where the next thing goes.
    y: i32,
}

impl<'a, 'b> Panel<'a, 'b> {
    /// It also covers whatever hangs over the field's right edge.
    pub fn new(pen: &'a mut Pen<'b>) -> Self {
        tile("tank_panel", PANEL, pen);
        pen.fill(PANEL.part(0, 0, 4, PANEL.height), colour::INK);
        pen.fill(PANEL.part(1, 0, 2, PANEL.height), colour::GREY);
        Self { pen, y: MARGIN }
    }

    /// A name over a large value.
    pub fn figure(&mut self, name: &str, value: &str, tint: Rgba) {
        let plate = self.plate(LINE + 38);
        self.centred(name, plate.y + 6, colour::GREY);
        let mut pen = self.pen.shifted(plate.x + WIDTH / 2, plate.y + LINE + 8);
        pen.zoomed(3).text_centred(Font::Bold, value, 0, 0, tint);
    }

    /// Names on the left and values on the right.
    pub fn lines(&mut self, lines: &[(&str, &str, Rgba)]) {
        let plate = self.plate(lines.len() as i32 * LINE + 8);
        for (&(name, value, tint), row) in lines.iter().zip(0..) {
            let y = plate.y + 6 + row * LINE;
            self.write(Font::Small, name, plate.x + 6, y, colour::GREY);
            self.right_aligned(Font::Small, value, y, tint);
        }
    }

    pub fn health(&mut self, health: u16, full: u16) {
        let pitch = HEART * ZOOM + 1;
        let plate = self.plate(i32::from(full.div_ceil(HEARTS_A_ROW)) * pitch + 9);
        let left = plate.x + (WIDTH - i32::from(full.min(HEARTS_A_ROW)) * pitch) / 2;
        for index in 0..full {
            let [column, row] = [index % HEARTS_A_ROW, index / HEARTS_A_ROW].map(i32::from);
            let mut pen = self.pen.shifted(left + column * pitch, plate.y + 5 + row * pitch);
            pen.zoomed(ZOOM).sprite("tank_health", u32::from(index >= health), 0, 0);
        }
    }

    /// A name over a bar that is `part` of `whole` full.
    pub fn gauge(&mut self, name: &str, part: u16, whole: u16, tint: Rgba) {
        let plate = self.plate(LINE + 22);
        self.centred(name, plate.y + 6, if part > 0 { tint } else { colour::GREY });
        let bar = plate.part(8, LINE + 6, WIDTH - 16, 8);
        let width = bar.width * i32::from(part.min(whole)) / i32::from(whole.max(1));
        self.pen.fill(bar, colour::SLATE);
        self.pen.fill(Patch { width, ..bar }, tint);
    }

    /// An opponent: its picture, name, health and score. Those that do not fit are left out.
    pub fn opponent(&mut self, sprite: &str, name: &str, health: u16, score: u32) {
        if self.y + ROSTER_ROW > PANEL.height {
            return;
        }
        let row = self.plate(ROSTER_ROW - 1);
        self.y = row.y + ROSTER_ROW;
        self.pen.sprite(sprite, 0, row.x + 2, row.y + 1);
        self.write(Font::Small, name, row.x + 38, row.y + 2, colour::WHITE);
        for index in 0..3 {
            let x = row.x + 38 + i32::from(index) * (HEART + 1);
            self.pen.sprite("tank_health", u32::from(index >= health), x, row.y + 18);
        }
        self.right_aligned(Font::Bold, &score.min(999).to_string(), row.y + 17, colour::GOLD);
    }

    pub fn note(&mut self, lines: &[&str], tint: Rgba) {
        let plate = self.plate(lines.len() as i32 * LINE + 8);
        for (line, row) in lines.iter().zip(0..) {
            self.centred(line, plate.y + 6 + row * LINE, tint);
        }
    }

    /// Keys and what they do, at the foot of the panel, if there is room.
    pub fn hints(&mut self, hints: &[(String, &str)]) {
        let top = PANEL.height - MARGIN - (2 * hints.len() as i32 * LINE + 8);
        if top < self.y {
            return;
        }
        self.y = top;
        let plate = self.plate(PANEL.height - MARGIN - top);
        for ((key, deed), row) in hints.iter().zip(0..) {
            let (key, y) = (String::from_iter(key.chars().take(11)), plate.y + 6 + 2 * row * LINE);
            self.centred(&key, y, colour::WHITE);
            self.centred(deed, y + LINE - 2, colour::GREY);
        }
    }

    fn plate(&mut self, height: i32) -> Patch {
        let plate = PANEL.part(MARGIN + 2, self.y, WIDTH, height);
        self.pen.fill(plate, colour::INK);
        self.pen.outline(plate, colour::SLATE);
        self.y += height + 6;
        plate
    }

    fn centred(&mut self, text: &str, y: i32, tint: Rgba) {
        let x = PANEL.x + MARGIN + 2 + (WIDTH - Font::Small.width_of(text) * ZOOM) / 2;
        self.write(Font::Small, text, x, y, tint);
    }

    fn right_aligned(&mut self, font: Font, text: &str, y: i32, tint: Rgba) {
        self.write(font, text, PANEL.x + MARGIN + WIDTH - 2 - font.width_of(text) * ZOOM, y, tint);
    }

    fn write(&mut self, font: Font, text: &str, x: i32, y: i32, tint: Rgba) {
        self.pen.shifted(x, y).zoomed(ZOOM).text(font, text, 0, 0, tint);
    }
}
