//! A few lines of text on a dark band.

use super::frame::FIELD;
use super::{Font, Pen, colour, wrap};
use crate::base::Direction;
use crate::content::art::Rgba;

const COLUMNS: usize = 40;

/// Along the head or the foot of the field.
pub(super) fn draw_band(
    edge: Direction,
    heading: &str,
    tint: Rgba,
    detail: &str,
    pen: &mut Pen<'_>,
) {
    let tinted = |text, tint| wrap(text, COLUMNS).into_iter().take(4).map(move |line| (line, tint));
    let lines: Vec<_> = tinted(heading, tint).chain(tinted(detail, colour::WHITE)).collect();
    let height = lines.len() as i32 * Font::Small.line_height() + 5;
    let band = FIELD.part(
        0,
        if edge == Direction::Up { 0 } else { FIELD.height - height },
        FIELD.width,
        height,
    );
    // Wide enough for any screen that it is docked in.
    pen.fill(band.part(-band.width, 0, 3 * band.width, height), colour::INK);
    // A band at the foot takes the place of the scene's own caption.
    #[cfg(test)]
    if edge == Direction::Down {
        pen.frame.hide_words(pen.area_on_screen(band));
    }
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
