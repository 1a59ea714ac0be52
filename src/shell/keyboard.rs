//! Keys by where they are on the keyboard, so that W A S D is the same shape on every layout.

use ggez::winit::keyboard::{KeyCode, PhysicalKey};

use crate::base::Key;

pub(super) fn key_at(place: PhysicalKey) -> Option<Key> {
    let PhysicalKey::Code(code) = place else { return None };
    if code == KeyCode::NumpadEnter {
        return Some(Key::Enter);
    }
    // The codes are named as in the W3C's standard: ArrowUp, KeyA, Digit1, Numpad1, F3, Space.
    let name = format!("{code:?}");
    let bare = ["Arrow", "Key", "Digit", "Numpad"].iter().find_map(|kind| name.strip_prefix(kind));
    bare.unwrap_or(&name).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_key_is_known_and_others_are_not() {
        use KeyCode::{ArrowLeft, Digit0, Escape, F3, F13, KeyZ, Numpad4, ShiftLeft};
        let keys = [ArrowLeft, KeyZ, Digit0, Numpad4, F3, Escape, F13, ShiftLeft];
        let names =
            keys.map(|code| key_at(code.into()).map(|key| key.to_string()).unwrap_or_default());
        assert_eq!(names, ["left", "z", "0", "4", "f3", "escape", "", "shift_left"]);
    }
}
