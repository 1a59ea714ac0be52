//! What is drawn over a screen: bands of text, hints, dimming and a run's results.

use super::{FIELD, Font, Pen, RunEnd, SCREEN, colour, wrap};
use crate::base::{Action, Direction};
use crate::content::art::{PixelRect, Rgba};

pub(crate) const BAND_COLUMNS: usize = 40;
/// A band shows this many lines of its heading, and as many of its detail.
pub(crate) const BAND_LINES: usize = 4;
const MIDDLE: i32 = SCREEN.width / 2;
const PANEL: PixelRect = PixelRect { x: 16, y: 112, width: 224, height: 72 };

/// Draws a band of text along the top or the bottom of the field.
pub(crate) fn draw_band_at(
    edge: Direction,
    heading: &str,
    tint: Rgba,
    detail: &str,
    pen: &mut Pen<'_>,
) {
    let mut lines = Vec::new();
    for (text, tint) in [(heading, tint), (detail, colour::WHITE)] {
        let wrapped = text.lines().flat_map(|line| wrap(line, BAND_COLUMNS));
        lines.extend(wrapped.take(BAND_LINES).map(|line| (line, tint)));
    }
    let height = lines.len() as i32 * Font::Small.line_height() + 5;
    let top = if edge == Direction::Up { 0 } else { FIELD.height - height };
    let band = FIELD.part(0, top, FIELD.width, height);
    // Wide enough for any screen that it is docked in.
    pen.fill(band.part(-band.width, 0, 3 * band.width, height), colour::INK);
    #[cfg(test)]
    pen.frame.hide_words(pen.area_on_screen(band));
    for ((line, tint), row) in lines.iter().zip(0..) {
        let y = band.y + 4 + row * Font::Small.line_height();
        pen.text_centred(Font::Small, line, MIDDLE, y, *tint);
    }
}

/// Darkens whatever has been drawn, so that a menu stands out.
pub(crate) fn dim(pen: &mut Pen<'_>) {
    pen.fill(pen.frame.screen, colour::faded(colour::INK, 225));
}

/// A line of help along the bottom of the screen.
pub(crate) fn draw_hint(hint: &str, pen: &mut Pen<'_>) {
    pen.caption(Font::Small, hint, MIDDLE, SCREEN.height - 11, colour::GREY);
}

/// The default hint for a menu. `verb` is what choosing does.
pub(crate) fn draw_menu_hint(verb: &str, pen: &mut Pen<'_>) {
    let (confirm, back) = (pen.key(Action::Confirm), pen.key(Action::Back));
    draw_hint(&format!("{confirm} {verb}, {back} goes back"), pen);
}

/// An error, across the top of the field.
pub(crate) fn draw_error(heading: &str, error: &str, pen: &mut Pen<'_>) {
    draw_band_at(Direction::Up, heading, colour::RED, error, &mut pen.inset());
}

/// A band at the bottom of the screen, over a run.
pub(crate) fn draw_band(heading: &str, detail: &str, pen: &mut Pen<'_>) {
    draw_band_at(Direction::Down, heading, colour::GOLD, detail, &mut pen.docked());
}

/// Draws a heading above a panel with up to three stats. `panel` names the panel's sprite.
pub(crate) fn draw_result(
    (heading, tint, panel): (&str, Rgba, &str),
    stats: &[(&str, String)],
    run_end: RunEnd,
    pen: &mut Pen<'_>,
) {
    pen.caption(Font::Bold, heading, MIDDLE, 96, tint);
    pen.panel(panel, PANEL);
    draw_stats(stats, PANEL.part(14, 19 + (3 - stats.len() as i32) * 6, 84, 13), pen);
    pen.fill(PANEL.part(107, 14, 1, PANEL.height - 28), colour::SLATE);
    if let Some(reason) = run_end.unranked {
        pen.text_centred(Font::Small, &format!("Unranked: {reason}"), MIDDLE, 192, colour::GREY);
    }
}

/// Names on the left and values on the right, in rows the size of `first_row`.
pub(crate) fn draw_stats(stats: &[(&str, String)], first_row: PixelRect, pen: &mut Pen<'_>) {
    for ((name, value), row) in stats.iter().zip(0..) {
        let y = first_row.y + row * first_row.height;
        pen.text(Font::Small, name, first_row.x, y, colour::GREY);
        pen.text_ending_at(Font::Small, value, first_row.x + first_row.width, y, colour::WHITE);
    }
}
