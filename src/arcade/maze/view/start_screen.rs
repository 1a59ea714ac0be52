//! The start screen: the title, the characters and the best scores, in a border of moving lights.

use super::sprites::GHOST_FRAME_TICKS;
use super::{NARROW, hud, sprites};
use crate::arcade::maze::rules::Behaviour;
use crate::base::{Direction, Point, Ticks, px};
use crate::content::art::PixelRect;
use crate::render::{Font, ListLayout, Pen, colour};

const MIDDLE: i32 = NARROW.width / 2;
const BULB_SPACING: i32 = 10;
/// The lights move by one bulb this often, so each bulb flashes twice a second.
const BULB_TICKS: Ticks = 5;
const BULB_GLOW: [u32; 6] = [3, 2, 1, 0, 0, 0];

/// A score, and its time as the timer showed it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BestScore {
    pub score: u32,
    pub time: Ticks,
}

pub(crate) struct StartScreen<'a> {
    /// One for each level. The levels are the first two choices.
    pub bests: [Option<BestScore>; 2],
    /// The level that the cursor is on.
    pub level: Option<u8>,
    pub hint: &'a str,
    pub clock: Ticks,
}

impl StartScreen<'_> {
    pub const CHOICES: PixelRect =
        PixelRect { x: 38, y: 140, width: 244, height: 5 * ListLayout::ROW };

    /// Draws everything except the choices' labels.
    pub fn draw(&self, pen: &mut Pen<'_>) {
        pen.set_screen(NARROW.width, NARROW.height);
        pen.fill(NARROW, colour::INK);
        self.draw_border(pen);
        pen.centred("maze_logo", 0, Point::pixels(MIDDLE, 39));
        pen.text_centred(Font::Bold, "Due at Dawn", MIDDLE, 65, colour::PINK);
        self.draw_characters(pen);
        let button = |level: u8| {
            let top = i32::from(level - 1) * ListLayout::ROW;
            Self::CHOICES.part(-4, top, 80, ListLayout::ROW + 1)
        };
        for (best, button) in self.bests.into_iter().zip([1, 2].map(button)) {
            hud::draw_button(button, false, pen);
            let (best, tint) = match best {
                Some(BestScore { score, time }) => {
                    (format!("Best {score} in {}", hud::timer(time)), colour::WHITE)
                }
                None => ("No best score yet".into(), colour::GREY),
            };
            pen.text(Font::Small, &best, button.x + button.width + 10, button.y + 3, tint);
        }
        if let Some(level) = self.level {
            hud::draw_button(button(level), true, pen);
        }
        pen.text_centred(Font::Small, self.hint, MIDDLE, 214, colour::GREY);
    }

    fn draw_characters(&self, pen: &mut Pen<'_>) {
        let middle = |slot: i32| MIDDLE + 54 * (slot - 2);
        let at = |slot: i32| Point::pixels(middle(slot) / 2, 47);
        let mut labels = vec![("Student", "crams", colour::GOLD)];
        pen.zoomed(2).centred("student_right", self.clock / 6, at(0)).mirror(true, false);
        for (behaviour, slot) in Behaviour::ALL.into_iter().zip(1..) {
            let frame = self.clock / GHOST_FRAME_TICKS + slot as u32;
            sprites::draw_normal_ghost(
                behaviour,
                Direction::Left,
                frame,
                at(slot),
                &mut pen.zoomed(2),
            );
            labels.push(sprites::ghost_label(behaviour));
        }
        for ((name, behaviour, tint), slot) in labels.into_iter().zip(0..) {
            pen.text_centred(Font::Small, name, middle(slot), 114, tint);
            pen.text_centred(Font::Small, behaviour, middle(slot), 124, colour::GREY);
        }
    }

    fn draw_border(&self, pen: &mut Pen<'_>) {
        let mut at = Point::pixels(BULB_SPACING / 2, BULB_SPACING / 2);
        let (mut direction, mut phase) = (Direction::Right, self.clock / BULB_TICKS);
        for side in [NARROW.width, NARROW.height].repeat(2) {
            for _ in 1..side / BULB_SPACING {
                pen.centred("maze_bulb", BULB_GLOW[phase as usize % BULB_GLOW.len()], at);
                at = at.moved(direction, px(BULB_SPACING));
                phase += BULB_GLOW.len() as u32 - 1;
            }
            direction = direction.clockwise();
        }
        let inset = BULB_SPACING;
        let inside = NARROW.part(inset, inset, NARROW.width - 2 * inset, NARROW.height - 2 * inset);
        pen.outline(inside, colour::NAVY);
    }
}
