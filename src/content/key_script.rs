//! Key scripts: text that presses keys, for playing with no window.

use std::path::Path;

use super::{Problems, Source, Span, names, read_file};
use crate::base::{Key, Ticks};

const LARGEST_SCRIPT_MB: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// Has exactly these keys down for a time.
    Hold(Vec<Key>, Ticks),
    /// Takes one tick.
    Click(i32, i32),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct KeyScript {
    pub strokes: Vec<Stroke>,
}

type Word<'a> = (Span, &'a str);
type Fault = (Span, String);

impl KeyScript {
    pub fn load(path: &Path) -> Result<Self, Problems> {
        Self::parse(&Source::decode(path.display(), &read_file(path, LARGEST_SCRIPT_MB)?))
    }

    pub fn parse(source: &Source) -> Result<Self, Problems> {
        let read = |problems: &mut Problems| {
            let mut script = Self::default();
            for (offset, line) in source.uncommented_lines() {
                if let Err((span, message)) = script.add_line(&words(offset, line)) {
                    source.report(problems, span, message);
                }
            }
            Some(script)
        };
        Problems::gather(read).map(|(script, _)| script)
    }

    fn add_line(&mut self, words: &[Word<'_>]) -> Result<(), Fault> {
        let Some(((span, first), rest)) = words.split_first() else { return Ok(()) };
        let fault = |message: &str| (span.clone(), message.to_owned());
        if first.eq_ignore_ascii_case("tap") {
            if rest.is_empty() {
                return Err(fault("say which keys to tap, like \"tap up enter\""));
            }
            for chord in rest.chunk_by(|a, b| a.1 == "+" || b.1 == "+") {
                self.strokes.extend([Stroke::Hold(keys(chord)?, 1), Stroke::Hold(vec![], 1)]);
            }
        } else if first.eq_ignore_ascii_case("click") {
            let numbers: Vec<_> = rest.iter().map(|(_, word)| word.parse::<u16>()).collect();
            let [Ok(x), Ok(y)] = numbers[..] else {
                return Err(fault("a click takes a pixel's x and y, like \"click 120 96\""));
            };
            self.strokes.push(Stroke::Click(x.into(), y.into()));
        } else {
            let cure = "a line starts with a whole number of ticks, tap or click, like \"30 up\"";
            let ticks = first.parse().map_err(|_| fault(cure))?;
            self.strokes.push(Stroke::Hold(keys(rest)?, ticks));
        }
        Ok(())
    }
}

/// The words of a line, with each `+` as a word of its own.
fn words(offset: usize, line: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut start = 0;
    let ends = line.match_indices(|c: char| c.is_whitespace() || c == '+');
    for (end, gap) in ends.chain([(line.len(), "")]) {
        let next = end + gap.len();
        for span in [start..end, end..next] {
            if !line[span.clone()].trim().is_empty() {
                words.push((offset + span.start..offset + span.end, &line[span]));
            }
        }
        start = next;
    }
    words
}

fn keys(words: &[Word<'_>]) -> Result<Vec<Key>, Fault> {
    let key = |(span, word): &Word<'_>| {
        word.parse().map_err(|all_keys| {
            let guess = names::closest(word, Key::NAMED.iter().map(|(name, _)| *name));
            let cure = guess.map_or(format!("{all_keys}"), |name| format!("did you mean {name}?"));
            (span.clone(), format!("{} is not a key: {cure}", names::quoted(word)))
        })
    };
    words.iter().filter(|(_, word)| *word != "+").map(key).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_kind_of_line() {
        let text = "# hello\n8 Left + z\n60\ntap up+x f3 # why\nclick 120 96";
        let script = KeyScript::parse(&Source::new("keys", text)).unwrap();
        let expected = [
            Stroke::Hold(vec![Key::Left, Key::Char('z')], 8),
            Stroke::Hold(vec![], 60),
            Stroke::Hold(vec![Key::Up, Key::Char('x')], 1),
            Stroke::Hold(vec![], 1),
            Stroke::Hold(vec![Key::Function(3)], 1),
            Stroke::Hold(vec![], 1),
            Stroke::Click(120, 96),
        ];
        assert_eq!(script.strokes, expected);
    }

    #[test]
    fn reports_every_bad_line_with_its_place() {
        let text = "30 up+lefy\nwalk up\n-3\nclick 1\ntap";
        let problems = KeyScript::parse(&Source::new("keys", text)).unwrap_err();
        let places: Vec<_> = problems.listed().iter().map(|p| p.line.zip(p.column)).collect();
        assert_eq!(places, [(1, 7), (2, 1), (3, 1), (4, 1), (5, 1)].map(Some));
        assert!(problems.listed()[0].message.contains("did you mean left?"));
    }
}
