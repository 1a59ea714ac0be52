//! The panel of figures that is shown when a run is over.

use super::{Finale, Font, Pen, SCREEN, colour};
use crate::content::art::{PixelRect, Rgba};

const MIDDLE: i32 = SCREEN.width / 2;
const PANEL: PixelRect = PixelRect { x: 16, y: 112, width: 224, height: 72 };

/// A heading in its colour, over a panel of the named sprite that has up to three figures.
pub(crate) fn draw_result(
    (heading, tint, panel): (&str, Rgba, &str),
    figures: &[(&str, String)],
    finale: Finale,
    pen: &mut Pen<'_>,
) {
    pen.caption(Font::Bold, heading, MIDDLE, 96, tint);
    pen.panel(panel, PANEL);
    draw_figures(figures, PANEL.part(14, 19 + (3 - figures.len() as i32) * 6, 84, 13), pen);
    pen.fill(PANEL.part(107, 14, 1, PANEL.height - 28), colour::SLATE);
    if let Some(reason) = finale.unranked {
        pen.text_centred(Font::Small, &format!("Unranked: {reason}"), MIDDLE, 192, colour::GREY);
    }
}

/// Names on the left and values on the right, in rows the size of `first_row`.
pub(crate) fn draw_figures(figures: &[(&str, String)], first_row: PixelRect, pen: &mut Pen<'_>) {
    for ((name, value), row) in figures.iter().zip(0..) {
        let y = first_row.y + row * first_row.height;
        pen.text(Font::Small, name, first_row.x, y, colour::GREY);
        pen.text_ending_at(Font::Small, value, first_row.x + first_row.width, y, colour::WHITE);
    }
}
