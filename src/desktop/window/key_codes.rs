//! Keys by where they are on the keyboard, so that W A S D is the same shape on every layout.

use ggez::winit::keyboard::KeyCode::{self, *};
use ggez::winit::keyboard::{NamedKey, PhysicalKey};

use crate::base::{Key, SpareKey};

const LETTERS: [KeyCode; 26] = [
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP,
    KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
];
const FUNCTION_KEYS: [KeyCode; 12] = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12];

pub(super) fn key_at(position: PhysicalKey) -> Option<Key> {
    let PhysicalKey::Code(code) = position else { return None };
    if let Some((_, letter)) = LETTERS.iter().zip('a'..='z').find(|(at, _)| **at == code) {
        return Some(Key::Char(letter));
    }
    if let Some((_, number)) = FUNCTION_KEYS.iter().zip(1..).find(|(at, _)| **at == code) {
        return Some(Key::Function(number));
    }
    Some(match code {
        ArrowUp => Key::Up,
        ArrowDown => Key::Down,
        ArrowLeft => Key::Left,
        ArrowRight => Key::Right,
        Enter | NumpadEnter => Key::Enter,
        Space => Key::Space,
        Escape => Key::Escape,
        Backspace | NumpadBackspace => Key::Backspace,
        Digit0 | Numpad0 => Key::Char('0'),
        Digit1 | Numpad1 => Key::Char('1'),
        Digit2 | Numpad2 => Key::Char('2'),
        Digit3 | Numpad3 => Key::Char('3'),
        Digit4 | Numpad4 => Key::Char('4'),
        Digit5 | Numpad5 => Key::Char('5'),
        Digit6 | Numpad6 => Key::Char('6'),
        Digit7 | Numpad7 => Key::Char('7'),
        Digit8 | Numpad8 => Key::Char('8'),
        Digit9 | Numpad9 => Key::Char('9'),
        Tab => Key::Spare(SpareKey::Tab),
        ShiftLeft => Key::Spare(SpareKey::ShiftLeft),
        ShiftRight => Key::Spare(SpareKey::ShiftRight),
        ControlLeft => Key::Spare(SpareKey::ControlLeft),
        ControlRight => Key::Spare(SpareKey::ControlRight),
        AltLeft => Key::Spare(SpareKey::AltLeft),
        AltRight => Key::Spare(SpareKey::AltRight),
        Comma | NumpadComma => Key::Spare(SpareKey::Comma),
        Period => Key::Spare(SpareKey::Period),
        Slash => Key::Spare(SpareKey::Slash),
        Semicolon => Key::Spare(SpareKey::Semicolon),
        Quote => Key::Spare(SpareKey::Quote),
        Minus => Key::Spare(SpareKey::Minus),
        Equal | NumpadEqual => Key::Spare(SpareKey::Equal),
        BracketLeft => Key::Spare(SpareKey::BracketLeft),
        BracketRight => Key::Spare(SpareKey::BracketRight),
        Backslash => Key::Spare(SpareKey::Backslash),
        Backquote => Key::Spare(SpareKey::Backquote),
        Insert => Key::Spare(SpareKey::Insert),
        Delete => Key::Spare(SpareKey::Delete),
        Home => Key::Spare(SpareKey::Home),
        End => Key::Spare(SpareKey::End),
        PageUp => Key::Spare(SpareKey::PageUp),
        PageDown => Key::Spare(SpareKey::PageDown),
        _ => return None,
    })
}

/// What a digit of the keypad is while NumLock is off.
pub(super) fn keypad_key(name: NamedKey) -> Option<Key> {
    Some(match name {
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::Insert => Key::Spare(SpareKey::Insert),
        NamedKey::Home => Key::Spare(SpareKey::Home),
        NamedKey::End => Key::Spare(SpareKey::End),
        NamedKey::PageUp => Key::Spare(SpareKey::PageUp),
        NamedKey::PageDown => Key::Spare(SpareKey::PageDown),
        _ => return None,
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use ggez::winit::platform::scancode::PhysicalKeyExtScancode;

    use super::*;

    /// Stored settings name keys in this way.
    #[test]
    fn every_key_is_at_the_position_that_the_w3c_gives_its_name() {
        let mut found = Vec::new();
        for position in (0..256).map(PhysicalKey::from_scancode) {
            if let (PhysicalKey::Code(code), Some(key)) = (position, key_at(position)) {
                let (code, name) = (format!("{code:?}").to_lowercase(), key.to_string());
                assert!(code.ends_with(&name.replace('_', "")), "{code} is {name}");
                found.push(key);
            }
        }
        assert_eq!(Key::all().find(|key| !key.is_pad() && !found.contains(key)), None);
    }
}
