//! Reads a `Source` as TOML.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::toml_messages::reworded;
use super::{CONTENT_VERSION, Problem, Problems, Source, Span, spreadsheet};

/// Each error needs another pass over the file, so fewer errors are reported for a large file.
const MAX_REPARSED_BYTES: usize = 1 << 20;

impl Source {
    /// Reads a TOML file that starts with its `version`.
    pub fn toml<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        T::deserialize(Deserializer::from(self.table()?)).map_err(|error| self.to_problem(&error))
    }

    /// Like `toml`, but removes each bad value and tries again, so that all of them are reported. The
    /// rest may still give a value, which other files can be checked against.
    pub fn toml_reporting<T: DeserializeOwned>(&self, problems: &mut Problems) -> Option<T> {
        self.deserialize_reporting(problems.ok_or_report(self.table())?, problems)
    }

    /// Like `toml_reporting`, for this source's table after values have been added to it.
    pub(super) fn deserialize_reporting<T: DeserializeOwned>(
        &self,
        mut table: Spanned<DeTable<'_>>,
        problems: &mut Problems,
    ) -> Option<T> {
        let (mut found, mut partial) = (Vec::new(), None);
        for _ in 0..=MAX_REPARSED_BYTES / self.text().len().max(1) {
            let error = match T::deserialize(Deserializer::from(table.clone())) {
                Ok(value) => {
                    partial = Some(value);
                    break;
                }
                Err(error) => error,
            };
            let removed = error.span().and_then(|span| remove(table.get_mut(), &span));
            // An error about a whole table may be caused only by a value that was removed.
            let is_about_a_table = error.message().starts_with("missing field")
                || removed.as_ref().is_none_or(|value| value.as_table().is_some());
            if found.is_empty() || !is_about_a_table {
                found.push(self.to_problem(&error));
            }
            if removed.is_none() {
                break;
            }
        }
        found.sort_by_key(|problem| problem.line);
        for problem in found {
            problems.push(problem);
        }
        partial
    }

    /// The same text with each line that is not TOML reported and left blank.
    pub fn without_bad_lines(&self, problems: &mut Problems) -> Self {
        let mut lines: Vec<_> = self.text().lines().collect();
        let mut source = self.clone();
        for _ in 0..=MAX_REPARSED_BYTES / self.text().len().max(1) {
            let Err(error) = DeTable::parse(source.text()) else { break };
            let problem = source.to_problem(&error);
            let line = problem.line.and_then(|line| lines.get_mut(line - 1));
            let Some(line) = line.filter(|line| !line.is_empty()) else { break };
            problems.push(problem);
            *line = "";
            source = Self::new(self.name(), &lines.join("\n"));
        }
        source
    }

    /// A table as text, with its keys sorted, no comments and its version stated.
    pub(super) fn canonical_toml(&self, table: Spanned<DeTable<'_>>) -> Result<String, Problem> {
        let table = toml::Table::deserialize(Deserializer::from(table));
        let mut table = table.map_err(|error| self.to_problem(&error))?;
        table.insert("version".into(), CONTENT_VERSION.into());
        Ok(table.to_string())
    }

    /// The span and text of every string value that has this key, at any depth.
    pub fn toml_texts(&self, key: &str) -> Vec<(Span, String)> {
        let Ok(table) = self.table() else { return Vec::new() };
        let root = DeValue::Table(table.into_inner());
        let (mut texts, mut pending) = (Vec::new(), vec![&root]);
        while let Some(value) = pending.pop() {
            pending.extend(value.as_array().into_iter().flatten().map(Spanned::get_ref));
            for (name, value) in value.as_table().into_iter().flatten() {
                if name.get_ref() == key {
                    texts.extend(value.get_ref().as_str().map(|text| (value.span(), text.into())));
                }
                pending.push(value.get_ref());
            }
        }
        texts.sort_by_key(|(span, _)| span.start);
        texts
    }

    /// The keys of a top-level table, or of the whole file if `name` is empty.
    #[cfg(native)]
    pub fn toml_keys(&self, name: &str) -> Vec<String> {
        let Ok(root) = self.toml::<toml::Table>() else { return Vec::new() };
        let section = root.get(name).and_then(toml::Value::as_table);
        let table = if name.is_empty() { Some(&root) } else { section };
        table.into_iter().flat_map(toml::Table::keys).cloned().collect()
    }

    /// The span of the value at a dotted key, or of the innermost table that exists on the way to it.
    pub fn toml_span(&self, key: &str) -> Span {
        let Ok(root) = self.table() else { return 0..0 };
        let (mut span, mut table) = (0..0, Some(root.get_ref()));
        for part in key.split('.') {
            let Some(value) = table.and_then(|table| table.get(part)) else { break };
            (span, table) = (value.span(), value.get_ref().as_table());
        }
        span
    }

    pub(super) fn table(&self) -> Result<Spanned<DeTable<'_>>, Problem> {
        let mut table = DeTable::parse(self.text()).map_err(|error| self.syntax_error(&error))?;
        if let Some(version) = table.get_mut().remove("version") {
            self.check_version(version.span(), &self.text()[version.span()])?;
        }
        Ok(table)
    }

    fn to_problem(&self, error: &toml::de::Error) -> Problem {
        let span = error.span().unwrap_or(0..0);
        if let Some(message) = self.thousands_error(span.start) {
            return self.problem(span, message);
        }
        let value = self.text().get(span.clone()).unwrap_or_default();
        let is_quoted_number = error.message().starts_with("invalid type: string")
            && value.trim_matches(['"', '\'']).parse::<f64>().is_ok();
        let fix = if is_quoted_number { "; remove the quotes" } else { "" };
        self.problem(span, format!("{}{fix}", reworded(error.message())))
    }

    /// The message for a value at this offset that is a number with a thousands separator.
    fn thousands_error(&self, offset: usize) -> Option<String> {
        let is_in_number = |c: char| c.is_ascii_digit() || ".,' ".contains(c);
        let (before, after) = self.text().split_at(self.text().floor_char_boundary(offset));
        let start = before.trim_end_matches(is_in_number).len();
        let end = self.text().len() - after.trim_start_matches(is_in_number).len();
        let number = self.text()[start..end].trim_end_matches([',', ' ']);
        // In a list, a comma separates two numbers.
        if before[..start].ends_with('=') { spreadsheet::thousands_error(number) } else { None }
    }

    /// A syntax error. It names the cause if the line has characters from a document or a web page.
    fn syntax_error(&self, error: &toml::de::Error) -> Problem {
        let mut problem = self.to_problem(error);
        let line = problem.line.and_then(|line| self.text().lines().nth(line - 1)).unwrap_or("");
        let is_decimal_comma = |(_, value): (&str, &str)| {
            value.contains(',')
                && spreadsheet::thousands_error(value).is_none()
                && value.trim().replacen(',', ".", 1).parse::<f64>().is_ok()
        };
        let cause = if line.starts_with("```") {
            "this line is a Markdown fence; delete it and the closing one"
        } else if line.contains('\u{a0}') {
            "this line has a no-break space; type an ordinary space in its place"
        } else if line.contains(['\u{2018}', '\u{201c}', '\u{201e}']) && !line.contains('"') {
            "this line has curly quotes; put straight ones (\") around the text"
        } else if line.split_once('=').is_some_and(is_decimal_comma) {
            "a number has no comma; write it like 1.5 or 1000"
        } else {
            return problem;
        };
        problem.message = cause.into();
        problem
    }
}

/// Removes the innermost entry whose key or value contains the span `target`.
fn remove<'a>(table: &mut DeTable<'a>, target: &Span) -> Option<DeValue<'a>> {
    let inner = table.iter_mut().find_map(|(_, value)| match value.get_mut() {
        DeValue::Table(inner) => remove(inner, target),
        _ => None,
    });
    if inner.is_some() {
        return inner;
    }
    let covers = |span: Span| span.start <= target.start && target.end <= span.end;
    let (key, _) = table.iter().find(|(key, value)| covers(key.span()) || covers(value.span()))?;
    let key = key.get_ref().to_string();
    table.remove(key.as_str()).map(Spanned::into_inner)
}
