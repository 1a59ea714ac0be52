//! The controls that worlds are built from.

mod buttons;
mod list;
mod qr_code;
mod text_field;
mod toasts;

pub(super) use buttons::{Buttons, FormCommand, Shortcut};
pub(super) use list::{Entry, List, back_pressed, wrap_index};
pub(super) use qr_code::QrCode;
pub(super) use text_field::TextField;
pub(super) use toasts::Toasts;
