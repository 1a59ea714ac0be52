//! The start screen: the title, the characters and the best scores, in a border of running lights.

use super::cast::FLUTTER_TICKS;
use super::{NARROW, cast, hud};
use crate::arcade::maze::rules::Behaviour;
use crate::base::{Direction, Point, Ticks, px};
use crate::content::art::PixelRect;
use crate::render::{Font, ListLayout, Pen, colour};

const MIDDLE: i32 = NARROW.width / 2;
const BULB_SPACING: i32 = 10;
/// The light moves on by a bulb this often, so each flashes twice a second.
const BULB_TICKS: Ticks = 5;
const BULB_GLOW: [u32; 6] = [3, 2, 1, 0, 0, 0];

/// A score, and its time as the timer had it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Best {
    pub score: u32,
    pub time: Ticks,
}

pub(crate) struct StartScreen<'a> {
    /// For each level, which are the first of the choices.
    pub bests: [Option<Best>; 2],
    /// The one that the cursor is on.
    pub level: Option<u8>,
    pub hint: &'a str,
    pub clock: Ticks,
}

impl StartScreen<'_> {
    pub const CHOICES: PixelRect =
        PixelRect { x: 38, y: 140, width: 244, height: 5 * ListLayout::ROW };

    /// All but the choices' labels.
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
            hud::draw_plate(button, false, pen);
            let (best, tint) = match best {
                Some(Best { score, time }) => {
                    (format!("Best {score} in {}", hud::timer(time)), colour::WHITE)
                }
                None => ("No best score yet".into(), colour::GREY),
            };
            pen.text(Font::Small, &best, button.x + button.width + 10, button.y + 3, tint);
        }
        self.level.into_iter().for_each(|level| hud::draw_plate(button(level), true, pen));
        pen.text_centred(Font::Small, self.hint, MIDDLE, 214, colour::GREY);
    }

    fn draw_characters(&self, pen: &mut Pen<'_>) {
        let middle = |place: i32| MIDDLE + 54 * (place - 2);
        let at = |place: i32| Point::pixels(middle(place) / 2, 47);
        let mut billings = vec![("Student", "crams", colour::GOLD)];
        pen.zoomed(2).centred("student_right", self.clock / 6, at(0)).mirror(true, false);
        for (behaviour, place) in Behaviour::ALL.into_iter().zip(1..) {
            let frame = self.clock / FLUTTER_TICKS + place as u32;
            cast::draw_living(behaviour, Direction::Left, frame, at(place), &mut pen.zoomed(2));
            billings.push(cast::billing(behaviour));
        }
        for ((name, behaviour, tint), place) in billings.into_iter().zip(0..) {
            pen.text_centred(Font::Small, name, middle(place), 114, tint);
            pen.text_centred(Font::Small, behaviour, middle(place), 124, colour::GREY);
        }
    }

    fn draw_border(&self, pen: &mut Pen<'_>) {
        let mut at = Point::pixels(BULB_SPACING / 2, BULB_SPACING / 2);
        let (mut way, mut phase) = (Direction::Right, self.clock / BULB_TICKS);
        for side in [NARROW.width, NARROW.height].repeat(2) {
            for _ in 1..side / BULB_SPACING {
                pen.centred("maze_bulb", BULB_GLOW[phase as usize % BULB_GLOW.len()], at);
                at = at.moved(way, px(BULB_SPACING));
                phase += BULB_GLOW.len() as u32 - 1;
            }
            way = way.clockwise();
        }
        let inset = BULB_SPACING;
        let inside = NARROW.part(inset, inset, NARROW.width - 2 * inset, NARROW.height - 2 * inset);
        pen.outline(inside, colour::NAVY);
    }
}
