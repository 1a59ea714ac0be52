//! The title screen's picture.

use crate::base::Ticks;
use crate::render::{Pen, SCREEN};

pub(crate) fn draw_landscape(clock: Ticks, pen: &mut Pen<'_>) {
    pen.sprite("title_scene", 0, 0, 0);
    pen.sprite("title_falls", clock / 6, 208, 92);
    pen.sprite("title_lake", clock / 12, 0, 186);
}

pub(crate) fn draw_title(clock: Ticks, pen: &mut Pen<'_>) {
    draw_landscape(clock, pen);
    let flown = (clock / 3 + 90) as i32 % (2 * SCREEN.width) - 16;
    let bob = [0, 1, 2, 1][(clock / 24 % 4) as usize];
    pen.sprite("title_eagle", clock / 8, flown, 88 + bob);
    pen.sprite("title_logo", 0, 24, 10);
    let glint = clock / 5 % 40;
    if glint < 4 {
        pen.sprite("twinkle", glint, 40 + (clock / 200 * 61 % 170) as i32, 40);
    }
}
