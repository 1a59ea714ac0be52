//! Wave files that have a column for each enemy, under a header row like `type,gel,keese`.

use super::groups::TypedGroup;
use super::words::{Word, find_enemy};
use super::{WaveKind, words};
use crate::adventure::data::EnemyTable;
use crate::content::{Field, names, spreadsheet};

const IGNORED_COLUMNS: [&str; 6] = ["note", "notes", "comment", "comments", "total", "sum"];
/// Each heading is looked up for every row, so a very long one is cut.
const MAX_HEADING_BYTES: usize = 100;

pub(super) struct Columns<'a> {
    text: &'a str,
    enemies: &'a EnemyTable,
    headings: Vec<Field<'a>>,
    is_comma_separated: bool,
}

impl<'a> Columns<'a> {
    /// Reads a title row as a header, if any of its cells is an enemy's name.
    pub fn from_header(text: &'a str, enemies: &'a EnemyTable, row: &[Field<'a>]) -> Option<Self> {
        row.iter().find_map(|field| find_enemy(enemies, field.text))?;
        let shortened = |field: &Field<'a>| Field {
            text: &field.text[..field.text.floor_char_boundary(MAX_HEADING_BYTES)],
            span: field.span.clone(),
        };
        let line = &text[row.first()?.span.start..row.last()?.span.end];
        let headings = row.iter().map(shortened).collect();
        Some(Self { text, enemies, headings, is_comma_separated: line.contains(',') })
    }

    /// Splits a row into the cells that are not under an enemy, and a group for each count that is.
    /// Returns `None` for a row that names its own enemies.
    pub fn read(&self, row: &[Field<'a>]) -> Option<(Vec<Field<'a>>, Vec<TypedGroup<'a>>)> {
        let (mut others, mut groups) = (Vec::new(), Vec::new());
        let mut is_after_type = false;
        for (cell, field) in self.rejoin_numbers(row).into_iter().enumerate() {
            let heading = self.headings.get(cell).filter(|heading| !heading.text.is_empty());
            let title = heading.map_or("", |heading| heading.text);
            let is_enemy = find_enemy(self.enemies, title).is_some();
            let is_ignored = IGNORED_COLUMNS.iter().any(|ignored| names::same(title, ignored));
            if is_ignored && !is_enemy || ["", "-", "–"].contains(&field.text) {
                continue;
            }
            let is_number = !field.text.contains(|c: char| c.is_alphabetic() && c != 'E');
            match heading {
                // A count under a misspelt name also makes a group, which reports the name.
                Some(heading) if is_number && (is_enemy || is_after_type) => {
                    let word = |field: &Field<'a>, is_number| {
                        Some(Word { text: field.text, span: field.span.clone(), cell, is_number })
                    };
                    if spreadsheet::quantity(field.text) != Some(0) {
                        let (name, count) = (word(heading, false), word(&field, true));
                        groups.push(TypedGroup { name, count });
                    }
                }
                _ if is_enemy || self.names_an_enemy(&field) => return None,
                // Words under any other heading are comments.
                Some(_) if is_after_type && !field.text.contains(|c: char| c.is_ascii_digit()) => {}
                _ => {
                    is_after_type |= WaveKind::named(field.text).is_some();
                    others.push(field);
                }
            }
        }
        Some((others, groups))
    }

    /// Whether a clause in this cell is part of a comment. `wait=5` is one only in a column of notes.
    pub fn is_comment(&self, cell: usize, has_key: bool) -> bool {
        let title = self.headings.get(cell).map_or("", |heading| heading.text);
        let is_ignored = IGNORED_COLUMNS.iter().any(|ignored| names::same(title, ignored));
        !title.is_empty() && find_enemy(self.enemies, title).is_none() && (is_ignored || !has_key)
    }

    fn names_an_enemy(&self, field: &Field<'_>) -> bool {
        let words = words::split(field, 0, self.enemies);
        words.iter().any(|word| find_enemy(self.enemies, word.text).is_some())
    }

    /// Undoes the split at a comma that is inside a number, so that later cells keep their columns.
    fn rejoin_numbers(&self, row: &[Field<'a>]) -> Vec<Field<'a>> {
        let text = self.text;
        let is_digit = |c: char| c.is_ascii_digit();
        let mut cells: Vec<Field<'a>> = Vec::new();
        for field in row {
            if let Some(last) = cells.last_mut()
                && last.text.starts_with(is_digit)
                && field.text.starts_with(is_digit)
                && &text[last.span.end..field.span.start] == ","
            {
                let is_quoted = text[..last.span.start].ends_with('"')
                    && text[field.span.end..].starts_with('"');
                let is_thousands = field.text.len() == 3
                    && field.text.starts_with('0')
                    && field.text.chars().all(is_digit);
                if is_quoted || is_thousands || !self.is_comma_separated {
                    last.span.end = field.span.end;
                    last.text = &text[last.span.clone()];
                    continue;
                }
            }
            cells.push(field.clone());
        }
        cells
    }
}
