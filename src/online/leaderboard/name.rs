//! A player's name on a board.

use std::fmt;
use std::str::FromStr;

use icu_properties::CodePointSetData;
use icu_properties::props::{DefaultIgnorableCodePoint, GraphemeExtend};
use serde::{Deserialize, Deserializer, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::base::is_printable;

/// It is drawn as a space, although Unicode does not class it as one.
const BRAILLE_BLANK: char = '\u{2800}';

/// 1 to 12 printable characters, with no space at either end and no two spaces together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Name(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name is 1 to {} printable characters, and not only invisible ones", Name::MAX_LENGTH)]
pub(crate) struct NameError;

impl Name {
    pub const MAX_LENGTH: usize = 12;

    /// A name from the database, unchecked, because an earlier release had other rules.
    #[cfg(native)]
    pub(super) fn stored(name: String) -> Self {
        Self(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Names with the same result are one player. It ignores letter case, Unicode form, extra
    /// spaces and invisible characters. The server stores it, so changing it needs a migration.
    pub fn normalise(name: &str) -> String {
        let plain: String = name.chars().filter(|&c| !is_ignorable(c)).nfkd().collect();
        // Going through upper case makes "ß" equal to "ss", and the two Greek sigmas equal.
        let folded = plain.to_lowercase().to_uppercase().to_lowercase();
        let words: Vec<&str> = folded.split(is_space).filter(|word| !word.is_empty()).collect();
        words.join(" ").nfc().collect()
    }
}

fn is_allowed(character: char) -> bool {
    // Persian, Indic scripts and emoji need the two joiners. Regional flags are spelled with tags.
    let is_joiner = matches!(character, '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}');
    is_printable(character) || is_space(character) || is_joiner
}

/// True for a space of any width, and false for a tab or a line break.
fn is_space(character: char) -> bool {
    let is_break = character.is_control() || matches!(character, '\u{2028}' | '\u{2029}');
    character == BRAILLE_BLANK || (character.is_whitespace() && !is_break)
}

fn is_ignorable(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

/// An accent does not count, because it needs a letter to sit on.
fn is_visible(character: char) -> bool {
    let is_accent = CodePointSetData::new::<GraphemeExtend>().contains(character);
    !(is_space(character) || is_ignorable(character) || is_accent)
}

impl FromStr for Name {
    type Err = NameError;
    fn from_str(typed: &str) -> Result<Self, NameError> {
        let mut name: Vec<char> = typed.trim_matches(is_space).chars().collect();
        name.dedup_by(|next, previous| is_space(*next) && is_space(*previous));
        // A few letters get longer when they are normalised, which must not put a name over the limit.
        let composed: Vec<char> = name.iter().copied().nfc().collect();
        if composed.len() <= name.len() {
            name = composed;
        }
        let is_valid = name.len() <= Self::MAX_LENGTH
            && name.iter().copied().all(is_allowed)
            && name.iter().copied().any(is_visible);
        if is_valid { Ok(Self(name.into_iter().collect())) } else { Err(NameError) }
    }
}

/// A later server may allow names that this game does not, so they are shortened and cleaned.
impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let shown = |character| if is_allowed(character) { character } else { '?' };
        let sent = String::deserialize(from)?;
        let name: String = sent.chars().take(Self::MAX_LENGTH).map(shown).collect();
        Ok(name.parse().unwrap_or_else(|NameError| Self("?".into())))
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
        for name in [
            "A",
            "twelve chars",
            "<b>'\"\\&",
            "鷲鷲鷲鷲鷲鷲鷲鷲鷲鷲鷲鷲",
            "山田\u{3000}太郎",
            "علی\u{200c}رضا",
            "👩\u{200d}🚀",
            "❤\u{fe0f}",
            "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}",
            &"\u{958}".repeat(12),
        ] {
            assert_eq!(format!(" {name}\u{3000}").parse::<Name>().unwrap().as_str(), name);
        }
    }

    #[test]
    fn accents_are_composed_and_spaces_joined_before_a_name_is_counted() {
        let accents = ("Zoe\u{308} Bronte\u{308} 2", "Zoë Brontë 2");
        for (typed, name) in [accents, ("a            b", "a b")] {
            assert_eq!(typed.parse::<Name>().unwrap().as_str(), name);
        }
    }

    #[test]
    fn an_invisible_or_too_long_name_is_refused() {
        let invalid = ["thirteen long", "a\n", "a\tb", "\0", "\u{1b}[2J", "\u{202e}a", "a\u{200b}"];
        let blank = ["", "  ", "\u{3000}", "\u{3164}", "\u{115f}\u{1160}", "\u{ffa0}", "\u{2800}"];
        let marks = ["\u{200c}", "\u{200d} \u{200d}", "\u{fe0f}", "\u{34f}", "\u{308}"];
        for name in invalid.into_iter().chain(blank).chain(marks) {
            assert_eq!(name.parse::<Name>(), Err(NameError), "{name:?}");
        }
    }

    #[test]
    fn spellings_of_one_name_share_a_key_and_different_names_do_not() {
        let players: [(&str, &[&str]); 7] = [
            ("ann", &["Ann", "ann", "ANN", "Ａｎｎ", "A\u{200d}nn", "Ann\u{3164}", "Ann\u{2800}"]),
            ("zoë", &["Zoë", "Zoe\u{308}", "ZOË"]),
            ("zoe", &["Zoe"]),
            ("a b", &["a b", "a   b", "a\u{a0}b", "a\u{3000}b", "a \u{200c} b"]),
            ("ab", &["ab"]),
            ("strauss", &["Strauß", "STRAUSS", "STRAUẞ"]),
            ("νίκος", &["Νίκος", "ΝΊΚΟΣ", "νίκοσ"]),
        ];
        for (key, spellings) in players {
            for spelling in spellings {
                assert_eq!(Name::normalise(spelling), key, "{spelling:?}");
            }
        }
    }
}
