//! Splits the cells of a wave's row into names and numbers.

use crate::adventure::data::{EnemyTable, KindId};
use crate::content::{Field, Span};

/// The signs that may be between a name and its count, besides spaces.
const JOINING_SIGNS: &str = ":=*×()|";
/// A word made only of these is a bullet, a dash or a sign for "and".
const FILLER_SIGNS: &str = "-–—•&+.。";

#[derive(Clone, Debug)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub span: Span,
    /// The index in the row of the cell that holds it.
    pub cell: usize,
    pub is_number: bool,
}

/// Finds an enemy by its name, in the singular or the plural.
pub(super) fn find_enemy(enemies: &EnemyTable, typed: &str) -> Option<KindId> {
    enemies.find(typed).or_else(|| {
        let typed = typed.to_ascii_lowercase();
        let endings = [("s", ""), ("es", ""), ("ies", "y"), ("'s", ""), ("’s", "")];
        endings.into_iter().find_map(|(plural, singular)| {
            enemies.find(&format!("{}{singular}", typed.strip_suffix(plural)?))
        })
    })
}

pub(super) fn split<'a>(field: &Field<'a>, cell: usize, enemies: &EnemyTable) -> Vec<Word<'a>> {
    let mut words = Vec::new();
    let mut push = |start: usize, end: usize, is_number: bool| {
        if start < end {
            let span = field.span.start + start..field.span.start + end;
            words.push(Word { text: &field.text[start..end], span, cell, is_number });
        }
    };
    // A pack's enemy may have digits in its name, so a known name is never split.
    let is_enemy = |text: &str| find_enemy(enemies, text).is_some();
    let mut next = 0;
    if let Some((name, _)) = field.text.split_once(':').filter(|(name, _)| is_enemy(name)) {
        push(0, name.trim_end().len(), false);
        next = name.len();
    }
    let is_gap = |c: char| c.is_whitespace() || JOINING_SIGNS.contains(c);
    for piece in field.text[next..].split_inclusive(is_gap) {
        let text = piece.trim_end_matches(is_gap);
        let (start, end) = (next, next + text.len());
        next += piece.len();
        if text.chars().all(|c| FILLER_SIGNS.contains(c)) {
            continue;
        }
        let is_digit = |c: char| c.is_ascii_digit();
        if is_enemy(text) || !text.contains(is_digit) {
            push(start, end, false);
        } else if !text.contains(char::is_alphabetic) || text.contains("E+") {
            push(start, end, true);
        } else if text.starts_with(is_digit) {
            // "3gel", "3x" or "3xgel"
            let name = text.trim_start_matches(|c: char| !c.is_alphabetic());
            let bare = name.strip_prefix(['x', 'X']).filter(|_| !is_enemy(name)).unwrap_or(name);
            push(start, end - name.len(), true);
            push(end - bare.len(), end, false);
        } else {
            // "gel3", "x3" or "gelx3"
            let name = &text[..text.find(is_digit).unwrap_or(text.len())];
            let bare = name.strip_suffix(['x', 'X']).filter(|_| !is_enemy(name)).unwrap_or(name);
            push(start, start + bare.len(), false);
            push(start + name.len(), end, true);
        }
    }
    words
}
