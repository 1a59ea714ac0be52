//! A file's text, whatever it was saved with, and places in it.

use std::fmt::Display;
use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::ops::Range;
use std::path::Path;

use tempfile::NamedTempFile;

use super::problem::{Excerpt, Severity};
use super::{Problem, Problems};
use crate::base::Spot;

/// Bytes of a source's text.
pub(crate) type Span = Range<usize>;

/// The version of the tables, room notes, rooms and wave files that this build reads.
pub(super) const CONTENT_VERSION: i64 = 1;

const EXCERPT_REACH: usize = 60;
/// What a spreadsheet saves for a broken formula. Taken for a comment, it would drop cells unseen.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"];

#[derive(Clone, Debug)]
pub(crate) struct Source {
    name: String,
    text: String,
}

impl Source {
    pub fn new(name: impl Display, text: &str) -> Self {
        Self { name: name.to_string(), text: text.replace("\r\n", "\n").replace('\r', "\n") }
    }

    /// Reads UTF-8, UTF-16 and Windows-1252.
    pub fn decode(name: impl Display, bytes: &[u8]) -> Self {
        let without_a_mark = match bytes {
            [1..=255, 0, ..] => encoding_rs::UTF_16LE,
            [0, 1..=255, ..] => encoding_rs::UTF_16BE,
            _ if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
            _ => encoding_rs::WINDOWS_1252,
        };
        Self::new(name, &without_a_mark.decode(bytes).0)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Each line with its offset, cut short at any comment.
    pub fn uncommented_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.text.split_inclusive('\n').scan(0, |offset, line| {
            let start = std::mem::replace(offset, *offset + line.len());
            let mut ends = line.match_indices(['#', '\n']).map(|(at, _)| at);
            let is_value =
                |at: usize| SPREADSHEET_ERRORS.iter().any(|error| line[at..].starts_with(error));
            Some((start, &line[..ends.find(|&at| !is_value(at)).unwrap_or(line.len())]))
        })
    }

    /// The place of a line and column, both counted from 1.
    pub fn span_at(&self, line: usize, column: usize) -> Span {
        let before = self.text.split_inclusive('\n').take(line.saturating_sub(1));
        let start: usize = before.map(str::len).sum();
        let skipped = self.text[start..].chars().take(column.saturating_sub(1));
        let at = start + skipped.map(char::len_utf8).sum::<usize>();
        at..at
    }

    pub fn problem(&self, span: Span, message: impl Display) -> Problem {
        let text = &self.text;
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
        let from = text.floor_char_boundary(start.saturating_sub(EXCERPT_REACH)).max(line_start);
        let to = text.floor_char_boundary(start + EXCERPT_REACH).min(line_end);
        let end = text.floor_char_boundary(span.end).clamp(start, to);
        let [before, marked, after] =
            [from..start, start..end, end..to].map(|part| super::printable(&text[part]));
        Problem {
            line: Some(text[..start].matches('\n').count() + 1),
            column: Some(text[line_start..start].chars().count() + 1),
            excerpt: Some(Box::new(Excerpt {
                marked: before.len()..before.len() + marked.len(),
                text: before + &marked + &after,
            })),
            ..Problem::in_file(&self.name, message)
        }
    }

    pub fn report(&self, problems: &mut Problems, span: Span, message: impl Display) {
        self.report_with(problems, span, || message);
    }

    /// For a message that is costly to word, in a file that could be nothing but mistakes.
    pub fn report_with<M: Display>(
        &self,
        problems: &mut Problems,
        span: Span,
        message: impl FnOnce() -> M,
    ) {
        problems.push_with(Severity::Error, || self.problem(span, message()));
    }

    /// A problem with one cell of a map.
    pub fn cell_problem(&self, span: Span, spot: Spot, message: impl Display) -> Problem {
        Problem { cell: Some(spot), ..self.problem(span, format_args!("cell {spot}: {message}")) }
    }

    pub fn report_cell(
        &self,
        problems: &mut Problems,
        span: Span,
        spot: Spot,
        message: impl Display,
    ) {
        problems.push_with(Severity::Error, || self.cell_problem(span, spot, message));
    }

    pub fn warn(&self, problems: &mut Problems, span: Span, message: impl Display) {
        problems.push_with(Severity::Warning, || self.problem(span, message));
    }

    pub fn check_version(&self, span: Span, version: &str) -> Result<(), Problem> {
        if version.trim().trim_matches(['"', '\'']).parse() == Ok(CONTENT_VERSION) {
            return Ok(());
        }
        let cure = "a file from a newer Eaglekeep needs that newer Eaglekeep";
        Err(self.problem(span, format!("this game reads version {CONTENT_VERSION}; {cure}")))
    }
}

/// Reads a file of at most `megabytes`, without ever holding more than that.
pub(crate) fn read_file(path: &Path, megabytes: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let limit = (megabytes << 20) as u64;
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    let message = match read {
        Ok(length) if length as u64 <= limit => return Ok(bytes),
        Ok(_) => format!("the file is over the limit of {megabytes} MB; make it smaller"),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            "there is no such file; check its name and folder".to_owned()
        }
        Err(error) => format!("the file cannot be read: {error}"),
    };
    Err(Problem::in_file(path.display(), message))
}

/// Writes a whole file or, if that fails, leaves what was there.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    write_by(path, bytes, |folder| {
        tempfile::Builder::new().make_in(folder, |name| File::create_new(name))
    })
}

/// Like `write_file`, for a file that only its owner may read.
pub(crate) fn write_private_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    write_by(path, bytes, |folder| NamedTempFile::new_in(folder))
}

fn write_by(
    path: &Path,
    bytes: &[u8],
    draft_in: fn(&Path) -> std::io::Result<NamedTempFile>,
) -> Result<(), Problem> {
    let write = || -> std::io::Result<()> {
        if path.exists() && !path.is_file() {
            // A pipe or a device is written to, not replaced.
            return std::fs::write(path, bytes);
        }
        let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        let mut draft = draft_in(folder)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(path).map(drop)?)
    };
    write().map_err(|error| {
        let cure = "free some space, or choose a folder that you may write to";
        Problem::in_file(path.display(), format!("the file cannot be written: {error}; {cure}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_shows_its_line_with_a_caret_and_no_terminal_codes() {
        let source = Source::new("w.txt", "first\r\n\u{e9},\u{1b}[31mbad\r\n");
        let problem = source.problem(9..17, "no \u{1b}[2J");
        assert_eq!((problem.line, problem.column), (Some(2), Some(3)));
        let shown = problem.to_string();
        assert!(shown.starts_with("error: w.txt:2:3: no "), "{shown}");
        assert!(shown.contains("^^^^^^^^") && !shown.contains('\u{1b}'), "{shown}");
    }
}
