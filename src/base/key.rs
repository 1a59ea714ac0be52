//! The keys that the game knows, under the names that key scripts and tables use.

use std::fmt;
use std::str::FromStr;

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

    fn all() -> impl Iterator<Item = Self> {
        let named = Self::NAMED.into_iter().map(|(_, key)| key);
        named
            .chain(('a'..='z').chain('0'..='9').map(Self::Char))
            .chain((1..=12).map(Self::Function))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(character) => write!(f, "{character}"),
            Self::Function(number) => write!(f, "f{number}"),
            _ => Self::NAMED
                .iter()
                .filter(|(_, key)| key == self)
                .try_for_each(|(name, _)| f.write_str(name)),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "the keys are up, down, left, right, enter, space, escape, backspace, a to z, 0 to 9 and f1 to f12"
)]
pub(crate) struct UnknownKey;

impl FromStr for Key {
    type Err = UnknownKey;
    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        Self::all().find(|key| key.to_string().eq_ignore_ascii_case(name)).ok_or(UnknownKey)
    }
}

impl TryFrom<String> for Key {
    type Error = UnknownKey;
    fn try_from(name: String) -> Result<Self, UnknownKey> {
        name.parse()
    }
}
