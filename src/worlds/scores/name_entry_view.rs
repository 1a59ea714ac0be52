//! The screen on which a run gets its name.

use crate::base::{Mode, Point, Ticks, clock, precise_time};
use crate::content::art::PixelRect;
use crate::render::{Font, Pen, SCREEN, Typing, colour, draw_figures, fitted};
use crate::worlds::menus::draw_landscape;

const MIDDLE: i32 = SCREEN.width / 2;
const PANEL: PixelRect = PixelRect { x: 16, y: 24, width: 224, height: 160 };
const SLOT: PixelRect = PixelRect { x: 0, y: 118, width: 14, height: 16 };

pub(crate) struct NameCard {
    pub mode: Mode,
    pub board: String,
    pub score: u32,
    pub kills: u32,
    pub ticks: Ticks,
    /// Among the local scores of its board, from 1.
    pub place: usize,
    /// What saving will do with it.
    pub fate: String,
    pub longest_name: usize,
}

impl NameCard {
    pub const BUTTONS_Y: i32 = PANEL.y + PANEL.height - 22;

    pub fn draw(&self, name: Typing<'_>, age: Ticks, pen: &mut Pen<'_>) {
        draw_landscape(age, pen);
        pen.panel("panel_gold", PANEL);
        pen.text_centred(Font::Bold, "ENTER YOUR NAME", MIDDLE, PANEL.y + 13, colour::RED);
        let width = PANEL.width - 20;
        pen.text_centred(
            Font::Small,
            &fitted(&self.board, width),
            MIDDLE,
            PANEL.y + 26,
            colour::BLUE,
        );
        self.draw_feat(PANEL.part(0, 42, PANEL.width, 32), age, pen);
        let (place, tint) = match self.place {
            1 => ("The best on this computer!".into(), colour::GOLD),
            place => (format!("Number {place} on this computer"), colour::WHITE),
        };
        pen.text_centred(Font::Small, &place, MIDDLE, PANEL.y + 80, tint);
        self.draw_slots(name, pen);
        pen.text_centred(
            Font::Small,
            &fitted(&self.fate, width),
            MIDDLE,
            SLOT.y + 26,
            colour::GREY,
        );
    }

    /// The hero, and the run's figures beside him.
    fn draw_feat(&self, area: PixelRect, age: Ticks, pen: &mut Pen<'_>) {
        let x = area.x + 48;
        let kills = ("Kills", self.kills.to_string());
        let figures = match self.mode.is_race() {
            true => vec![("Time", precise_time(self.ticks)), kills],
            false => vec![("Score", self.score.to_string()), kills, ("Time", clock(self.ticks))],
        };
        let mut middle = Point::pixels(x + 8, area.y + 15);
        let info = self.mode.info();
        if info.has_rooms {
            // The hero holds the triforce overhead.
            pen.sprite("triforce", age / 8, x, area.y - 1);
            middle = middle + Point::pixels(0, 8);
        }
        pen.centred(info.portrait.0, age / info.portrait.1, middle);
        let top = (area.height - 11 * figures.len() as i32) / 2;
        draw_figures(&figures, area.part(80, top, 96, 11), pen);
    }

    fn draw_slots(&self, name: Typing<'_>, pen: &mut Pen<'_>) {
        let (pitch, typed) = (SLOT.width + 2, name.text.chars().count());
        let left = MIDDLE - pitch * self.longest_name as i32 / 2 + 1;
        let mut letters = name.text.chars();
        for index in 0..self.longest_name {
            let slot = PixelRect { x: left + index as i32 * pitch, ..SLOT };
            let is_lit = name.is_selected && index < typed;
            pen.fill(slot, if is_lit { colour::NAVY } else { colour::faded(colour::SLATE, 90) });
            let has_caret = index == typed && name.shows_caret();
            let rule = if has_caret { colour::GOLD } else { colour::SLATE };
            pen.fill(slot.part(0, slot.height, slot.width, 2), rule);
            if let Some(letter) = letters.next() {
                pen.text(Font::Bold, &letter.to_string(), slot.x + 3, slot.y + 4, colour::WHITE);
            }
        }
    }
}
