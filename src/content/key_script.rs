//! Key scripts: text files that press keys, for playing without a window.

use std::iter::{self, Peekable};
use std::path::Path;

use super::problem::MAX_PROBLEMS;
use super::{Problem, Problems, Source, Span, names, read_file};
use crate::base::{Key, Ticks, UnknownKey};

const MAX_SCRIPT_MB: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ScriptStep {
    /// Holds exactly these keys for a number of ticks.
    Hold(Vec<Key>, Ticks),
    /// Clicks a pixel, which takes one tick.
    Click(i32, i32),
}

/// A script that has no errors. It keeps only its text, and parses each step as it is played.
#[derive(Clone, Debug)]
pub(crate) struct KeyScript(Source);

type Token<'a> = (Span, &'a str);
type Steps<'a> = Box<dyn Iterator<Item = Result<ScriptStep, LineError>> + 'a>;

enum LineError {
    UnknownKey(Span),
    Syntax(Span, &'static str),
}

impl KeyScript {
    pub fn load(path: &Path) -> Result<Self, Problems> {
        Self::parse(&Source::decode(path.display(), &read_file(path, MAX_SCRIPT_MB)?))
    }

    /// A script that presses nothing for a time.
    pub fn waiting(ticks: Ticks) -> Self {
        Self(Source::new("waiting", &ticks.to_string()))
    }

    pub fn parse(source: &Source) -> Result<Self, Problems> {
        let lines = source.uncommented_lines();
        let errors = lines.filter_map(|(at, line)| parse_line(at, line).find_map(Result::err));
        let mut problems = Problems::default();
        for error in errors.take(MAX_PROBLEMS) {
            problems.push(match error {
                LineError::UnknownKey(span) => unknown_key(source, span),
                LineError::Syntax(span, message) => source.problem(span, message),
            });
        }
        if problems.listed().is_empty() { Ok(Self(source.clone())) } else { Err(problems) }
    }

    pub fn steps(&self) -> impl Iterator<Item = ScriptStep> {
        self.0.uncommented_lines().flat_map(|(offset, line)| parse_line(offset, line)).flatten()
    }
}

fn parse_line(offset: usize, line: &str) -> Steps<'_> {
    let mut words = words(offset, line).peekable();
    let Some((span, first)) = words.next() else { return Box::new(iter::empty()) };
    let step = if first.eq_ignore_ascii_case("tap") {
        if words.peek().is_some() {
            let release = || Ok(ScriptStep::Hold(Vec::new(), 1));
            let next = move || words.peek().is_some().then(|| next_chord(&mut words));
            let presses = iter::from_fn(next).map(|keys| Ok(ScriptStep::Hold(keys?, 1)));
            return Box::new(presses.flat_map(move |press| [press, release()]));
        }
        Err(LineError::Syntax(span, "say which keys to tap, like \"tap up enter\""))
    } else if first.eq_ignore_ascii_case("click") {
        let numbers: Vec<_> = words.take(3).map(|(_, word)| word.parse::<u16>()).collect();
        let message = "a click takes a pixel's x and y, like \"click 120 96\"";
        match numbers[..] {
            [Ok(x), Ok(y)] => Ok(ScriptStep::Click(x.into(), y.into())),
            _ => Err(LineError::Syntax(span, message)),
        }
    } else if let Ok(ticks) = first.parse() {
        let keys: Result<_, _> = words.filter(|(_, word)| *word != "+").map(parse_key).collect();
        keys.map(|keys| ScriptStep::Hold(keys, ticks))
    } else {
        let message = "a line starts with a whole number of ticks, tap or click, like \"30 up\"";
        Err(LineError::Syntax(span, message))
    };
    Box::new(iter::once(step))
}

/// The words of a line, with each `+` as a word of its own.
fn words(offset: usize, line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = line;
    iter::from_fn(move || {
        rest = rest.trim_start();
        let start = offset + line.len() - rest.len();
        let length = rest.find(|c: char| c.is_whitespace() || c == '+').unwrap_or(rest.len());
        let word;
        (word, rest) = rest.split_at_checked(length.max(1))?;
        Some((start..start + word.len(), word))
    })
}

/// Takes one key, or several that are joined by `+`.
fn next_chord<'a>(
    words: &mut Peekable<impl Iterator<Item = Token<'a>>>,
) -> Result<Vec<Key>, LineError> {
    let mut keys = Vec::new();
    while let Some(word) = words.next() {
        if word.1 == "+" {
            continue;
        }
        keys.push(parse_key(word)?);
        if words.peek().is_none_or(|(_, next)| *next != "+") {
            break;
        }
    }
    Ok(keys)
}

fn parse_key((span, word): Token<'_>) -> Result<Key, LineError> {
    word.parse().map_err(|_| LineError::UnknownKey(span))
}

fn unknown_key(source: &Source, span: Span) -> Problem {
    let word = &source.text()[span.clone()];
    let advice = match names::closest(word, Key::NAMED.iter().map(|(name, _)| *name)) {
        Some(name) => format!("did you mean {name}?"),
        None => UnknownKey.to_string(),
    };
    source.problem(span, format!("{} is not a key: {advice}", names::quoted(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_kind_of_line() {
        let text = "# hello\n8 Left + z\n60\ntap up+x f3 # why\nclick 120 96";
        let script = KeyScript::parse(&Source::new("keys", text)).unwrap();
        let expected = [
            ScriptStep::Hold(vec![Key::Left, Key::Char('z')], 8),
            ScriptStep::Hold(vec![], 60),
            ScriptStep::Hold(vec![Key::Up, Key::Char('x')], 1),
            ScriptStep::Hold(vec![], 1),
            ScriptStep::Hold(vec![Key::Function(3)], 1),
            ScriptStep::Hold(vec![], 1),
            ScriptStep::Click(120, 96),
        ];
        assert_eq!(script.steps().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_script_of_misspelt_keys_is_read_only_until_the_list_of_problems_is_full() {
        let text = "tap up\n".repeat(500) + &"1 lefy\n".repeat(100_000);
        let problems = KeyScript::parse(&Source::new("keys", &text)).unwrap_err();
        assert_eq!(problems.listed().last().unwrap().line, Some(1500));
        assert!(
            problems.short_message().ends_with("(and 999 more)"),
            "{}",
            problems.short_message()
        );
    }

    #[test]
    fn reports_every_bad_line_with_its_position() {
        let text = "30 up+lefy\nwalk up\n-3\nclick 1\ntap";
        let problems = KeyScript::parse(&Source::new("keys", text)).unwrap_err();
        let places: Vec<_> = problems.listed().iter().map(|p| p.line.zip(p.column)).collect();
        assert_eq!(places, [(1, 7), (2, 1), (3, 1), (4, 1), (5, 1)].map(Some));
        assert!(problems.listed()[0].message.contains("did you mean left?"));
    }
}
