//! What a wave file gives or sells to the hero: starting gear, rewards and shop stock.

use std::collections::BTreeMap;
use std::fmt;

use strum::IntoEnumIterator;

use super::settings::is_padding;
use crate::adventure::data::RelicTable;
use crate::base::{Item, MAX_HEARTS};
use crate::content::{Problems, Source, Span, names, spreadsheet, suggest};

/// These mean nothing in an arena.
const DUNGEON_ITEMS: [Item; 5] =
    [Item::Triforce, Item::Map, Item::Compass, Item::BossKey, Item::Relic];
pub(super) const COUNTERS: [&str; 4] = ["hearts", "rupees", "bombs", "keys"];
const MAX_AMOUNT: u16 = 9999;
const MAX_START_GIFTS: usize = 100;
const MAX_NAME_WORDS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gift {
    Item(Item),
    Relic(String),
    Rupees(u16),
}

impl fmt::Display for Gift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Item(item) => item.fmt(f),
            Self::Relic(name) => name.fmt(f),
            Self::Rupees(count) => write!(f, "rupees:{count}"),
        }
    }
}

pub(super) fn items() -> impl Iterator<Item = Item> + Clone {
    Item::iter().filter(|item| !DUNGEON_ITEMS.contains(item))
}

/// Finds an item by its name, in the singular or the plural.
pub(super) fn find_item(typed: &str) -> Option<Item> {
    let spellings = [typed.into(), format!("{typed}s"), typed.trim_end_matches(['s', 'S']).into()];
    spellings.iter().find_map(|typed: &String| items().find(|item| names::same(typed, item.name())))
}

impl Gift {
    fn named(typed: &str, relics: &RelicTable) -> Option<Self> {
        let relic = relics.find(typed).map(|id| Self::Relic(relics.name(id).into()));
        relic.or_else(|| find_item(typed).map(Self::Item))
    }

    /// Reads the value of `reward=`: a name, `50`, `rupees:50` or `50 rupees`.
    pub(super) fn parse(typed: &str, relics: &RelicTable) -> Result<Self, String> {
        const EXAMPLE: &str = "write it like reward=fairy or reward=rupees:50";
        let is_digit = |c: char| c.is_ascii_digit();
        if typed.is_empty() || names::same(typed, "rupees") {
            return Err(format!("the reward is not complete; {EXAMPLE}"));
        } else if let Some(gift) = Self::named(typed, relics) {
            return Ok(gift);
        } else if !typed.contains(is_digit) {
            return Err(unknown(typed, relics));
        }
        let letters: String = typed.chars().filter(|c| c.is_alphabetic()).collect();
        let number = typed.trim_matches(|c: char| c.is_alphabetic() || " :=".contains(c));
        if !letters.is_empty() && find_item(&letters) != Some(Item::Rupee) {
            return Err(format!("only rupees have a count; {EXAMPLE}"));
        }
        amount(number, 1, MAX_AMOUNT).map(Self::Rupees)
    }
}

fn unknown(typed: &str, relics: &RelicTable) -> String {
    let known = items()
        .map(|item| -> &str { item.name() })
        .chain(relics.offerable().map(|(_, name, _)| name));
    suggest(typed, "an item or a relic", known)
}

/// Reads a whole number within limits.
pub(super) fn amount(typed: &str, min: u16, max: u16) -> Result<u16, String> {
    let number = spreadsheet::quantity(typed).and_then(|number| u16::try_from(number).ok());
    number.filter(|number| (min..=max).contains(number)).ok_or_else(|| {
        let range = || format!("this is a whole number from {min} to {max}");
        spreadsheet::thousands_error(typed).unwrap_or_else(range)
    })
}

/// The words of a setting's value, each with its span. A colon or an equals sign ends a word.
pub(super) fn split_words(source: &Source, span: Span) -> Vec<(&str, Span)> {
    let is_gap = |c: char| is_padding(c) || c.is_whitespace() || ":=".contains(c);
    let (mut words, mut at) = (Vec::new(), span.start);
    for piece in source.text()[span].split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        if !word.is_empty() {
            words.push((word, at..at + word.len()));
        }
        at += piece.len();
    }
    words
}

/// What `start=` gives the hero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Start {
    /// Items and relics, in the order written.
    pub gifts: Vec<Gift>,
    /// The numbers that replace the mode's own, by one of the names in `COUNTERS`.
    counters: BTreeMap<&'static str, u16>,
}

impl Start {
    pub fn hearts(&self) -> Option<u8> {
        self.counters.get("hearts").map(|&hearts| hearts as u8)
    }

    pub fn rupees_bombs_and_keys(&self) -> [Option<u16>; 3] {
        ["rupees", "bombs", "keys"].map(|name| self.counters.get(name).copied())
    }

    pub(super) fn read(
        source: &Source,
        span: Span,
        relics: &RelicTable,
        problems: &mut Problems,
    ) -> Self {
        let (mut start, all) = (Self::default(), split_words(source, span.clone()));
        if !(1..=MAX_START_GIFTS).contains(&all.len()) {
            let message =
                format!("list 1 to {MAX_START_GIFTS} things, like start=bow arrows hearts:4");
            source.report(problems, span, message);
            return start;
        }
        let counter = |word: &str| {
            COUNTERS
                .into_iter()
                .find(|name| names::same(word, name) || names::same(word, &name[..name.len() - 1]))
        };
        let is_number = |word: &str| !word.starts_with(char::is_alphabetic);
        let mut words = &all[..];
        while let [(word, word_span), rest @ ..] = words {
            let counted = match rest.first() {
                Some((next, span)) if is_number(next) => {
                    counter(word).map(|name| (name, next, span))
                }
                Some((next, _)) if is_number(word) => {
                    counter(next).map(|name| (name, word, word_span))
                }
                _ => None,
            };
            if let Some((name, number, span)) = counted {
                let [min, max] =
                    if name == "hearts" { [1, MAX_HEARTS.into()] } else { [0, MAX_AMOUNT] };
                match amount(number, min, max) {
                    Ok(number) => _ = start.counters.insert(name, number),
                    Err(message) => source.report(problems, span.clone(), message),
                }
                words = &words[2..];
                continue;
            }
            // The longest name wins, as in "heart container".
            let longest = (1..=MAX_NAME_WORDS.min(words.len())).rev().find_map(|count| {
                let phrase: String = words[..count].iter().map(|(word, _)| *word).collect();
                Some((Gift::named(&phrase, relics)?, count))
            });
            let needs_count =
                ["hearts", "rupees", "keys"].iter().any(|name| names::same(word, name));
            match longest.filter(|(_, count)| *count > 1 || !needs_count) {
                Some((gift, count)) => {
                    start.gifts.push(gift);
                    words = &words[count..];
                    continue;
                }
                None if needs_count => source.report(
                    problems,
                    word_span.clone(),
                    format!("the count is missing; write it like {word}:4"),
                ),
                None if is_number(word) => {
                    let message =
                        "only hearts, rupees, bombs and keys have a count; write it like hearts:4";
                    source.report(problems, word_span.clone(), message);
                }
                None if rest.first().is_some_and(|(next, _)| is_number(next)) => {
                    source.report(
                        problems,
                        word_span.clone(),
                        suggest(word, "something to count", COUNTERS.into_iter()),
                    );
                    words = &words[1..];
                }
                None => source.report_with(problems, word_span.clone(), || unknown(word, relics)),
            }
            words = &words[1..];
        }
        start
    }
}

impl fmt::Display for Start {
    /// The counters come first, so that no gift's name is followed by a number.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counters = self.counters.iter().map(|(name, number)| format!("{name}:{number}"));
        let words: Vec<_> = counters.chain(self.gifts.iter().map(Gift::to_string)).collect();
        f.write_str(&words.join(" "))
    }
}
