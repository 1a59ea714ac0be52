//! Keys by where they are on the keyboard, so that W A S D is the same shape on every layout.

use ggez::winit::keyboard::{KeyCode as Code, NamedKey, PhysicalKey};

use crate::base::{Key, SpareKey};

pub(super) fn key_at(position: PhysicalKey) -> Option<Key> {
    let PhysicalKey::Code(code) = position else { return None };
    Some(match code {
        Code::ArrowUp => Key::Up,
        Code::ArrowDown => Key::Down,
        Code::ArrowLeft => Key::Left,
        Code::ArrowRight => Key::Right,
        Code::Enter | Code::NumpadEnter => Key::Enter,
        Code::Space => Key::Space,
        Code::Escape => Key::Escape,
        Code::Backspace | Code::NumpadBackspace => Key::Backspace,
        Code::KeyA => Key::Char('a'),
        Code::KeyB => Key::Char('b'),
        Code::KeyC => Key::Char('c'),
        Code::KeyD => Key::Char('d'),
        Code::KeyE => Key::Char('e'),
        Code::KeyF => Key::Char('f'),
        Code::KeyG => Key::Char('g'),
        Code::KeyH => Key::Char('h'),
        Code::KeyI => Key::Char('i'),
        Code::KeyJ => Key::Char('j'),
        Code::KeyK => Key::Char('k'),
        Code::KeyL => Key::Char('l'),
        Code::KeyM => Key::Char('m'),
        Code::KeyN => Key::Char('n'),
        Code::KeyO => Key::Char('o'),
        Code::KeyP => Key::Char('p'),
        Code::KeyQ => Key::Char('q'),
        Code::KeyR => Key::Char('r'),
        Code::KeyS => Key::Char('s'),
        Code::KeyT => Key::Char('t'),
        Code::KeyU => Key::Char('u'),
        Code::KeyV => Key::Char('v'),
        Code::KeyW => Key::Char('w'),
        Code::KeyX => Key::Char('x'),
        Code::KeyY => Key::Char('y'),
        Code::KeyZ => Key::Char('z'),
        Code::Digit0 | Code::Numpad0 => Key::Char('0'),
        Code::Digit1 | Code::Numpad1 => Key::Char('1'),
        Code::Digit2 | Code::Numpad2 => Key::Char('2'),
        Code::Digit3 | Code::Numpad3 => Key::Char('3'),
        Code::Digit4 | Code::Numpad4 => Key::Char('4'),
        Code::Digit5 | Code::Numpad5 => Key::Char('5'),
        Code::Digit6 | Code::Numpad6 => Key::Char('6'),
        Code::Digit7 | Code::Numpad7 => Key::Char('7'),
        Code::Digit8 | Code::Numpad8 => Key::Char('8'),
        Code::Digit9 | Code::Numpad9 => Key::Char('9'),
        Code::F1 => Key::Function(1),
        Code::F2 => Key::Function(2),
        Code::F3 => Key::Function(3),
        Code::F4 => Key::Function(4),
        Code::F5 => Key::Function(5),
        Code::F6 => Key::Function(6),
        Code::F7 => Key::Function(7),
        Code::F8 => Key::Function(8),
        Code::F9 => Key::Function(9),
        Code::F10 => Key::Function(10),
        Code::F11 => Key::Function(11),
        Code::F12 => Key::Function(12),
        Code::Tab => Key::Spare(SpareKey::Tab),
        Code::ShiftLeft => Key::Spare(SpareKey::ShiftLeft),
        Code::ShiftRight => Key::Spare(SpareKey::ShiftRight),
        Code::ControlLeft => Key::Spare(SpareKey::ControlLeft),
        Code::ControlRight => Key::Spare(SpareKey::ControlRight),
        Code::AltLeft => Key::Spare(SpareKey::AltLeft),
        Code::AltRight => Key::Spare(SpareKey::AltRight),
        Code::Comma | Code::NumpadComma => Key::Spare(SpareKey::Comma),
        Code::Period => Key::Spare(SpareKey::Period),
        Code::Slash => Key::Spare(SpareKey::Slash),
        Code::Semicolon => Key::Spare(SpareKey::Semicolon),
        Code::Quote => Key::Spare(SpareKey::Quote),
        Code::Minus => Key::Spare(SpareKey::Minus),
        Code::Equal | Code::NumpadEqual => Key::Spare(SpareKey::Equal),
        Code::BracketLeft => Key::Spare(SpareKey::BracketLeft),
        Code::BracketRight => Key::Spare(SpareKey::BracketRight),
        Code::Backslash => Key::Spare(SpareKey::Backslash),
        Code::Backquote => Key::Spare(SpareKey::Backquote),
        Code::Insert => Key::Spare(SpareKey::Insert),
        Code::Delete => Key::Spare(SpareKey::Delete),
        Code::Home => Key::Spare(SpareKey::Home),
        Code::End => Key::Spare(SpareKey::End),
        Code::PageUp => Key::Spare(SpareKey::PageUp),
        Code::PageDown => Key::Spare(SpareKey::PageDown),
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
