//! A few lines of text on a dark band.

use super::frame::FIELD;
use super::{Font, Pen, colour, wrap};
use crate::base::Direction;
use crate::content::art::Rgba;

pub(super) const COLUMNS: usize = 40;

/// Along the head or the foot of the field.
pub(super) fn draw_band(
    edge: Direction,
    heading: &str,
    tint: Rgba,
    detail: &str,
    pen: &mut Pen<'_>,
) {
    let mut lines = Vec::new();
    for (text, tint) in [(heading, tint), (detail, colour::WHITE)] {
        let wrapped = text.lines().flat_map(|line| wrap(line, COLUMNS));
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
