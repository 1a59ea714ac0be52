//! Reads the notes of a voice or a pattern, expanding patterns and checking every bar line.

use std::collections::HashMap;

use super::pitch::key_named;
use super::token::Token;
use super::{Instrument, Note, Pitch, SongError};

/// Patterns can repeat other patterns, so without these limits a short file could fill the memory.
const MAX_NOTES: usize = 50_000;
const MAX_STEPS: u32 = 1_000_000;
const MAX_NOTE_STEPS: i32 = 999;
const MAX_REPEATS: i32 = 99;
const MAX_TRANSPOSITION: i32 = 48;

#[derive(Clone, Copy)]
struct PhraseNote {
    pitch: Option<Pitch>,
    steps: u32,
    /// `None` uses the instrument of the voice or pattern that plays this pattern.
    instrument: Option<Instrument>,
}

#[derive(Default)]
pub(super) struct Phrase {
    notes: Vec<PhraseNote>,
    pub steps: u32,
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
    pub fn steps_in_open_bar(&self) -> u32 {
        self.steps - self.steps_in_closed_bars
    }

    pub fn notes(&self) -> Vec<Note> {
        let resolve = |&PhraseNote { pitch, steps, instrument }| Note {
            pitch,
            steps,
            instrument: instrument.unwrap_or_default(),
        };
        self.notes.iter().map(resolve).collect()
    }

    pub fn read(&mut self, tokens: &[Token], known: &mut Definitions) -> Result<(), SongError> {
        for &token in tokens {
            let notes_before = self.notes.len();
            if token.text == "|" {
                self.close_bar(token, known.steps_per_bar)?;
            } else if let Some(name) = token.after_prefix('@') {
                self.instrument = Some(*look_up(&known.instruments, "instrument", name)?);
            } else if let Some(call) = token.after_prefix('$') {
                self.play_pattern(call, known)?;
            } else {
                self.play_note(token, known)?;
            }
            known.note_count += self.notes.len() - notes_before;
        }
        Ok(())
    }

    fn close_bar(&mut self, token: Token, steps_per_bar: Option<u32>) -> Result<(), SongError> {
        let wanted = steps_per_bar
            .ok_or_else(|| token.error("give the steps in a bar at the top, such as `bar 16`"))?;
        let found = self.steps_in_open_bar();
        if found != wanted {
            let fix = if found < wanted { "add" } else { "remove" };
            let count = found.abs_diff(wanted);
            let message = format!("this bar has {found} of {wanted} steps; {fix} {count}");
            return Err(token.error(message));
        }
        self.steps_in_closed_bars = self.steps;
        Ok(())
    }

    fn play_note(&mut self, token: Token, known: &Definitions) -> Result<(), SongError> {
        let (name, length) = token.split(':');
        let steps = match length {
            Some(length) => length.count("a length", MAX_NOTE_STEPS)?,
            None => self.last_length.unwrap_or(1),
        };
        self.last_length = Some(steps);
        self.lengthen(token, steps)?;
        let (pitch, instrument) = match (name.text, known.instruments.get(name.text)) {
            ("-", _) => return self.hold(token, steps),
            ("r", _) => (None, None),
            (_, Some(drum)) => (Some(drum_pitch(name, drum)?), Some(*drum)),
            (_, None) => (Some(Pitch::parse(name)?), self.instrument),
        };
        known.check_note_limit(token, 1)?;
        self.notes.push(PhraseNote { pitch, steps, instrument });
        Ok(())
    }

    fn hold(&mut self, token: Token, steps: u32) -> Result<(), SongError> {
        let message = "`-` holds the note before it; put one there, or rest with `r`";
        self.notes.last_mut().ok_or_else(|| token.error(message))?.steps += steps;
        Ok(())
    }

    fn play_pattern(&mut self, call: Token, known: &Definitions) -> Result<(), SongError> {
        let (call, repeats) = call.split('*');
        let repeats = repeats.map_or(Ok(1), |token| token.count("the repeats", MAX_REPEATS))?;
        let (name, semitones) = split_transposition(call)?;
        let pattern = look_up(&known.patterns, "pattern", name)?;
        known.check_note_limit(call, pattern.notes.len() * repeats as usize)?;
        for _ in 0..repeats {
            self.append(call, pattern, semitones)?;
        }
        Ok(())
    }

    fn append(&mut self, call: Token, pattern: &Phrase, semitones: i32) -> Result<(), SongError> {
        if pattern.steps_in_closed_bars > 0 {
            if self.steps_in_open_bar() > 0 {
                return Err(call.error("this pattern has bar lines, so start it right after a `|`"));
            }
            self.steps_in_closed_bars = self.steps + pattern.steps_in_closed_bars;
        }
        self.lengthen(call, pattern.steps)?;
        for note in &pattern.notes {
            let error = || call.error("a note lands outside `c0` to `b8`; transpose less");
            let pitch = note.pitch.map(|pitch| pitch.transposed(semitones).ok_or_else(error));
            let instrument = note.instrument.or(self.instrument);
            self.notes.push(PhraseNote { pitch: pitch.transpose()?, instrument, ..*note });
        }
        Ok(())
    }

    fn lengthen(&mut self, token: Token, steps: u32) -> Result<(), SongError> {
        self.steps += steps;
        if self.steps > MAX_STEPS {
            return Err(token.error(format!("shorten this to {MAX_STEPS} steps or fewer")));
        }
        Ok(())
    }
}

impl Definitions<'_> {
    /// Checks that `name` is free for a new instrument or pattern.
    pub fn check_name(&self, name: Token) -> Result<(), SongError> {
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

    fn check_note_limit(&self, token: Token, new_notes: usize) -> Result<(), SongError> {
        if self.note_count + new_notes > MAX_NOTES {
            let fix = "use fewer notes or repeats";
            return Err(token.error(format!("the song has over {MAX_NOTES} notes here; {fix}")));
        }
        Ok(())
    }
}

fn look_up<'t, T>(map: &'t HashMap<&str, T>, kind: &str, name: Token) -> Result<&'t T, SongError> {
    let fix = || format!("check the spelling, or define `{kind} {}` above", name.text);
    map.get(name.text).ok_or_else(|| name.error(format!("unknown {kind}; {}", fix())))
}

fn drum_pitch(name: Token, drum: &Instrument) -> Result<Pitch, SongError> {
    let fix = "to choose this instrument, or give it a `pitch` to play it as a drum";
    drum.drum_pitch.ok_or_else(|| name.error(format!("write `@{}` {fix}", name.text)))
}

fn split_transposition(call: Token<'_>) -> Result<(Token<'_>, i32), SongError> {
    let (sign, direction) = if call.text.contains('+') { ('+', 1) } else { ('-', -1) };
    let (name, amount) = call.split(sign);
    let semitones =
        amount.map_or(Ok(0), |token| token.number("the semitones", 0..=MAX_TRANSPOSITION))?;
    Ok((name, direction * semitones))
}
