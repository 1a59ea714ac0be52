//! Keys by where they are on the keyboard, so that W A S D is the same shape on every layout.

use ggez::winit::keyboard::KeyCode::{self, *};
use ggez::winit::keyboard::{NamedKey, PhysicalKey};

use crate::base::{ExtraKey, Key};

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
        Tab => Key::Extra(ExtraKey::Tab),
        ShiftLeft => Key::Extra(ExtraKey::ShiftLeft),
        ShiftRight => Key::Extra(ExtraKey::ShiftRight),
        ControlLeft => Key::Extra(ExtraKey::ControlLeft),
        ControlRight => Key::Extra(ExtraKey::ControlRight),
        AltLeft => Key::Extra(ExtraKey::AltLeft),
        AltRight => Key::Extra(ExtraKey::AltRight),
        Comma | NumpadComma => Key::Extra(ExtraKey::Comma),
        Period => Key::Extra(ExtraKey::Period),
        Slash => Key::Extra(ExtraKey::Slash),
        Semicolon => Key::Extra(ExtraKey::Semicolon),
        Quote => Key::Extra(ExtraKey::Quote),
        Minus => Key::Extra(ExtraKey::Minus),
        Equal | NumpadEqual => Key::Extra(ExtraKey::Equal),
        BracketLeft => Key::Extra(ExtraKey::BracketLeft),
        BracketRight => Key::Extra(ExtraKey::BracketRight),
        Backslash => Key::Extra(ExtraKey::Backslash),
        Backquote => Key::Extra(ExtraKey::Backquote),
        Insert => Key::Extra(ExtraKey::Insert),
        Delete => Key::Extra(ExtraKey::Delete),
        Home => Key::Extra(ExtraKey::Home),
        End => Key::Extra(ExtraKey::End),
        PageUp => Key::Extra(ExtraKey::PageUp),
        PageDown => Key::Extra(ExtraKey::PageDown),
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
        NamedKey::Insert => Key::Extra(ExtraKey::Insert),
        NamedKey::Home => Key::Extra(ExtraKey::Home),
        NamedKey::End => Key::Extra(ExtraKey::End),
        NamedKey::PageUp => Key::Extra(ExtraKey::PageUp),
        NamedKey::PageDown => Key::Extra(ExtraKey::PageDown),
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
