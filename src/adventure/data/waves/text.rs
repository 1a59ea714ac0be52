//! Reads and writes the free text of a wave file: titles, names and lines to say.
//!
//! A spreadsheet puts a cell in quotes and doubles the quotes inside it. It also splits
//! `name="a, b"` at the comma, because that cell does not start with a quote. Both are undone here.

use crate::base::tidied;

pub(super) const SEPARATORS: [char; 5] = [',', ';', '\t', '|', '、'];
const CURLY_OPENING: [char; 2] = ['\u{201c}', '\u{201e}'];
const CURLY_CLOSING: [char; 2] = ['\u{201d}', '\u{201c}'];

/// Where a clause stands in its row.
#[derive(Clone, Copy)]
pub(super) enum CellContext {
    /// Its cell has no quotes around it, and this sign separates the row's cells.
    Bare(char),
    /// It fills a cell that has quotes around it.
    Quoted,
    /// Quotes surround several cells, and this sign separates them.
    QuotedRow(char),
}

/// Reads the text at the start of `rest`, and returns it with the number of bytes that it took.
/// Returns `None` if it opens a quote and does not close it.
pub(super) fn read(rest: &str, context: CellContext) -> Option<(String, usize)> {
    let letters = match context {
        CellContext::Bare(_) => rest.char_indices().map(|(at, c)| (at + c.len_utf8(), c)).collect(),
        _ => without_csv_quotes(rest),
    };
    let letters = &letters[letters.iter().take_while(|(_, c)| *c == ' ').count()..];
    let (text, end) = match letters.first() {
        Some(&(_, first)) if first == '"' || CURLY_OPENING.contains(&first) => {
            let (text, end) = read_quoted(letters)?;
            let after = rest[end..].trim_start_matches([' ', '"']);
            if after.is_empty() || after.starts_with(SEPARATORS) || after.starts_with('#') {
                (text, end)
            } else {
                // The quotes are part of the text, as in: say="Run" for the door
                read_unquoted(rest, context)
            }
        }
        _ => read_unquoted(rest, context),
    };
    Some((tidied(&text), end))
}

/// Each letter, with the offset after it, of a line's remainder that starts inside a quoted cell.
/// A boundary between two cells becomes a comma.
fn without_csv_quotes(rest: &str) -> Vec<(usize, char)> {
    let (mut letters, mut in_quotes, mut separator) = (Vec::new(), true, None);
    let mut input = rest.char_indices().peekable();
    while let Some((at, c)) = input.next() {
        if c == '"' && in_quotes && input.next_if(|&(_, next)| next == '"').is_some() {
            letters.push((at + 2, c));
        } else if c == '"' {
            in_quotes = !in_quotes;
        } else if !in_quotes && SEPARATORS.contains(&c) && *separator.get_or_insert(c) == c {
            letters.push((at + c.len_utf8(), ','));
        } else {
            letters.push((at + c.len_utf8(), c));
        }
    }
    letters
}

fn read_quoted(letters: &[(usize, char)]) -> Option<(String, usize)> {
    let closing: &[char] = if letters[0].1 == '"' { &['"'] } else { &CURLY_CLOSING };
    let (mut text, mut input) = (String::new(), letters[1..].iter().peekable());
    loop {
        let &(end, c) = input.next()?;
        let is_doubled = c == '"' && input.next_if(|(_, next)| *next == '"').is_some();
        if closing.contains(&c) && !is_doubled {
            return Some((text, end));
        }
        text.push(c);
    }
}

fn read_unquoted(rest: &str, context: CellContext) -> (String, usize) {
    let (mut text, mut input) = (String::new(), rest.char_indices().peekable());
    while let Some((at, c)) = input.next() {
        let is_end = match context {
            CellContext::Bare(separator) => c == separator || starts_comment(rest, at),
            CellContext::QuotedRow(separator) if c == separator => true,
            _ => c == '"' && input.next_if(|&(_, next)| next == '"').is_none(),
        };
        if is_end {
            return (text, at);
        }
        text.push(c);
    }
    (text, rest.len())
}

/// In text, a `#` starts a comment only if it stands alone, so that "Wave #1" needs no quotes.
pub(super) fn starts_comment(line: &str, at: usize) -> bool {
    let Some(after) = line[at..].strip_prefix('#') else { return false };
    line[..at].ends_with([' ', '\t']) && after.chars().next().is_none_or(char::is_whitespace)
}

/// The text as a file holds it: in quotes, if it would not read back without them.
pub(super) fn written(text: &str) -> String {
    let is_special = |c| c == '"' || c == '#' || SEPARATORS.contains(&c);
    if text.contains(is_special) || text.starts_with(CURLY_OPENING) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text.into()
    }
}

/// The error for a text that is missing, unclosed or too long.
pub(super) fn checked(key: &str, text: Option<&str>, max_letters: usize) -> Result<String, String> {
    match text {
        None => Err("this text's quote is never closed; add \" at its end".into()),
        Some("") => Err(format!("the text is missing; write it like {key}=Hold the gate")),
        Some(text) if text.chars().count() > max_letters => {
            Err(format!("{key} may have {max_letters} letters; shorten it"))
        }
        Some(text) => Ok(text.into()),
    }
}
