//! Splits a song into statements and tokens. Each token keeps its position for error messages.

use std::ops::RangeInclusive;

use super::SongError;

#[derive(Debug, Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    line: usize,
    column: usize,
}

/// A line that starts at the margin, with the indented lines that follow it.
pub(super) struct Statement<'a> {
    pub keyword: Token<'a>,
    pub arguments: Vec<Token<'a>>,
}

pub(super) fn statements(text: &str) -> Vec<Statement<'_>> {
    let mut statements: Vec<Statement> = Vec::new();
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        for token in tokens(line, index + 1) {
            match statements.last_mut() {
                Some(statement) if token.column > 1 => statement.arguments.push(token),
                _ => statements.push(Statement { keyword: token, arguments: Vec::new() }),
            }
        }
    }
    statements
}

fn tokens(text: &str, line: usize) -> impl Iterator<Item = Token<'_>> {
    let mut next_column = 1;
    let tokens = text.split(char::is_whitespace).map(move |text| {
        let column = next_column;
        next_column += text.chars().count() + 1;
        Token { text, line, column }
    });
    // `#` starts a comment only at the start of a token. Inside one, it is a sharp.
    tokens.filter(|token| !token.text.is_empty()).take_while(|token| !token.text.starts_with('#'))
}

impl<'a> Token<'a> {
    /// The position for an error about the whole file.
    pub const START: Token<'static> = Token { text: "", line: 1, column: 1 };

    pub fn error(self, message: impl Into<String>) -> SongError {
        SongError { line: self.line, column: self.column, message: message.into() }
    }

    /// The parts before and after the first `separator`, if there is one.
    pub fn split(self, separator: char) -> (Token<'a>, Option<Token<'a>>) {
        let Some((before, after)) = self.text.split_once(separator) else { return (self, None) };
        let column = self.column + before.chars().count() + 1;
        (Token { text: before, ..self }, Some(Token { text: after, column, ..self }))
    }

    pub fn parts(self, separator: char) -> impl Iterator<Item = Token<'a>> {
        let first = Some(self.split(separator));
        let splits = std::iter::successors(first, move |&(_, rest)| Some(rest?.split(separator)));
        splits.map(|(part, _)| part)
    }

    pub fn after_prefix(self, prefix: char) -> Option<Token<'a>> {
        Some(Token { text: self.text.strip_prefix(prefix)?, column: self.column + 1, ..self })
    }

    pub fn number(self, what: &str, range: RangeInclusive<i32>) -> Result<i32, SongError> {
        let (min, max) = (range.start(), range.end());
        let error = || self.error(format!("write {what} as a whole number from {min} to {max}"));
        self.text.parse().ok().filter(|number| range.contains(number)).ok_or_else(error)
    }

    pub fn count(self, what: &str, max: i32) -> Result<u32, SongError> {
        self.number(what, 1..=max).map(i32::unsigned_abs)
    }
}
