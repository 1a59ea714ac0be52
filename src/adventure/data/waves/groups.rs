//! Pairs the words of a wave into enemies and their counts.

use super::MOST_ENEMIES_A_WAVE;
use super::words::{Word, find_enemy};
use crate::adventure::data::{EnemyTable, KindId};
use crate::content::{Problems, Source, names, spreadsheet, suggest};

const FILLER_WORDS: [&str; 2] = ["x", "and"];

/// An enemy's name and its count, as typed. One of them may be missing.
#[derive(Debug, Default)]
pub(super) struct Group<'a> {
    pub name: Option<Word<'a>>,
    pub count: Option<Word<'a>>,
}

/// A name and a count are paired, in either order, if they share a cell or each has a cell to itself.
pub(super) fn pair<'a>(
    source: &'a Source,
    enemy_table: &EnemyTable,
    words: &[Word<'a>],
) -> Vec<Group<'a>> {
    let words = join_phrases(source, enemy_table, words);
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
            Group { name: second, count: Some(first) }
        } else {
            Group { name: Some(first), count: second }
        });
    }
    groups
}

/// Drops filler words, and joins the parts of a name or number, as in "wall master" and "1,000".
fn join_phrases<'a>(
    source: &'a Source,
    enemy_table: &EnemyTable,
    words: &[Word<'a>],
) -> Vec<Word<'a>> {
    let mut phrases: Vec<Word<'a>> = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let is_filler = FILLER_WORDS.iter().any(|filler| filler.eq_ignore_ascii_case(word.text));
        if is_filler && enemy_table.find(word.text).is_none() {
            continue;
        }
        if let Some(last) = phrases.last_mut().filter(|last| last.is_number == word.is_number) {
            let gap = source.text().get(last.span.end..word.span.start).unwrap_or(";");
            let is_one_number = word.is_number
                && gap == ","
                && (is_alone(words, index) || is_alone(words, index - 1));
            if is_one_number || last.cell == word.cell && gap.trim().is_empty() {
                last.span.end = word.span.end;
                last.text = &source.text()[last.span.clone()];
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

impl Group<'_> {
    /// The enemy and its count. Whatever is wrong with either is reported.
    pub fn resolve(
        &self,
        source: &Source,
        enemy_table: &EnemyTable,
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
        let kind =
            find_enemy(enemy_table, name.text).filter(|&id| enemy_table[id].survival.is_some());
        if kind.is_none() {
            source
                .report_with(problems, name.span.clone(), || unknown_enemy(name.text, enemy_table));
        }
        let example = format!("write it like {}:3", kind.map_or("gel", |id| enemy_table.name(id)));
        let Some(count) = &self.count else {
            if kind.is_some() {
                let message = format!("the count is missing; {example}");
                source.report(problems, name.span.clone(), message);
            }
            return None;
        };
        let message = match spreadsheet::quantity(count.text) {
            Some(count @ 0..) if count <= MOST_ENEMIES_A_WAVE.into() => {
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

fn unknown_enemy(name: &str, enemy_table: &EnemyTable) -> String {
    let fighters = enemy_table.iter().filter(|(_, _, kind)| kind.survival.is_some());
    let fighters = fighters.map(|(_, name, _)| name);
    if find_enemy(enemy_table, name).is_some() {
        format!("survival leaves out {name}; use one of {}", Vec::from_iter(fighters).join(", "))
    } else {
        suggest(name, "an enemy", fighters)
    }
}

pub(super) fn too_many() -> String {
    format!("a wave may have {MOST_ENEMIES_A_WAVE} enemies; split it in two")
}
