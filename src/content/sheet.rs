//! Rows of cells, as a person, a spreadsheet or Tiled writes them.

use super::rooms::{LONGEST_SIDE, too_large};
use super::{Problems, Source, Span};

/// More cells than a wave file of the largest size can have, and far more than a map may. The rest
/// of such a row is dropped, as it is going to be refused.
const LONGEST_ROW: usize = (1 << 20) + 1;

#[derive(Clone, Debug)]
pub(super) struct Field<'a> {
    /// Without the spaces and quotes around it.
    pub text: &'a str,
    pub span: Span,
}

/// Calls `visit` with each row that is not blank, a comment or a Markdown fence, until it returns `None`.
///
/// No name or number holds a separator, so every kind of separator is accepted at once and quotes
/// are only trimmed. That also reads a whole row that a spreadsheet quoted as one cell.
pub(super) fn read_rows<'a>(
    source: &'a Source,
    problems: &mut Problems,
    mut visit: impl FnMut(&[Field<'a>], &mut Problems) -> Option<()>,
) -> Option<()> {
    let plain = with_commas_only(source, problems)?;
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .quoting(false)
        .from_reader(plain.as_slice());
    let mut record = csv::ByteRecord::new();
    let mut fields = Vec::new();
    let mut offset = 0;
    while reader.read_byte_record(&mut record).unwrap_or(false) {
        offset += plain[offset..].iter().take_while(|&&byte| byte == b'\n').count();
        fields.clear();
        for span in record.iter().map(|field| {
            offset += field.len() + 1;
            offset - field.len() - 1..offset - 1
        }) {
            if fields.len() < LONGEST_ROW {
                fields.push(trimmed(source, span));
            }
        }
        visit(&fields, problems)?;
    }
    Some(())
}

/// A map's rows of cells, without titles and without the empty margins that spreadsheets leave.
pub(super) fn read_map<'a>(
    source: &'a Source,
    problems: &mut Problems,
    is_cell: impl Fn(&Field<'_>) -> bool,
) -> Option<Vec<Vec<Field<'a>>>> {
    let is_filled = |field: &Field<'_>| !field.text.is_empty();
    let mut rows: Vec<Vec<Field<'a>>> = Vec::new();
    read_rows(source, problems, |row, problems| {
        let Some(last) = row.iter().rposition(is_filled) else { return Some(()) };
        if last >= LONGEST_SIDE || rows.len() == LONGEST_SIDE {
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
    let margin = rows.iter().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
    Some(rows.into_iter().map(|mut row| row.split_off(margin)).collect())
}

/// The text with one kind of separator and all else blanked, every byte still in its place.
fn with_commas_only(source: &Source, problems: &mut Problems) -> Option<Vec<u8>> {
    let mut plain = vec![b'\n'; source.text().len() + 1];
    let mut declared = b',';
    for (offset, line) in source.uncommented_lines() {
        let bare = line.trim_start_matches(is_padding).to_ascii_lowercase();
        if let Some(separator) = bare.strip_prefix("sep=") {
            declared = separator.bytes().next().filter(u8::is_ascii_punctuation).unwrap_or(b',');
        } else if let Some(version) = bare.strip_prefix("version=") {
            let version = version.trim_end_matches(|c| is_padding(c) || ",;".contains(c));
            problems.note(source.check_version(offset..offset + line.len(), version))?;
        } else if !bare.is_empty() && !bare.starts_with("```") {
            for (plain, byte) in plain[offset..].iter_mut().zip(line.bytes()) {
                // The csv crate would skip a leading mark, and with it the offsets.
                let kept = if byte.is_ascii() { byte } else { b'?' };
                *plain = if [b';', b'\t', declared].contains(&byte) { b',' } else { kept };
            }
        }
    }
    Some(plain)
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || "\"'\u{2018}\u{2019}\u{201c}\u{201d}\u{feff}\u{200b}\u{1a}".contains(c)
}

fn trimmed(source: &Source, span: Span) -> Field<'_> {
    let unpadded = source.text()[span.clone()].trim_start_matches(is_padding);
    let start = span.end - unpadded.len();
    let text = unpadded.trim_end_matches(is_padding);
    Field { text, span: start..start + text.len() }
}

/// A whole number, also as a spreadsheet writes one: `3.0` or `1.2E+03`.
pub(super) fn whole_number(text: &str) -> Option<i64> {
    if text.contains("E+") {
        let number: f64 = text.trim().parse().ok()?;
        return (number.fract() == 0.0).then_some(number as i64);
    }
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}
