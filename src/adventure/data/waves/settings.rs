//! The settings above the waves: `title=`, `ending=`, `start=`, `enemy` lines and a contest's terms.

use strum::VariantNames;

use super::scan::{Mask, prefix_length};
use super::text::{self, CellContext, SEPARATORS};
use super::variants::{self, Variant};
use super::words::find_enemy;
use super::{Start, WaveKind, WaveNames};
use crate::adventure::data::EnemyTable;
use crate::base::{Difficulty, UnixTime};
use crate::content::{Problems, Source, Span, names, suggest};

pub(super) const KEYS: [&str; 8] =
    ["title", "author", "ending", "start", "relics", "seed", "difficulty", "closes"];
const MAX_TITLE_LETTERS: usize = 60;
/// What a spreadsheet or an editor may leave around a row.
const PADDING: &str = " \t\"\u{a0}\u{feff}\u{200b}\u{1a}";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WaveSettings {
    pub title: Option<String>,
    pub author: Option<String>,
    /// If not, laps follow the last line.
    pub ends_in_win: bool,
    pub has_relics: bool,
    pub start: Start,
    /// A contest's terms. Every run of the file has this seed and this difficulty.
    pub seed: Option<u64>,
    pub difficulty: Option<Difficulty>,
    pub closes: Option<UnixTime>,
}

impl Default for WaveSettings {
    fn default() -> Self {
        let (title, author, start, seed, difficulty, closes) = Default::default();
        Self {
            title,
            author,
            ends_in_win: false,
            has_relics: true,
            start,
            seed,
            difficulty,
            closes,
        }
    }
}

pub(super) struct SettingsReader<'a> {
    source: &'a Source,
    names: &'a WaveNames<'a>,
    pub settings: WaveSettings,
    pub enemies: EnemyTable,
    pub variants: Vec<Variant>,
    /// The key and the place of each setting that was read.
    pub found: Vec<(&'static str, Span)>,
}

pub(super) fn is_padding(c: char) -> bool {
    PADDING.contains(c) || SEPARATORS.contains(&c)
}

impl<'a> SettingsReader<'a> {
    /// Reads every setting of the file, and blanks its line in `mask`.
    pub fn read(
        source: &'a Source,
        names: &'a WaveNames<'a>,
        mask: &mut Mask,
        problems: &mut Problems,
    ) -> Self {
        let (settings, variants, found) = Default::default();
        let mut reader =
            Self { source, names, settings, enemies: names.enemies.clone(), variants, found };
        for (offset, line) in source.lines() {
            let (mut at, end) = (offset, offset + line.len());
            while let Some(next) = reader.read_setting(at..end, problems) {
                mask.blank(at..next);
                at = next;
            }
        }
        reader
    }

    /// Reads the setting that `span` starts with, if it does, and returns where that ends.
    fn read_setting(&mut self, span: Span, problems: &mut Problems) -> Option<usize> {
        let (source, all) = (self.source, self.source.text());
        let start = span.start + prefix_length(&all[span.clone()], is_padding);
        let word = &all[start..start + prefix_length(&all[start..span.end], char::is_alphabetic)];
        let key_span = start..start + word.len();
        let after = all[key_span.end..span.end].trim_start_matches(' ');
        let sign = after.chars().next()?;
        let value_start = span.end - after.len() + sign.len_utf8();
        let plain = self.plain_value(value_start..span.end);
        let known = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word));

        if word.eq_ignore_ascii_case("enemy") && sign != '=' && all[plain.clone()].contains('=') {
            self.found.push(("enemy", key_span.clone()));
            let variant = variants::read(
                source,
                key_span.end..plain.end,
                &mut self.enemies,
                &self.variants,
                problems,
            );
            self.variants.extend(variant);
            return Some(plain.end);
        }
        // Release 0.1.0 skipped a row like "Difficulty: hard" as a title, so it needs "=" to count.
        let key = match known {
            Some(key) if sign == '=' => key,
            Some(key @ ("title" | "author")) if sign == ':' => key,
            Some("relics")
                if read_switch(all[plain.clone()].trim_matches(is_padding)).is_some() =>
            {
                "relics"
            }
            None if sign == '=' => return self.report_misspelt(key_span, plain, problems),
            _ => return None,
        };
        if self.found.iter().any(|(earlier, _)| *earlier == key) {
            source.report(problems, key_span.clone(), format!("{key} is set twice; keep only one"));
        }
        self.found.push((key, key_span));
        if key != "title" && key != "author" {
            let mut settings = self.settings.clone();
            self.set(&mut settings, key, plain.clone(), problems);
            self.settings = settings;
            return Some(plain.end);
        }
        let is_quoted = all[span.start..start].trim_end().ends_with('"');
        let (text, end) = read_text(all, value_start..span.end, is_quoted);
        match text::checked(key, text.as_deref(), MAX_TITLE_LETTERS) {
            Ok(text) if key == "title" => self.settings.title = Some(text),
            Ok(text) => self.settings.author = Some(text),
            // A row like "Title:" was a valid title row in release 0.1.0.
            Err(message) if sign == ':' => source.warn(problems, start..end, message),
            Err(message) => source.report(problems, start..end, message),
        }
        Some(end)
    }

    /// A value that is not free text ends at a comment, or at the next setting on its row.
    fn plain_value(&self, span: Span) -> Span {
        let rest = &self.source.text()[span.clone()];
        let length = rest.find('#').unwrap_or(rest.len());
        span.start..span.start + next_setting(&rest[..length]).unwrap_or(length)
    }

    fn set(&self, settings: &mut WaveSettings, key: &str, span: Span, problems: &mut Problems) {
        let whole = &self.source.text()[span.clone()];
        let value = whole.trim_matches(is_padding);
        let start = span.start + prefix_length(whole, is_padding).min(whole.len() - value.len());
        let span = start..start + value.len();
        let find = |choices: &[&'static str]| {
            let found = choices.iter().position(|name| names::same(value, name));
            found.ok_or_else(|| {
                suggest(value, &format!("a choice for {key}"), choices.iter().copied())
            })
        };
        let result: Result<(), String> = match key {
            "ending" => find(&["endless", "win"]).map(|index| settings.ends_in_win = index == 1),
            "difficulty" => find(Difficulty::VARIANTS).map(|index| settings.difficulty = Some(Difficulty::ALL[index])),
            "relics" => read_switch(value).map(|is_on| settings.has_relics = is_on).ok_or("write relics=on or relics=off".into()),
            "seed" => value.parse().map(|seed| settings.seed = Some(seed)).or(Err("a seed is a whole number with no separators; write it like seed=1234".into())),
            "closes" => UnixTime::parse_deadline(value).map(|time| settings.closes = Some(time)).ok_or(
                "write the year first, like closes=2030-12-31 or closes=2030-12-31 18:00; times are in UTC".into(),
            ),
            _ => {
                settings.start = Start::read(self.source, span.clone(), self.names.relics, problems);
                Ok(())
            }
        };
        if let Err(message) = result {
            self.source.report(problems, span, message);
        }
    }

    /// A row like `endng=win` is an error. Any other row that is not a wave stays a title row.
    fn report_misspelt(&self, key: Span, value: Span, problems: &mut Problems) -> Option<usize> {
        let word = &self.source.text()[key.clone()];
        if WaveKind::named(word).is_some() || find_enemy(&self.enemies, word).is_some() {
            return None;
        }
        let meant = names::closest(word, KEYS.into_iter())?;
        let message = format!("{word}: did you mean {meant}?");
        if meant == "title" || meant == "author" {
            self.source.warn(problems, key, message);
        } else {
            let mut errors = Problems::default();
            self.set(&mut WaveSettings::default(), meant, value.clone(), &mut errors);
            if errors.first_error().is_some() {
                return None;
            }
            self.source.report(problems, key, message);
        }
        Some(value.end)
    }
}

/// A title needs no quotes around its commas, because it runs to the end of its row.
fn read_text(all: &str, span: Span, is_quoted: bool) -> (Option<String>, usize) {
    let mut rest = &all[span.clone()];
    if !is_quoted && !rest.trim_start().starts_with('"') {
        let comment =
            (0..rest.len()).find(|&at| rest.is_char_boundary(at) && text::starts_comment(rest, at));
        rest = &rest[..comment.unwrap_or(rest.len())];
        rest = &rest[..next_setting(rest).unwrap_or(rest.len())];
        rest = rest.trim_end_matches(|c| c != '"' && is_padding(c));
    }
    match text::read(rest, if is_quoted { CellContext::Quoted } else { CellContext::Bare('\n') }) {
        Some((text, length)) => (Some(text), span.start + length),
        None => (None, span.end),
    }
}

/// Where the separator before another `key=` is, in the rest of a row.
fn next_setting(rest: &str) -> Option<usize> {
    let starts_setting = |at: &usize| {
        let cell = rest[*at..].trim_start_matches(is_padding);
        let word = &cell[..prefix_length(cell, char::is_alphabetic)];
        KEYS.iter().any(|key| key.eq_ignore_ascii_case(word))
            && cell[word.len()..].trim_start().starts_with('=')
    };
    let is_first_of_run =
        |at: &usize| !rest[..*at].trim_end_matches([' ', '"']).ends_with(SEPARATORS);
    rest.match_indices(SEPARATORS).map(|(at, _)| at).filter(is_first_of_run).find(starts_setting)
}

pub(super) fn read_switch(value: &str) -> Option<bool> {
    match value.to_ascii_lowercase().as_str() {
        "on" | "yes" | "true" => Some(true),
        "off" | "no" | "false" => Some(false),
        _ => None,
    }
}
