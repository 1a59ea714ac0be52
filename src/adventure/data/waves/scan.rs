//! Finds the clauses in the lines of waves, and blanks them out for the reader of enemies and counts.

use super::WaveKind;
use super::text::{self, CellContext, SEPARATORS};
use super::words::find_enemy;
use crate::adventure::data::EnemyTable;
use crate::content::{Problems, Source, Span, names};

pub(super) const CLAUSE_KEYS: [&str; 4] = ["name", "say", "wait", "reward"];
/// Clauses are looked for only this far into a line, which keeps a huge line quick to read.
const MAX_LINE_BYTES: usize = 8192;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ClauseKind {
    /// The text is `None` if its quote is never closed.
    Name(Option<String>),
    Say(Option<String>),
    Wait,
    Reward,
    /// A misspelt key, and the one that was probably meant.
    Misspelt(&'static str),
    Dark,
    Elite,
    Entrance,
    Repeat,
    /// The upper end of a range of counts.
    UpTo,
}

#[derive(Clone, Debug)]
pub(super) struct Clause {
    pub kind: ClauseKind,
    pub span: Span,
    /// The part after the sign that starts or joins it.
    pub value: Span,
}

impl Clause {
    pub fn has_key(&self) -> bool {
        use ClauseKind::{Name, Reward, Say, Wait};
        matches!(self.kind, Name(_) | Say(_) | Wait | Reward)
    }
}

/// A copy of a file's text in which parts are replaced by spaces. Every byte keeps its offset.
pub(super) struct Mask(pub String);

impl Mask {
    pub fn blank(&mut self, span: Span) {
        self.0.replace_range(span.clone(), &" ".repeat(span.len()));
    }
}

/// The clauses of the whole file, in order. `mask` already has the settings blanked out.
pub(super) fn find_clauses(
    source: &Source,
    mask: &mut Mask,
    enemies: &EnemyTable,
    problems: &mut Problems,
) -> Vec<Clause> {
    let mut clauses = Vec::new();
    for (offset, whole_line) in Source::new("", &mask.0).lines() {
        let mut line = whole_line;
        if line.len() > MAX_LINE_BYTES {
            line = &line[..line.floor_char_boundary(MAX_LINE_BYTES)];
            line = &line[..line.rfind(|c| c == '#' || SEPARATORS.contains(&c)).unwrap_or(0)];
            let content = whole_line.split('#').next().unwrap_or_default();
            if content.trim_end_matches(|c: char| !c.is_alphanumeric()).len() > line.len() {
                let message = format!(
                    "a row may have only enemies and counts after {MAX_LINE_BYTES} bytes; split this wave"
                );
                source.warn(problems, offset + line.len()..offset + line.len(), message);
            }
        }
        LineScanner { line, offset, enemies, clauses: &mut clauses }.scan();
    }
    for clause in &clauses {
        mask.blank(clause.span.clone());
    }
    clauses
}

struct LineScanner<'a> {
    line: &'a str,
    offset: usize,
    enemies: &'a EnemyTable,
    clauses: &'a mut Vec<Clause>,
}

/// The length of the start of `text` whose characters all pass a test.
pub(super) fn prefix_length(text: &str, is_in: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(is_in).len()
}

fn is_word_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

impl LineScanner<'_> {
    fn scan(&mut self) {
        let line = self.line;
        let (mut at, mut separator) = (0, ',');
        let (mut in_quotes, mut is_after_type, mut is_in_name) = (false, false, false);
        while let Some(c) = line[at..].chars().next().filter(|&c| c != '#') {
            let context = match in_quotes {
                false => CellContext::Bare(separator),
                true if line[..at].trim_end().ends_with('"') => CellContext::Quoted,
                true => CellContext::QuotedRow(separator),
            };
            let found = if is_after_type { self.clause_at(at, is_in_name, context) } else { None };
            if let Some((kind, value)) = found {
                let shift = |span: Span| self.offset + span.start..self.offset + span.end;
                self.clauses.push(Clause {
                    kind,
                    span: shift(at..value.end),
                    value: shift(value.clone()),
                });
                (at, is_in_name) = (value.end, false);
            } else if is_word_letter(c) {
                let word = &line[at..at + prefix_length(&line[at..], is_word_letter)];
                is_in_name = is_after_type && !word.ends_with(|c: char| c.is_ascii_digit());
                is_after_type |= WaveKind::named(word).is_some();
                at += word.len();
            } else {
                in_quotes ^= c == '"';
                if SEPARATORS.contains(&c) {
                    separator = c;
                }
                is_in_name &= c == ' ' || c == '-';
                at += c.len_utf8();
            }
        }
    }

    /// The clause that starts at `at`, and the span of its value, which is also where it ends.
    /// `is_in_name` says that the word before may be the first part of an enemy's name.
    fn clause_at(
        &self,
        at: usize,
        is_in_name: bool,
        context: CellContext,
    ) -> Option<(ClauseKind, Span)> {
        let (before, rest) = self.line.split_at(at);
        let is_after_count = before.trim_end().ends_with(|c: char| c.is_ascii_digit());
        if rest.starts_with('@') {
            let start = self.skip_spaces(at + 1);
            let length = prefix_length(&self.line[start..], |c| is_word_letter(c) || c == '-');
            return Some((ClauseKind::Entrance, start..start + length));
        } else if rest.starts_with('/') {
            return Some((ClauseKind::Repeat, self.time_at(at + 1)));
        } else if is_after_count && let Some(value) = self.range_end_at(at) {
            return Some((ClauseKind::UpTo, value));
        }
        let word = &rest[..prefix_length(rest, is_word_letter)];
        if word.is_empty() || is_in_name {
            return None;
        }
        let after = self.skip_spaces(at + word.len());
        if self.line[after..].starts_with('=') {
            return self.keyed_clause(word, after + 1, context);
        }
        let is_cell =
            self.is_cell_end(after) && before.trim_end_matches([' ', '"']).ends_with(SEPARATORS);
        let kind = match word.to_ascii_lowercase().as_str() {
            "dark" if is_cell || after > at + word.len() => ClauseKind::Dark,
            "dark" if self.is_cell_end(after) && is_after_count => ClauseKind::Dark,
            "elite" => ClauseKind::Elite,
            _ => return None,
        };
        (!self.starts_enemy_name(at)).then(|| (kind, at..at + word.len()))
    }

    fn keyed_clause(
        &self,
        key: &str,
        start: usize,
        context: CellContext,
    ) -> Option<(ClauseKind, Span)> {
        let rest = &self.line[start..];
        let to_cell_end =
            start..start + prefix_length(rest, |c| !"\"#".contains(c) && !SEPARATORS.contains(&c));
        let text = |kind: fn(Option<String>) -> ClauseKind| match text::read(rest, context) {
            Some((text, length)) => (kind(Some(text)), start..start + length),
            None => (kind(None), start..self.line.len()),
        };
        let known = CLAUSE_KEYS.into_iter().find(|known| names::same(key, known));
        if find_enemy(self.enemies, key).is_some() {
            return None;
        }
        Some(match known {
            Some("name") => text(ClauseKind::Name),
            Some("say") => text(ClauseKind::Say),
            Some("wait") => (ClauseKind::Wait, self.time_at(start)),
            Some(_) => (ClauseKind::Reward, to_cell_end),
            None if names::closest(key, self.enemies.names()).is_some() => return None,
            None => {
                (ClauseKind::Misspelt(names::closest(key, CLAUSE_KEYS.into_iter())?), to_cell_end)
            }
        })
    }

    /// Whether the words from `at` are an enemy's name, as in "dark knight:3".
    fn starts_enemy_name(&self, at: usize) -> bool {
        const MAX_NAME_WORDS: usize = 6;
        let rest = &self.line[at..];
        let phrase = &rest[..prefix_length(rest, |c| is_word_letter(c) || c == ' ' || c == '-')];
        let ends = phrase.match_indices(' ').map(|(end, _)| end).chain([phrase.len()]);
        ends.take(MAX_NAME_WORDS).any(|end| find_enemy(self.enemies, &phrase[..end]).is_some())
    }

    /// Reads `-8` after a count. With spaces around the dash it must end the group, because
    /// "gel 3 - 2 keese" is two groups.
    fn range_end_at(&self, at: usize) -> Option<Span> {
        let sign = ["-", "–", ".."].into_iter().find(|sign| self.line[at..].starts_with(sign))?;
        let start = self.skip_spaces(at + sign.len());
        let end = start + prefix_length(&self.line[start..], |c| c.is_ascii_digit());
        let is_spaced = start > at + sign.len() || self.line[..at].ends_with(' ');
        let next = self.skip_spaces(end);
        let ends_group = self.is_cell_end(next) || self.line[next..].starts_with(['@', '/']);
        (start < end && (ends_group || !is_spaced)).then_some(start..end)
    }

    /// One word or number, and a unit after it.
    fn time_at(&self, at: usize) -> Span {
        let start = self.skip_spaces(at);
        let end =
            start + prefix_length(&self.line[start..], |c| is_word_letter(c) || ".-".contains(c));
        let unit_start = self.skip_spaces(end);
        let unit =
            &self.line[unit_start..][..prefix_length(&self.line[unit_start..], is_word_letter)];
        start..if is_seconds(unit) { unit_start + unit.len() } else { end }
    }

    fn skip_spaces(&self, at: usize) -> usize {
        at + prefix_length(&self.line[at..], |c| c == ' ' || c == '\u{a0}')
    }

    fn is_cell_end(&self, at: usize) -> bool {
        self.line[at..]
            .chars()
            .next()
            .is_none_or(|c| "\"#\u{1a}".contains(c) || SEPARATORS.contains(&c))
    }
}

pub(super) fn is_seconds(unit: &str) -> bool {
    ["s", "sec", "secs", "second", "seconds"].iter().any(|known| known.eq_ignore_ascii_case(unit))
}
