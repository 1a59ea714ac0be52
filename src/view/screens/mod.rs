//! The screens around play: title, lists, pause, maps and endings.

mod button;
mod chart;
mod ending;
mod inventory;
mod list;
mod name_entry;
mod options;
mod save_card;
mod scores;
mod text_field;
mod title;

pub(crate) use button::Button;
pub(crate) use chart::Chart;
pub(super) use ending::{draw_ending, draw_result};
pub(crate) use inventory::{SLOTS_A_ROW, draw_inventory, slot_area};
pub(crate) use list::ListLayout;
pub(crate) use name_entry::NameCard;
pub(crate) use options::{Cells, OptionRow, OptionSheet};
pub(crate) use save_card::SaveCard;
pub(crate) use scores::{ScoreSheet, SheetRow, Status, Tab};
pub(crate) use text_field::Typing;
pub(crate) use title::{draw_landscape, draw_title};

use super::{Font, Pen, SCREEN, colour};
use crate::base::{Action, Direction};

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
pub(crate) fn draw_complaint(heading: &str, error: &str, pen: &mut Pen<'_>) {
    super::band::draw_band(Direction::Up, heading, colour::RED, error, &mut pen.inset());
}

/// A band at the foot of the screen, over a run.
pub(crate) fn draw_band(heading: &str, detail: &str, pen: &mut Pen<'_>) {
    super::band::draw_band(Direction::Down, heading, colour::GOLD, detail, &mut pen.docked());
}
