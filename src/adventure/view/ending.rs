//! The picture after a dungeon is won: the hero, outside at sunrise.

use crate::base::{Point, Ticks, Unranked};
use crate::content::art::PixelRect;
use crate::render::{FIELD, Font, ListLayout, Pen, SCREEN, colour, draw_stats};

/// Where the menu goes.
pub(crate) const ENDING_CHOICES: PixelRect = RESULTS.part(132, 6, 110, 3 * ListLayout::ROW);
const RESULTS: PixelRect = SCREEN.part(0, FIELD.height, SCREEN.width, SCREEN.height - FIELD.height);
const FADE_IN_TICKS: Ticks = 40;
const TICKS_PER_LETTER: Ticks = 3;
const LINES: [&str; 2] = ["THE TRIFORCE IS YOURS", "The sun rises, and the eagles come home."];

/// It fills the screen, with the results below it. `age` counts from when the room has faded out.
pub(super) fn draw(
    age: Ticks,
    stats: &[(&str, String)],
    unranked: Option<Unranked>,
    pen: &mut Pen<'_>,
) {
    pen.fill(SCREEN, colour::INK);
    #[cfg(test)]
    pen.frame.hide_words(pen.area_on_screen(SCREEN));
    pen.sprite("ending_scene", 0, 0, 0);
    for (index, (start, y)) in [(10, 62), (-22, 72), (-48, 58)].into_iter().enumerate() {
        let x = (start + 120 + (age / 3) as i32) % (FIELD.width + 48) - 24;
        pen.sprite("ending_eagle", age / 9 + index as u32, x, y);
    }
    pen.centred("hero_hold", 0, Point::pixels(72, 124));
    pen.centred("triforce", age / 16, Point::pixels(72, 108));
    pen.centred("twinkle", age / 6, Point::pixels(64 + (age / 24 * 7 % 17) as i32, 100));
    let mut letters = (age / TICKS_PER_LETTER) as usize;
    let styles = [(Font::Bold, 12, colour::GOLD), (Font::Small, 27, colour::WHITE)];
    for (line, (font, y, tint)) in LINES.into_iter().zip(styles) {
        let x = (FIELD.width - font.width_of(line)) / 2;
        pen.text(font, &line[..letters.min(line.len())], x, y, tint);
        letters = letters.saturating_sub(line.len());
    }
    let darkness = 255 * FADE_IN_TICKS.saturating_sub(age) / FADE_IN_TICKS;
    pen.fill(
        FIELD.part(0, -FIELD.y, FIELD.width, FIELD.height),
        colour::faded(colour::BLACK, darkness as u8),
    );
    if let Some(reason) = unranked {
        pen.caption(
            Font::Small,
            &format!("Unranked: {reason}"),
            SCREEN.width / 2,
            RESULTS.y - 12,
            colour::WHITE,
        );
    }
    pen.panel("panel_gold", RESULTS);
    draw_stats(stats, RESULTS.part(18, 9, 92, 11), pen);
}
