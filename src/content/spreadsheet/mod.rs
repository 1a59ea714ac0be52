//! Reads rows of cells, as a person, a spreadsheet or Tiled writes them.

mod comments;
mod numbers;

use super::{Problems, Source, Span};
pub(crate) use numbers::{quantity, thousands_error, whole_number};

pub(crate) const MAX_MAP_SIDE: usize = 512;

pub(crate) fn too_large() -> String {
    format!("a map may be {MAX_MAP_SIDE} by {MAX_MAP_SIDE} cells; make it smaller")
}

/// This is more cells than any valid wave file or map has. The rest of a longer row is dropped, because
/// the row will be rejected anyway.
const MAX_ROW_CELLS: usize = (1 << 20) + 1;
/// The last three are typed on Chinese and Japanese keyboards.
const SEPARATORS: [char; 6] = [',', ';', '\t', '，', '；', '、'];

#[derive(Clone, Debug)]
pub(crate) struct Field<'a> {
    /// Without the spaces and quotes around it.
    pub text: &'a str,
    pub span: Span,
}

/// Calls `visit` with each row that is not blank, a comment or a Markdown fence, until it returns `None`.
///
/// No name or number holds a separator, so every kind of separator is accepted at once and quotes
/// are only trimmed. That also reads a whole row that a spreadsheet quoted as one cell.
pub(crate) fn read_rows<'a>(
    source: &'a Source,
    problems: &mut Problems,
    visit: impl FnMut(&[Field<'a>], &mut Problems) -> Option<()>,
) -> Option<()> {
    read_masked_rows(source, source.text(), problems, visit)
}

/// Like `read_rows`, on a copy of the source's text that has parts blanked out.
pub(crate) fn read_masked_rows<'a>(
    source: &Source,
    text: &'a str,
    problems: &mut Problems,
    mut visit: impl FnMut(&[Field<'a>], &mut Problems) -> Option<()>,
) -> Option<()> {
    let plain = with_commas_only(source, text, problems)?;
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.has_headers(false).flexible(true).quoting(false).from_reader(&*plain);
    let mut record = csv::ByteRecord::new();
    let mut fields = Vec::new();
    let mut offset = 0;
    let mut has_error_values = false;
    while reader.read_byte_record(&mut record).unwrap_or(false) {
        offset += plain[offset..].iter().take_while(|&&byte| byte == b'\n').count();
        fields.clear();
        for field in &record {
            let span = offset..offset + field.len();
            offset = span.end + 1;
            // Each byte of a full-width separator is a comma, with an empty field after it.
            if fields.len() < MAX_ROW_CELLS && text.is_char_boundary(span.start) {
                fields.push(trimmed(text, span));
            }
        }
        let mut is_readable = true;
        for field in fields.iter().filter(|field| comments::holds_an_error_value(field.text)) {
            source.report_with(problems, field.span.clone(), || {
                let fix = "correct the formula, or put a space after # if this is a comment";
                format!("{} is a spreadsheet's error value; {fix}", super::quoted(field.text))
            });
            is_readable = false;
        }
        has_error_values |= !is_readable;
        if is_readable {
            visit(&fields, problems)?;
        }
    }
    (!has_error_values).then_some(())
}

/// A map's rows of cells, without titles above, notes below, or the empty margins that spreadsheets
/// leave.
pub(crate) fn read_map<'a>(
    source: &'a Source,
    problems: &mut Problems,
    is_cell: impl Fn(&Field<'_>) -> bool,
) -> Option<Vec<Vec<Field<'a>>>> {
    let is_filled = |field: &Field<'_>| !field.text.is_empty();
    let mut rows: Vec<Vec<Field<'a>>> = Vec::new();
    read_rows(source, problems, |row, problems| {
        let Some(last) = row.iter().rposition(is_filled) else { return Some(()) };
        if last >= MAX_MAP_SIDE || rows.len() == MAX_MAP_SIDE {
            source.report(problems, row[last].span.clone(), too_large());
            return None;
        } else if rows.is_empty() && !row.iter().any(&is_cell) {
            let message = "this row has no cells, so it is skipped as a title; \
                           start it with # to make it a comment";
            source.warn(problems, row[0].span.clone(), message);
        } else {
            rows.push(row[..=last].to_vec());
        }
        Some(())
    })?;
    while let [first, .., last] = &rows[..] {
        let cells = last.iter().filter(|field| is_cell(field)).count();
        let words = last.iter().filter(|field| is_filled(field)).count() - cells;
        if words < cells || last.len() == first.len() {
            break;
        }
        let message = "this row is skipped as a note; start it with # to make it a comment";
        source.warn(problems, last[0].span.clone(), message);
        rows.pop();
    }
    let margin = rows.iter().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
    Some(rows.into_iter().map(|mut row| row.split_off(margin)).collect())
}

/// Reports each row of a map whose length is not the median. Returns the median, if there are rows.
pub(crate) fn check_widths(
    source: &Source,
    rows: &[Vec<Field<'_>>],
    problems: &mut Problems,
) -> Option<usize> {
    let mut widths: Vec<_> = rows.iter().map(Vec::len).collect();
    widths.sort_unstable();
    let width = *widths.get(widths.len() / 2)?;
    for row in rows.iter().filter(|row| row.len() != width) {
        let message = format!("this row has {} cells; give it {width}, like the others", row.len());
        let span = row[width.min(row.len() - 1)].span.clone();
        let (span, message) = split_price(source, row).unwrap_or((span, message));
        source.report(problems, span, message);
    }
    Some(width)
}

/// Finds a price like `key:1,000`, which its comma has split into two cells.
fn split_price(source: &Source, row: &[Field<'_>]) -> Option<(Span, String)> {
    row.windows(2).find_map(|pair| {
        let span = pair[0].span.start + pair[0].text.find(':')? + 1..pair[1].span.end;
        thousands_error(&source.text()[span.clone()]).map(|message| (span, message))
    })
}

/// A copy of the text for the csv crate. Separators become commas, and comments and directives become
/// blank lines. Every byte keeps its offset.
fn with_commas_only(source: &Source, text: &str, problems: &mut Problems) -> Option<Vec<u8>> {
    let mut plain = vec![b'\n'; source.text().len() + 1];
    let mut declared = ',';
    for (offset, line) in source.lines() {
        let line = &text[offset..offset + line.len()];
        let line = &line[..comments::comment_start(line, declared)];
        if let Some(at) = line.find('\0') {
            let message = "this is not plain text; save the file as CSV or text, in UTF-8";
            source.report(problems, offset + at..offset + at, message);
            return None;
        }
        let bare = line.trim_start_matches(is_padding).to_ascii_lowercase();
        if let Some(separator) = bare.strip_prefix("sep=") {
            declared = separator.chars().next().filter(char::is_ascii_punctuation).unwrap_or(',');
        } else if let Some(version) = bare.strip_prefix("version=") {
            let version = version.trim_end_matches(|c| is_padding(c) || ",;".contains(c));
            problems.ok_or_report(source.check_version(offset..offset + line.len(), version))?;
        } else if !bare.is_empty() && !bare.starts_with("```") {
            for (at, character) in line.char_indices() {
                let byte = match character {
                    _ if character == declared || SEPARATORS.contains(&character) => b',',
                    '\0'..='\x7f' => character as u8,
                    // The csv crate would skip a leading byte-order mark, and shift the offsets.
                    _ => b'?',
                };
                plain[offset + at..][..character.len_utf8()].fill(byte);
            }
        }
    }
    Some(plain)
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || "\"'\u{2018}\u{2019}\u{201c}\u{201d}\u{feff}\u{200b}\u{1a}".contains(c)
}

fn trimmed(text: &str, span: Span) -> Field<'_> {
    let unpadded = text[span.clone()].trim_start_matches(is_padding);
    let start = span.end - unpadded.len();
    let text = unpadded.trim_end_matches(is_padding);
    Field { text, span: start..start + text.len() }
}

/// Replaces each full-width letter, digit or sign with its ASCII form, so columns stay the same.
pub(crate) fn half_width(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |character: char| match character {
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        _ => character,
    };
    text.chars().map(narrow).collect()
}
