//! A time in the corner of the field, with its gap to another run's.

use crate::base::{TICKS_PER_SECOND, Ticks, clock};
use crate::render::{FIELD, Font, Pen, colour};

/// How long a time stays on screen.
pub(super) const SHOWN_TICKS: Ticks = 240;

pub(super) fn draw(ticks: Ticks, other: Option<Ticks>, pen: &mut Pen<'_>) {
    let (text, tint) = match other {
        None => (clock(ticks), colour::WHITE),
        Some(other) => {
            let (sign, tint) =
                if ticks <= other { ('-', colour::GREEN) } else { ('+', colour::RED) };
            let seconds = f64::from(ticks.abs_diff(other)) / f64::from(TICKS_PER_SECOND);
            (format!("{}  {sign}{seconds:.1} s", clock(ticks)), tint)
        }
    };
    let width = Font::Small.width_of(&text) + 6;
    let backing = FIELD.part(FIELD.width - width - 2, 2, width, 11);
    pen.fill(backing, colour::INK);
    pen.text(Font::Small, &text, backing.x + 3, backing.y + 2, tint);
}
