//! A classic CSV file: a grid of whole numbers, each with its span in the text.

use std::fmt::Display;
use std::path::Path;

use crate::base::{CellPos, Grid};
use crate::content::{
    MAX_FILE_MB, MAX_MAP_SIDE, Problems, Source, Span, names, read_file, spreadsheet, too_large,
};

pub(super) struct NumberGrid {
    source: Source,
    /// A cell that is empty, or past the end of a short row, has no number.
    cells: Grid<(Option<i64>, Span)>,
}

impl NumberGrid {
    pub fn read(path: &Path, problems: &mut Problems) -> Option<Self> {
        let bytes = problems.ok_or_report(read_file(path, MAX_FILE_MB))?;
        let source = Source::decode(path.display(), &bytes);
        let rows = problems.unless_errors(|problems| rows(&source, problems))?;
        let Some(width) = rows.iter().map(Vec::len).max() else {
            source.report(problems, 0..0, "there are no numbers here; fill the file or remove it");
            return None;
        };
        let cells = Grid::from_fn(width as i32, rows.len() as i32, |pos| {
            let row = &rows[pos.row as usize];
            let end = row.last().map_or(0, |(_, span)| span.end);
            row.get(pos.column as usize).cloned().unwrap_or((None, end..end))
        });
        Some(Self { source, cells })
    }

    pub fn size(&self) -> (i32, i32) {
        (self.cells.columns(), self.cells.rows())
    }

    pub fn number(&self, pos: CellPos) -> Option<i64> {
        self.cells.get(pos)?.0
    }

    pub fn numbers(&self) -> impl Iterator<Item = (CellPos, i64)> {
        self.cells.iter().filter_map(|(pos, (number, _))| Some((pos, (*number)?)))
    }

    pub fn report(&self, problems: &mut Problems, pos: CellPos, message: impl Display) {
        self.source.report(problems, self.span(pos), format_args!("cell {pos}: {message}"));
    }

    pub fn warn(&self, problems: &mut Problems, pos: CellPos, message: impl Display) {
        self.source.warn(problems, self.span(pos), format_args!("cell {pos}: {message}"));
    }

    fn span(&self, pos: CellPos) -> Span {
        self.cells.get(pos).map_or(0..0, |(_, span)| span.clone())
    }
}

type Row = Vec<(Option<i64>, Span)>;

fn rows(source: &Source, problems: &mut Problems) -> Option<Vec<Row>> {
    let mut rows = Vec::new();
    spreadsheet::read_rows(source, problems, |row, problems| {
        let Some(last) = row.iter().rposition(|field| !field.text.is_empty()) else {
            return Some(());
        };
        if last >= MAX_MAP_SIDE || rows.len() == MAX_MAP_SIDE {
            source.report(problems, row[last].span.clone(), too_large());
            return None;
        }
        let cells = row[..=last].iter().map(|field| {
            let number = spreadsheet::whole_number(field.text);
            if number.is_none() && !field.text.is_empty() {
                source.report_with(problems, field.span.clone(), || {
                    let typed = names::quoted(field.text);
                    format!("\"{typed}\" is not a whole number; the classic format has only those")
                });
            }
            (number, field.span.clone())
        });
        rows.push(cells.collect());
        Some(())
    })?;
    Some(rows)
}
