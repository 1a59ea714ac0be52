//! What is drawn over the field.

use super::{FIELD, SCREEN, ZOOM};
use crate::content::art::Rgba;
use crate::render::{Font, Pen, colour};

/// Darkens the field and the HUD behind a dialog. Both stay readable.
pub(super) fn darken_screen(pen: &mut Pen<'_>) {
    pen.fill(SCREEN, colour::faded(colour::INK, 170));
}

/// Draws two lines across the top of the field, without hiding the battle.
pub(crate) fn draw_banner(heading: &str, detail: &str, tint: Rgba, pen: &mut Pen<'_>) {
    let centre_x = FIELD.width / 2;
    let width = (2 * Font::Bold.width_of(heading)).max(Font::Small.width_of(detail)) * ZOOM + 32;
    pen.fill(FIELD.part(centre_x - width / 2, 52, width, 84), colour::faded(colour::INK, 150));
    pen.shifted(centre_x, 64).zoomed(2 * ZOOM).caption(Font::Bold, heading, 0, 0, tint);
    pen.shifted(centre_x, 108).zoomed(ZOOM).caption(Font::Small, detail, 0, 0, colour::WHITE);
}
