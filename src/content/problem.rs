//! Errors and warnings about a user's files, with their positions and their display format.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::Serialize;

use crate::base::CellPos;

/// More problems than this are counted but not listed, which keeps a very broken file quick to check.
pub(crate) const MAX_PROBLEMS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Severity {
    Error,
    Warning,
}

/// The text around a problem, and the bytes of it to underline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub text: String,
    pub marked: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Problem {
    pub severity: Severity,
    pub file: String,
    /// Counted from 1, like `column`. A problem with a whole file has neither.
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub message: String,
    /// The cell that has the problem, if the file is a map.
    #[serde(skip)]
    pub cell: Option<CellPos>,
    #[serde(skip)]
    pub(crate) excerpt: Option<Box<Excerpt>>,
}

impl Problem {
    pub fn in_file(file: impl fmt::Display, message: impl fmt::Display) -> Self {
        let (severity, file, message) = (Severity::Error, file.to_string(), message.to_string());
        Self { severity, file, line: None, column: None, message, cell: None, excerpt: None }
    }

    pub fn without_excerpt(self) -> Self {
        Self { excerpt: None, ..self }
    }

    /// The file's name, the line and the message, for a screen with little room.
    pub fn short_message(&self) -> String {
        let name = self.file.rsplit(['/', '\\']).next().unwrap_or(&self.file);
        let line = self.line.map_or(String::new(), |line| format!(", line {line}"));
        format!("{name}{line}: {}", self.message)
    }

    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (level, label) = match self.severity {
            Severity::Error => (Level::ERROR, "error"),
            Severity::Warning => (Level::WARNING, "warning"),
        };
        let (file, message) = (printable(&self.file), printable(&self.message));
        let Some((line, column)) = self.line.zip(self.column) else {
            return write!(f, "{label}: {file}: {message}");
        };
        let heading = format!("{file}:{line}:{column}: {message}");
        let Some(excerpt) = &self.excerpt else { return write!(f, "{label}: {heading}") };
        let snippet = Snippet::source(&excerpt.text)
            .line_start(line)
            .annotation(AnnotationKind::Primary.span(excerpt.marked.clone()));
        let title = level.primary_title(heading);
        f.write_str(&Renderer::plain().render(&[title.element(snippet)]))
    }
}

/// Replaces control characters, so that a user's text cannot send commands to a terminal.
pub(crate) fn printable(text: &str) -> String {
    let harmless = |c: char| if c.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if c.is_control() { harmless(c) } else { c }).collect()
}

pub(super) fn file_too_large(megabytes: usize) -> String {
    format!("the file is over the limit of {megabytes} MB; make it smaller")
}

/// The text of an operating system error, without its number and whatever follows that.
pub(crate) fn os_error_text(error: &dyn fmt::Display) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().into()
}

/// All errors and warnings about some files. Displaying it gives each file, position and fix.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems {
    listed: Vec<Problem>,
    errors: usize,
}

impl Problems {
    pub(crate) fn push(&mut self, problem: Problem) {
        self.push_with(problem.severity, || problem);
    }

    /// Counts a problem, and builds it only if the list has room. The first error is always listed.
    pub(crate) fn push_with(&mut self, severity: Severity, problem: impl FnOnce() -> Problem) {
        self.errors += usize::from(severity == Severity::Error);
        let first_error = severity == Severity::Error && self.errors == 1;
        if self.listed.len() < MAX_PROBLEMS || first_error {
            self.listed.push(Problem { severity, ..problem() });
        }
    }

    pub(crate) fn error_count(&self) -> usize {
        self.errors
    }

    pub(crate) fn listed(&self) -> &[Problem] {
        &self.listed
    }

    pub(crate) fn first_error(&self) -> Option<&Problem> {
        self.listed.iter().find(|problem| problem.severity == Severity::Error)
    }

    /// The first error as one line, for a screen with little room.
    pub(crate) fn short_message(&self) -> String {
        let Some(error) = self.first_error() else { return String::new() };
        match self.errors - 1 {
            0 => error.short_message(),
            more => format!("{} (and {more} more)", error.short_message()),
        }
    }

    /// Prefixes each file's name with the name of the file that contains it.
    pub(crate) fn within(mut self, container: &str) -> Self {
        for problem in &mut self.listed {
            problem.file = format!("{container}: {}", problem.file);
        }
        self
    }

    /// Returns the value, or records the problem and returns `None`.
    pub(crate) fn ok_or_report<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.push(problem)).ok()
    }

    /// Runs a reader, and drops its value if it reported any error.
    pub(crate) fn unless_errors<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let before = self.errors;
        let value = read(self);
        if self.errors == before { value } else { None }
    }

    /// Runs a reader. Returns its value and warnings, or all of its problems if any is an error.
    pub(crate) fn collect_from<T>(
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Result<(T, Self), Self> {
        let mut problems = Self::default();
        match problems.unless_errors(read) {
            Some(value) => Ok((value, problems)),
            None => Err(problems),
        }
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        let mut problems = Self::default();
        problems.push(problem);
        problems
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.listed.iter().try_for_each(|problem| writeln!(f, "{problem}"))?;
        if self.listed.len() >= MAX_PROBLEMS {
            writeln!(f, "Only the first {MAX_PROBLEMS} problems are listed.")?;
        }
        Ok(())
    }
}

impl std::error::Error for Problems {}
