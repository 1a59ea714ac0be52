//! Pairs the words of a wave into enemies and their counts.

use super::MAX_WAVE_SIZE;
use super::scan::CLAUSE_KEYS;
use super::words::{Word, find_enemy};
use crate::adventure::data::{EnemyTable, KindId};
use crate::content::{Problems, Source, names, spreadsheet, suggest};

const FILLER_WORDS: [&str; 2] = ["x", "and"];

/// An enemy's name and its count, as typed. One of them may be missing.
#[derive(Debug, Default)]
pub(super) struct TypedGroup<'a> {
    pub name: Option<Word<'a>>,
    pub count: Option<Word<'a>>,
}

/// Pairs a name and a count, in either order, if they share a cell or each is alone in its cell.
/// `text` is the whole file.
pub(super) fn pair<'a>(
    text: &'a str,
    enemies: &EnemyTable,
    words: &[Word<'a>],
) -> Vec<TypedGroup<'a>> {
    let words = join_phrases(text, enemies, words);
    let mut groups = Vec::new();
    let mut index = 0;
    while let Some(first) = words.get(index) {
        let second = words.get(index + 1).filter(|second| {
            let are_alone = is_alone(&words, index) && is_alone(&words, index + 1);
            // In "gel:three", the second word is meant as the count.
            let is_count_in_words = !first.is_number && first.cell == second.cell;
            is_count_in_words
                || first.is_number != second.is_number && (first.cell == second.cell || are_alone)
        });
        index += 1 + usize::from(second.is_some());
        let (first, second) = (first.clone(), second.cloned());
        groups.push(if first.is_number {
            TypedGroup { name: second, count: Some(first) }
        } else {
            TypedGroup { name: Some(first), count: second }
        });
    }
    groups
}

/// Drops filler words, and joins the parts of a name or number, as in "wall master" and "1,000".
fn join_phrases<'a>(text: &'a str, enemies: &EnemyTable, words: &[Word<'a>]) -> Vec<Word<'a>> {
    let mut phrases: Vec<Word<'a>> = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let is_filler = FILLER_WORDS.iter().any(|filler| filler.eq_ignore_ascii_case(word.text));
        if is_filler && enemies.find(word.text).is_none() {
            continue;
        }
        if let Some(last) = phrases.last_mut().filter(|last| last.is_number == word.is_number) {
            let gap = text.get(last.span.end..word.span.start).unwrap_or(";");
            let is_one_number = word.is_number
                && gap == ","
                && (is_alone(words, index) || is_alone(words, index - 1));
            if is_one_number || last.cell == word.cell && gap.trim().is_empty() {
                last.span.end = word.span.end;
                last.text = &text[last.span.clone()];
                continue;
            }
        }
        phrases.push(word.clone());
    }
    phrases
}

fn is_alone(words: &[Word<'_>], index: usize) -> bool {
    let shares_cell = |other: usize| words.get(other).is_some_and(|w| w.cell == words[index].cell);
    !(shares_cell(index + 1) || index > 0 && shares_cell(index - 1))
}

impl TypedGroup<'_> {
    /// Returns the enemy and its count, or reports what is wrong with them.
    pub fn resolve(
        &self,
        source: &Source,
        enemies: &EnemyTable,
        problems: &mut Problems,
    ) -> Option<(KindId, u32)> {
        let Some(name) = &self.name else {
            let count = self.count.as_ref()?;
            source.report_with(problems, count.span.clone(), || {
                let count = names::quoted(count.text);
                format!("this count has no enemy beside it; write it like gel:{count}")
            });
            return None;
        };
        let kind = find_enemy(enemies, name.text).filter(|&id| enemies[id].survival.is_some());
        if kind.is_none() {
            let message = || unknown_enemy(name.text, enemies);
            source.report_with(problems, name.span.clone(), message);
        }
        if kind.is_none() && self.count.as_ref().is_some_and(|count| !count.is_number) {
            return None;
        }
        let example = format!("write it like {}:3", kind.map_or("gel", |id| enemies.name(id)));
        let Some(count) = &self.count else {
            if kind.is_some() {
                let message = format!("the count is missing; {example}");
                source.report(problems, name.span.clone(), message);
            }
            return None;
        };
        let message = match spreadsheet::quantity(count.text) {
            Some(count @ 0..) if count <= MAX_WAVE_SIZE.into() => {
                return Some((kind?, count as u32));
            }
            Some(..0) => format!("a count cannot be negative; {example}"),
            Some(_) => too_many(),
            None if count.text.bytes().all(|digit| digit.is_ascii_digit()) => too_many(),
            None => spreadsheet::thousands_error(count.text)
                .unwrap_or_else(|| format!("a count is a whole number; {example}")),
        };
        source.report(problems, count.span.clone(), message);
        None
    }
}

pub(super) fn unknown_enemy(name: &str, enemies: &EnemyTable) -> String {
    let first_word = name.split(' ').next().unwrap_or_default();
    let examples = CLAUSE_KEYS.into_iter().zip(["Ambush", "Look out", "5", "fairy"]);
    if let Some((key, value)) = examples.into_iter().find(|(key, _)| names::same(first_word, key)) {
        return format!("{key} needs an equals sign; write it like {key}={value}");
    }
    let allowed = enemies.iter().filter(|(_, _, kind)| kind.survival.is_some());
    let allowed = allowed.map(|(_, name, _)| name);
    if find_enemy(enemies, name).is_some() {
        let allowed: Vec<_> = allowed.collect();
        format!("survival leaves out {name}; use one of {}", allowed.join(", "))
    } else {
        let is_word = names::closest(name, allowed.clone()).is_none();
        match names::closest(name, ["dark", "elite"].into_iter()).filter(|_| is_word) {
            Some(word) => format!("{}: did you mean {word}?", names::quoted(name)),
            None => suggest(name, "an enemy", allowed),
        }
    }
}

pub(super) fn too_many() -> String {
    format!("a wave may have {MAX_WAVE_SIZE} enemies; split it in two")
}
