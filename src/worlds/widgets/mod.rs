//! The controls that worlds are built from.

mod button_view;
mod buttons;
mod list;
mod text_field;
mod toasts;

pub(super) use buttons::{Buttons, Shortcut};
pub(super) use list::{Entry, List, around, backs_out};
pub(super) use text_field::TextField;
pub(super) use toasts::Toasts;
