//! X11 features that winit lacks: saving when the server is lost, and reading the keyboard layout.

use std::ffi::c_int;

use ggez::winit::keyboard::PhysicalKey;
use ggez::winit::platform::scancode::PhysicalKeyExtScancode;
use x11_dl::xlib::{Display, Xlib};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;
use xkeysym::Keysym;

use super::exit;
use super::key_codes::key_at;
use crate::base::KeyboardLayout;

/// X numbers a key this much higher than the kernel does.
const KEYCODE_OFFSET: u8 = 8;

/// Xlib's own handler would exit without saving.
pub(super) fn exit_when_the_server_is_lost() {
    extern "C" fn on_lost(_: *mut Display) -> c_int {
        exit::force()
    }
    if let Ok(xlib) = Xlib::open() {
        // SAFETY: the handler has the signature that Xlib expects, and does not return.
        unsafe { (xlib.XSetIOErrorHandler)(Some(on_lost)) };
    }
}

/// The keyboard's first layout. On a Wayland desktop, XWayland has the same one.
pub(super) fn layout() -> Option<KeyboardLayout> {
    let (server, _) = x11rb::connect(None).ok()?;
    let (first, last) = (server.setup().min_keycode, server.setup().max_keycode);
    let mapping = server.get_keyboard_mapping(first, last - first + 1).ok()?.reply().ok()?;
    let unshifted = mapping.keysyms.iter().step_by(mapping.keysyms_per_keycode.max(1).into());
    let mut layout = KeyboardLayout::US;
    for (keycode, &keysym) in (first..=last).zip(unshifted) {
        let position = PhysicalKey::from_scancode(keycode.saturating_sub(KEYCODE_OFFSET).into());
        let symbol = match Keysym::new(keysym) {
            Keysym::dead_acute => Some('´'),
            Keysym::dead_circumflex => Some('^'),
            Keysym::dead_diaeresis => Some('¨'),
            Keysym::dead_grave => Some('`'),
            Keysym::dead_tilde => Some('~'),
            keysym => keysym.key_char(),
        };
        if let (Some(key), Some(symbol)) = (key_at(position), symbol) {
            layout.set(key, symbol);
        }
    }
    Some(layout)
}
