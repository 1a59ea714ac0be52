//! The keys and gamepad buttons that the game knows, under the names that files use.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use strum::{Display, EnumIter, IntoEnumIterator};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(try_from = "String")]
pub(crate) enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Space,
    Escape,
    Backspace,
    /// A lower-case letter or a digit.
    Char(char),
    /// F1 to F12.
    Function(u8),
    Extra(ExtraKey),
    Pad(PadButton),
}

/// Keys that do nothing until a player binds them. They are named as in the W3C's standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ExtraKey {
    Tab,
    ShiftLeft,
    ShiftRight,
    ControlLeft,
    ControlRight,
    AltLeft,
    AltRight,
    Comma,
    Period,
    Slash,
    Semicolon,
    Quote,
    Minus,
    Equal,
    BracketLeft,
    BracketRight,
    Backslash,
    Backquote,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

/// A is the lowest face button, B the right, X the left and Y the top. The left stick presses the
/// d-pad, and the right stick has four directions of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum PadButton {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    X,
    Y,
    Lb,
    Rb,
    Lt,
    Rt,
    Ls,
    Rs,
    Select,
    Start,
    RsUp,
    RsDown,
    RsLeft,
    RsRight,
}

impl Key {
    pub const NAMED: [(&str, Self); 8] = [
        ("up", Self::Up),
        ("down", Self::Down),
        ("left", Self::Left),
        ("right", Self::Right),
        ("enter", Self::Enter),
        ("space", Self::Space),
        ("escape", Self::Escape),
        ("backspace", Self::Backspace),
    ];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let named = Self::NAMED.into_iter().map(|(_, key)| key);
        named
            .chain(('a'..='z').chain('0'..='9').map(Self::Char))
            .chain((1..=12).map(Self::Function))
            .chain(ExtraKey::iter().map(Self::Extra))
            .chain(PadButton::iter().map(Self::Pad))
    }

    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    /// The key that it counts as in a cheat code.
    pub fn cheat_key(self) -> Self {
        match self {
            Self::Pad(PadButton::Up) => Self::Up,
            Self::Pad(PadButton::Down) => Self::Down,
            Self::Pad(PadButton::Left) => Self::Left,
            Self::Pad(PadButton::Right) => Self::Right,
            Self::Pad(PadButton::A) => Self::Char('a'),
            Self::Pad(PadButton::B) => Self::Char('b'),
            Self::Pad(PadButton::X) => Self::Char('x'),
            Self::Pad(PadButton::Y) => Self::Char('y'),
            Self::Pad(PadButton::Start) => Self::Enter,
            key => key,
        }
    }

    /// The letter, digit or punctuation mark that it types on a US keyboard.
    pub(super) fn us_symbol(self) -> Option<char> {
        Some(match self {
            Self::Char(character) => character,
            Self::Extra(ExtraKey::Comma) => ',',
            Self::Extra(ExtraKey::Period) => '.',
            Self::Extra(ExtraKey::Slash) => '/',
            Self::Extra(ExtraKey::Semicolon) => ';',
            Self::Extra(ExtraKey::Quote) => '\'',
            Self::Extra(ExtraKey::Minus) => '-',
            Self::Extra(ExtraKey::Equal) => '=',
            Self::Extra(ExtraKey::BracketLeft) => '[',
            Self::Extra(ExtraKey::BracketRight) => ']',
            Self::Extra(ExtraKey::Backslash) => '\\',
            Self::Extra(ExtraKey::Backquote) => '`',
            _ => return None,
        })
    }

    /// Its name on a US keyboard, in at most 6 characters. Screens use `KeyboardLayout::label`.
    pub(super) fn us_label(self) -> String {
        if let Some(symbol) = self.us_symbol() {
            return symbol.to_ascii_uppercase().into();
        }
        let label = match self {
            Self::Escape => "Esc",
            Self::Backspace => "Bksp",
            Self::Extra(ExtraKey::ShiftLeft) => "LShift",
            Self::Extra(ExtraKey::ShiftRight) => "RShift",
            Self::Extra(ExtraKey::ControlLeft) => "LCtrl",
            Self::Extra(ExtraKey::ControlRight) => "RCtrl",
            Self::Extra(ExtraKey::AltLeft) => "LAlt",
            Self::Extra(ExtraKey::AltRight) => "RAlt",
            Self::Extra(ExtraKey::PageUp) => "PgUp",
            Self::Extra(ExtraKey::PageDown) => "PgDn",
            Self::Pad(PadButton::RsUp) => "RS ^",
            Self::Pad(PadButton::RsDown) => "RS v",
            Self::Pad(PadButton::RsLeft) => "RS <",
            Self::Pad(PadButton::RsRight) => "RS >",
            Self::Up | Self::Pad(PadButton::Up) => "Up",
            _ => {
                let mut name = self.to_string().replace("pad_", "");
                let capitals = if name.len() <= 2 { name.len() } else { 1 };
                name[..capitals].make_ascii_uppercase();
                return name;
            }
        };
        label.into()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(character) => write!(f, "{character}"),
            Self::Function(number) => write!(f, "f{number}"),
            Self::Extra(key) => write!(f, "{key}"),
            Self::Pad(button) => write!(f, "pad_{button}"),
            _ => f.write_str(Self::NAMED.iter().find(|(_, key)| key == self).ok_or(fmt::Error)?.0),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "the keys are up, down, left, right, enter, space, escape, backspace, a to z, 0 to 9, f1 to f12, \
     and the others that docs/options.md lists, such as shift_left and pad_a"
)]
pub(crate) struct UnknownKey;

impl FromStr for Key {
    type Err = UnknownKey;
    /// Underscores may be left out.
    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        static BY_NAME: LazyLock<BTreeMap<String, Key>> = LazyLock::new(|| {
            let spellings = |key: Key| [key.to_string(), key.to_string().replace('_', "")];
            Key::all().flat_map(|key| spellings(key).map(|name| (name, key))).collect()
        });
        BY_NAME.get(&name.to_ascii_lowercase()).copied().ok_or(UnknownKey)
    }
}

impl TryFrom<String> for Key {
    type Error = UnknownKey;
    fn try_from(name: String) -> Result<Self, UnknownKey> {
        name.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_reads_back_from_its_name_and_has_a_short_label() {
        for key in Key::all() {
            assert_eq!(key.to_string().parse::<Key>().unwrap(), key);
            assert!((1..=6).contains(&key.us_label().len()), "{key}");
        }
        let labels =
            ["up", "pad_up", "pad_lb", "f11", "enter"].map(|name| name.parse().map(Key::us_label));
        assert_eq!(labels.map(Result::unwrap), ["Up", "Up", "LB", "F11", "Enter"]);
    }
}
