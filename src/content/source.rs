//! A file's decoded text, and problems that point at a line and column in it.

use std::fmt::Display;
use std::ops::Range;
use std::sync::OnceLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::problem::Excerpt;
use super::{Problem, Problems, Severity};
use crate::base::CellPos;

/// A range of bytes in a source's text.
pub(crate) type Span = Range<usize>;

/// The version of the tables, room notes, rooms and wave files that this build reads.
pub(crate) const CONTENT_VERSION: i64 = 1;

/// How many bytes an excerpt shows on each side of a problem.
const EXCERPT_RADIUS: usize = 60;
/// The detector takes its hint as a country's domain. With a Western European one, it reads a short
/// file that is not UTF-8 as Windows-1252, and not as a Baltic or Central European code page.
const WESTERN_EUROPE: &[u8] = b"fr";

#[derive(Clone, Debug)]
pub(crate) struct Source {
    name: String,
    text: String,
    /// The offset of each line break. It is filled when it is first needed.
    line_breaks: OnceLock<Vec<usize>>,
}

impl Source {
    pub fn new(name: impl Display, text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self { name: name.to_string(), text, line_breaks: OnceLock::new() }
    }

    /// Reads UTF-8, Windows-1252, and UTF-16 that has a byte-order mark.
    pub fn decode(name: impl Display, bytes: &[u8]) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        Self::new(name, &detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow).decode(bytes).0)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Each line with its offset.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.text.split_inclusive('\n').scan(0, |offset, line| {
            let start = std::mem::replace(offset, *offset + line.len());
            Some((start, line.strip_suffix('\n').unwrap_or(line)))
        })
    }

    /// Each line with its offset, cut short at any comment.
    pub fn uncommented_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.lines().map(|(offset, line)| (offset, &line[..line.find('#').unwrap_or(line.len())]))
    }

    /// The empty span at a line and column, both counted from 1.
    pub fn span_at(&self, line: usize, column: usize) -> Span {
        let before = self.text.split_inclusive('\n').take(line.saturating_sub(1));
        let start: usize = before.map(str::len).sum();
        let skipped = self.text[start..].chars().take(column.saturating_sub(1));
        let at = start + skipped.map(char::len_utf8).sum::<usize>();
        at..at
    }

    /// The line that an offset is on, from 1.
    pub fn line_number(&self, offset: usize) -> usize {
        self.line_breaks().partition_point(|&at| at < offset) + 1
    }

    fn line_breaks(&self) -> &[usize] {
        self.line_breaks.get_or_init(|| self.text.match_indices('\n').map(|(at, _)| at).collect())
    }

    pub fn problem(&self, span: Span, message: impl Display) -> Problem {
        let text = &self.text;
        let start = text.floor_char_boundary(span.start);
        let (breaks, lines_before) = (self.line_breaks(), self.line_number(start) - 1);
        let line_start = breaks[..lines_before].last().map_or(0, |at| at + 1);
        let line_end = breaks.get(lines_before).copied().unwrap_or(text.len());
        let from = text.floor_char_boundary(start.saturating_sub(EXCERPT_RADIUS)).max(line_start);
        let to = text.floor_char_boundary(start + EXCERPT_RADIUS).min(line_end);
        let end = text.floor_char_boundary(span.end).clamp(start, to);
        let [before, marked, after] =
            [from..start, start..end, end..to].map(|part| super::printable(&text[part]));
        Problem {
            line: Some(lines_before + 1),
            column: Some(text[line_start..start].chars().count() + 1),
            excerpt: Some(Box::new(Excerpt {
                marked: before.len()..before.len() + marked.len(),
                text: before + &marked + &after,
            })),
            ..Problem::in_file(&self.name, message)
        }
    }

    pub fn report(&self, problems: &mut Problems, span: Span, message: impl Display) {
        problems.push_with(Severity::Error, || self.problem(span, message));
    }

    /// Like `report`, but builds the message only if it will be listed. Use it for a slow message.
    pub fn report_with(&self, problems: &mut Problems, span: Span, build: impl FnOnce() -> String) {
        problems.push_with(Severity::Error, || self.problem(span, build()));
    }

    /// A problem with one cell of a map.
    pub fn cell_problem(&self, span: Span, pos: CellPos, message: impl Display) -> Problem {
        Problem { cell: Some(pos), ..self.problem(span, format_args!("cell {pos}: {message}")) }
    }

    pub fn report_cell(&self, problems: &mut Problems, at: Span, pos: CellPos, text: impl Display) {
        problems.push_with(Severity::Error, || self.cell_problem(at, pos, text));
    }

    pub fn warn(&self, problems: &mut Problems, span: Span, message: impl Display) {
        problems.push_with(Severity::Warning, || self.problem(span, message));
    }

    pub fn check_version(&self, span: Span, version: &str) -> Result<(), Problem> {
        if version.trim().trim_matches(['"', '\'']).parse() == Ok(CONTENT_VERSION) {
            return Ok(());
        }
        let fix = "a file from a newer Eaglekeep needs that newer Eaglekeep";
        Err(self.problem(span, format!("this game reads version {CONTENT_VERSION}; {fix}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PHRASES: &str = "café|Zoë|naïve|señor|¿Qué?|¡Hola!|à|Où|crème|forêt|château|Noël|garçon|\
        œuf|Ça|É|über|Größe|Tür|não|João|coração|você|città|così|però|più|Åse|på|Søren|Ærø|hyvää|\
        Þór|maður|wyrm’s|“go”|‘go’|wait…|a – b|a—b|5€|£5|¥5|½|20°|© me|«oui»|„Tür“|3 × 4|n°1|2ª|µ|\
        déjà vu|Anaïs|Jérôme|l’été|It’s René’s|île|sûr|Šárka|SEÑOR|Eärendil|Nazgûl";

    fn assert_reads_back(text: &str, bytes: &[u8]) {
        assert_eq!(Source::decode("file", bytes).text(), text);
    }

    #[test]
    fn short_files_read_correctly_in_each_encoding_that_editors_save() {
        for phrase in PHRASES.split('|') {
            for text in [phrase.into(), format!("dialogue = \"The {phrase} is here.\"\n")] {
                let marked = format!("\u{feff}{text}");
                assert_reads_back(&text, &encoding_rs::WINDOWS_1252.encode(&text).0);
                assert_reads_back(&text, text.as_bytes());
                assert_reads_back(&text, marked.as_bytes());
                for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                    let bytes: Vec<_> = marked.encode_utf16().flat_map(to_bytes).collect();
                    assert_reads_back(&text, &bytes);
                }
            }
        }
    }

    #[test]
    fn each_windows_1252_character_reads_correctly_alone_and_all_phrases_do_together() {
        let bytes: Vec<u8> = (0x80..=0xff).collect();
        let characters = encoding_rs::WINDOWS_1252.decode(&bytes).0;
        let mut texts = vec![PHRASES.replace('|', " ").repeat(20)];
        for character in characters.chars().filter(|character| !character.is_control()) {
            texts.extend([format!("a {character} b"), format!("ma{character}on")]);
        }
        for text in texts {
            assert_reads_back(&text, &encoding_rs::WINDOWS_1252.encode(&text).0);
        }
    }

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
