//! What is drawn over a screen: bands of text, hints, and dimming.

use super::{FIELD, Font, Pen, SCREEN, colour, wrap};
use crate::base::{Action, Direction};
use crate::content::art::Rgba;

pub(crate) const BAND_COLUMNS: usize = 40;

/// Along the head or the foot of the field.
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
        lines.extend(wrapped.take(4).map(|line| (line, tint)));
    }
    let height = lines.len() as i32 * Font::Small.line_height() + 5;
    let band = FIELD.part(
        0,
        if edge == Direction::Up { 0 } else { FIELD.height - height },
        FIELD.width,
        height,
    );
    // Wide enough for any screen that it is docked in.
    pen.fill(band.part(-band.width, 0, 3 * band.width, height), colour::INK);
    #[cfg(test)]
    pen.frame.hide_words(pen.area_on_screen(band));
    for ((line, tint), row) in lines.iter().zip(0..) {
        pen.text_centred(
            Font::Small,
            line,
            FIELD.width / 2,
            band.y + 4 + row * Font::Small.line_height(),
            *tint,
        );
    }
}

/// Darkens whatever has been drawn, to set a menu off from it.
pub(crate) fn dim(pen: &mut Pen<'_>) {
    pen.fill(pen.frame.screen, colour::faded(colour::INK, 225));
}

/// A line of help along the bottom of the screen.
pub(crate) fn draw_hint(hint: &str, pen: &mut Pen<'_>) {
    pen.caption(Font::Small, hint, SCREEN.width / 2, SCREEN.height - 11, colour::GREY);
}

/// The usual help for a menu. `verb` is what choosing does.
pub(crate) fn draw_menu_hint(verb: &str, pen: &mut Pen<'_>) {
    let (confirm, back) = (pen.key(Action::Confirm), pen.key(Action::Back));
    draw_hint(&format!("{confirm} {verb}, {back} goes back"), pen);
}

/// An error, across the head of the field.
pub(crate) fn draw_error(heading: &str, error: &str, pen: &mut Pen<'_>) {
    draw_band_at(Direction::Up, heading, colour::RED, error, &mut pen.inset());
}

/// A band at the foot of the screen, over a run.
pub(crate) fn draw_band(heading: &str, detail: &str, pen: &mut Pen<'_>) {
    draw_band_at(Direction::Down, heading, colour::GOLD, detail, &mut pen.docked());
}
