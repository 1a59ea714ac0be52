//! What a player is called on a board.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

/// 1 to 12 printable characters, with no space at either end.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "String")]
pub(crate) struct Name(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name is 1 to {} printable characters", Name::LONGEST)]
pub(crate) struct BadName;

impl Name {
    pub const LONGEST: usize = 12;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// False for controls, for what has no shape, and for marks that reorder the text around them.
pub(super) fn is_printable(character: char) -> bool {
    // Escaping is the standard library's only window on its table of printable characters. It
    // leaves an accent alone only after a letter.
    character.is_ascii_graphic() || format!("a{character}").escape_debug().count() == 2
}

impl FromStr for Name {
    type Err = BadName;
    fn from_str(typed: &str) -> Result<Self, BadName> {
        let name = typed.trim_matches(' ');
        let fits = (1..=Self::LONGEST).contains(&name.chars().count());
        (fits && name.chars().all(is_printable)).then(|| Self(name.into())).ok_or(BadName)
    }
}

/// A later server may take names that this game would not, so what it sends is made to fit.
impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let shown = |character| if is_printable(character) { character } else { '?' };
        let name: String =
            String::deserialize(from)?.chars().take(Self::LONGEST).map(shown).collect();
        Ok(name.parse().unwrap_or_else(|BadName| Self("?".into())))
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_counted_in_characters_and_loses_its_outer_spaces() {
        for name in ["A", "twelve chars", "<b>'\"\\&", "Zoe\u{308}", "鷲鷲鷲鷲鷲鷲鷲鷲鷲鷲鷲鷲"]
        {
            assert_eq!(format!(" {name} ").parse::<Name>().unwrap().as_str(), name);
        }
    }

    #[test]
    fn what_cannot_be_seen_or_does_not_fit_is_no_name() {
        for name in ["", "  ", "thirteen long", "a\n", "\0", "\u{1b}[2J", "\u{202e}a", "a\u{200b}"]
        {
            assert_eq!(name.parse::<Name>(), Err(BadName), "{name:?}");
        }
    }
}
