//! Splits a score into statements of words, each of which remembers its place for error messages.

use std::ops::RangeInclusive;

use super::ScoreError;

#[derive(Debug, Clone, Copy)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    line: usize,
    column: usize,
}

/// A line that starts at the margin, with the indented lines that follow it.
pub(super) struct Statement<'a> {
    pub keyword: Word<'a>,
    pub arguments: Vec<Word<'a>>,
}

pub(super) fn statements(text: &str) -> Vec<Statement<'_>> {
    let mut statements: Vec<Statement> = Vec::new();
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        for word in words(line, index + 1) {
            match statements.last_mut() {
                Some(statement) if word.column > 1 => statement.arguments.push(word),
                _ => statements.push(Statement { keyword: word, arguments: Vec::new() }),
            }
        }
    }
    statements
}

fn words(text: &str, line: usize) -> impl Iterator<Item = Word<'_>> {
    text.split(char::is_whitespace)
        .scan(1, move |next_column, text| {
            let column = *next_column;
            *next_column += text.chars().count() + 1;
            Some(Word { text, line, column })
        })
        .filter(|word| !word.text.is_empty())
        // Inside a word, `#` is a sharp.
        .take_while(|word| !word.text.starts_with('#'))
}

impl<'a> Word<'a> {
    /// Where a fault of the whole file is reported.
    pub const START: Word<'static> = Word { text: "", line: 1, column: 1 };

    pub fn error(self, message: impl Into<String>) -> ScoreError {
        ScoreError { line: self.line, column: self.column, message: message.into() }
    }

    /// The parts before and after the first `separator`, if there is one.
    pub fn split(self, separator: char) -> (Word<'a>, Option<Word<'a>>) {
        let Some((before, after)) = self.text.split_once(separator) else {
            return (self, None);
        };
        let after = Word { text: after, column: self.column + before.chars().count() + 1, ..self };
        let before = Word { text: before, ..self };
        (before, Some(after))
    }

    pub fn parts(self, separator: char) -> impl Iterator<Item = Word<'a>> {
        std::iter::successors(Some(self.split(separator)), move |(_, rest)| {
            rest.map(|rest| rest.split(separator))
        })
        .map(|(part, _)| part)
    }

    pub fn after_prefix(self, prefix: char) -> Option<Word<'a>> {
        let (before, after) = self.split(prefix);
        after.filter(|_| before.text.is_empty())
    }

    pub fn number(self, what: &str, range: RangeInclusive<i32>) -> Result<i32, ScoreError> {
        let number = self.text.parse().ok();
        number.filter(|n| range.contains(n)).ok_or_else(|| {
            let (least, most) = range.into_inner();
            self.error(format!("write {what} as a whole number from {least} to {most}"))
        })
    }

    pub fn count(self, what: &str, most: i32) -> Result<u32, ScoreError> {
        self.number(what, 1..=most).map(i32::unsigned_abs)
    }
}
