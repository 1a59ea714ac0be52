//! Reads the notes of a voice or a pattern, expanding patterns and checking every bar line.

use std::collections::HashMap;

use super::pitch::key_named;
use super::word::Word;
use super::{Instrument, Note, Pitch, ScoreError};

/// Patterns multiply each other, so a short file could otherwise fill the memory.
const MAX_NOTES: usize = 50_000;
const MAX_STEPS: u32 = 1_000_000;
const MAX_NOTE_STEPS: i32 = 999;
const MAX_REPEATS: i32 = 99;
const MAX_TRANSPOSITION: i32 = 48;

#[derive(Clone, Copy)]
struct WrittenNote {
    pitch: Option<Pitch>,
    steps: u32,
    /// `None` leaves the choice to whoever plays the pattern.
    instrument: Option<Instrument>,
}

#[derive(Default)]
pub(super) struct Phrase {
    notes: Vec<WrittenNote>,
    steps: u32,
    steps_in_closed_bars: u32,
    last_length: Option<u32>,
    instrument: Option<Instrument>,
}

/// What the statements read so far have defined.
#[derive(Default)]
pub(super) struct Definitions<'a> {
    pub steps_per_bar: Option<u32>,
    pub instruments: HashMap<&'a str, Instrument>,
    pub patterns: HashMap<&'a str, Phrase>,
    note_count: usize,
}

impl Phrase {
    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn steps_in_open_bar(&self) -> u32 {
        self.steps - self.steps_in_closed_bars
    }

    pub fn notes(&self) -> Vec<Note> {
        let resolve = |note: &WrittenNote| Note {
            pitch: note.pitch,
            steps: note.steps,
            instrument: note.instrument.unwrap_or_default(),
        };
        self.notes.iter().map(resolve).collect()
    }

    pub fn read(&mut self, words: &[Word], known: &mut Definitions) -> Result<(), ScoreError> {
        for &word in words {
            let notes_before = self.notes.len();
            if word.text == "|" {
                self.close_bar(word, known.steps_per_bar)?;
            } else if let Some(name) = word.after_prefix('@') {
                self.instrument = Some(*look_up(&known.instruments, "instrument", name)?);
            } else if let Some(call) = word.after_prefix('$') {
                self.play_pattern(call, known)?;
            } else {
                self.play_note(word, known)?;
            }
            known.note_count += self.notes.len() - notes_before;
        }
        Ok(())
    }

    fn close_bar(&mut self, word: Word, steps_per_bar: Option<u32>) -> Result<(), ScoreError> {
        let wanted = steps_per_bar
            .ok_or_else(|| word.error("give the steps in a bar at the top, such as `bar 16`"))?;
        let found = self.steps_in_open_bar();
        if found != wanted {
            let cure = if found < wanted { "add" } else { "remove" };
            return Err(word.error(format!(
                "this bar has {found} of {wanted} steps; {cure} {}",
                found.abs_diff(wanted)
            )));
        }
        self.steps_in_closed_bars = self.steps;
        Ok(())
    }

    fn play_note(&mut self, word: Word, known: &Definitions) -> Result<(), ScoreError> {
        let (name, length) = word.split(':');
        let steps = match length {
            Some(length) => length.count("a length", MAX_NOTE_STEPS)?,
            None => self.last_length.unwrap_or(1),
        };
        self.last_length = Some(steps);
        self.lengthen(word, steps)?;
        let (pitch, instrument) = match (name.text, known.instruments.get(name.text)) {
            ("-", _) => return self.hold(word, steps),
            ("r", _) => (None, None),
            (_, Some(drum)) => (Some(drum_pitch(name, drum)?), Some(*drum)),
            (_, None) => (Some(Pitch::parse(name)?), self.instrument),
        };
        known.check_room(word, 1)?;
        self.notes.push(WrittenNote { pitch, steps, instrument });
        Ok(())
    }

    fn hold(&mut self, word: Word, steps: u32) -> Result<(), ScoreError> {
        let Some(held) = self.notes.last_mut() else {
            return Err(word.error("`-` holds the note before it; put one there, or rest with `r`"));
        };
        held.steps += steps;
        Ok(())
    }

    fn play_pattern(&mut self, call: Word, known: &Definitions) -> Result<(), ScoreError> {
        let (call, repeats) = call.split('*');
        let repeats = repeats.map_or(Ok(1), |word| word.count("the repeats", MAX_REPEATS))?;
        let (name, semitones) = split_transposition(call)?;
        let pattern = look_up(&known.patterns, "pattern", name)?;
        known.check_room(call, pattern.notes.len() * repeats as usize)?;
        for _ in 0..repeats {
            self.append(call, pattern, semitones)?;
        }
        Ok(())
    }

    fn append(&mut self, call: Word, pattern: &Phrase, semitones: i32) -> Result<(), ScoreError> {
        if pattern.steps_in_closed_bars > 0 {
            if self.steps_in_open_bar() > 0 {
                return Err(call.error("this pattern has bar lines, so start it right after a `|`"));
            }
            self.steps_in_closed_bars = self.steps + pattern.steps_in_closed_bars;
        }
        self.lengthen(call, pattern.steps)?;
        for note in &pattern.notes {
            let pitch = note.pitch.map(|pitch| {
                let moved = pitch.transposed(semitones);
                moved.ok_or_else(|| call.error("a note lands outside `c0` to `b8`; transpose less"))
            });
            self.notes.push(WrittenNote {
                pitch: pitch.transpose()?,
                steps: note.steps,
                instrument: note.instrument.or(self.instrument),
            });
        }
        Ok(())
    }

    fn lengthen(&mut self, word: Word, steps: u32) -> Result<(), ScoreError> {
        self.steps += steps;
        if self.steps > MAX_STEPS {
            return Err(word.error(format!("shorten this to {MAX_STEPS} steps or fewer")));
        }
        Ok(())
    }
}

impl Definitions<'_> {
    /// Checks that `name` is free for a new instrument or pattern.
    pub fn check_name(&self, name: Word) -> Result<(), ScoreError> {
        let text = name.text;
        if !text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
            Err(name.error("write a name here, using only letters, digits and `_`"))
        } else if text == "r" || key_named(text).is_some() {
            Err(name.error(format!("`{text}` is a note or a rest; choose another name")))
        } else if self.instruments.contains_key(text) || self.patterns.contains_key(text) {
            Err(name.error(format!("`{text}` is taken; choose another name")))
        } else {
            Ok(())
        }
    }

    fn check_room(&self, word: Word, new_notes: usize) -> Result<(), ScoreError> {
        if self.note_count + new_notes > MAX_NOTES {
            return Err(word.error(format!(
                "the score passes {MAX_NOTES} notes here; use fewer notes or repeats"
            )));
        }
        Ok(())
    }
}

fn look_up<'t, T>(
    table: &'t HashMap<&str, T>,
    keyword: &str,
    name: Word,
) -> Result<&'t T, ScoreError> {
    table.get(name.text).ok_or_else(|| {
        name.error(format!(
            "unknown {keyword}; check the spelling, or define `{keyword} {}` above",
            name.text
        ))
    })
}

fn drum_pitch(name: Word, drum: &Instrument) -> Result<Pitch, ScoreError> {
    drum.drum_pitch.ok_or_else(|| {
        name.error(format!(
            "write `@{}` to choose this instrument, or give it a `pitch` to play it as a drum",
            name.text
        ))
    })
}

fn split_transposition(call: Word<'_>) -> Result<(Word<'_>, i32), ScoreError> {
    let (sign, direction) = if call.text.contains('+') { ('+', 1) } else { ('-', -1) };
    let (name, amount) = call.split(sign);
    let semitones =
        amount.map_or(Ok(0), |word| word.number("the semitones", 0..=MAX_TRANSPOSITION))?;
    Ok((name, direction * semitones))
}
