//! Note names, slides and chords.

use super::ScoreError;
use super::word::Word;

const LOWEST_KEY: i32 = 12;
const HIGHEST_KEY: i32 = 119;
const MAX_CHORD_KEYS: usize = 4;
const CHORD_KEYS_PER_SECOND: f32 = 30.0;

/// Keys are numbered as in MIDI: `a4` is 69, and a semitone is 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pitch {
    keys: [u8; MAX_CHORD_KEYS],
    key_count: u8,
    slide: i8,
}

impl Pitch {
    /// The key that sounds `seconds` into a note which lasts `duration`.
    pub(crate) fn key_at(self, seconds: f32, duration: f32) -> f32 {
        let turn = (seconds * CHORD_KEYS_PER_SECOND) as usize % usize::from(self.key_count);
        f32::from(self.keys[turn]) + f32::from(self.slide) * seconds / duration
    }

    pub(super) fn parse(word: Word) -> Result<Pitch, ScoreError> {
        let (chord, target) = word.split('>');
        let mut keys = [0; MAX_CHORD_KEYS];
        let mut key_count = 0;
        for name in chord.parts('+') {
            let slot = keys.get_mut(usize::from(key_count)).ok_or_else(|| {
                name.error(format!("keep a chord to {MAX_CHORD_KEYS} notes or fewer"))
            })?;
            *slot = parse_key(name)?;
            key_count += 1;
        }
        let target = target.map_or(Ok(keys[0]), parse_key)?;
        Ok(Pitch { keys, key_count, slide: target.cast_signed() - keys[0].cast_signed() })
    }

    /// `None` if any part of it would leave the range of notes.
    pub(super) fn transposed(mut self, semitones: i32) -> Option<Pitch> {
        for key in &mut self.keys[..usize::from(self.key_count)] {
            *key = playable(i32::from(*key) + semitones)?;
        }
        playable(i32::from(self.keys[0]) + i32::from(self.slide)).map(|_| self)
    }
}

fn parse_key(word: Word) -> Result<u8, ScoreError> {
    key_named(word.text).ok_or_else(|| {
        word.error(format!(
            "`{}` is not a note; write one from `c0` to `b8`, such as `c4`, `f#3` or `bb5`",
            word.text
        ))
    })
}

pub(super) fn key_named(name: &str) -> Option<u8> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = match letter {
        b'c' => 0,
        b'd' => 2,
        b'e' => 4,
        b'f' => 5,
        b'g' => 7,
        b'a' => 9,
        b'b' => 11,
        _ => return None,
    };
    let octave = char::from(octave).to_digit(10)?.cast_signed();
    playable(LOWEST_KEY + 12 * octave + semitone + accidental)
}

fn playable(key: i32) -> Option<u8> {
    (LOWEST_KEY..=HIGHEST_KEY).contains(&key).then_some(key as u8)
}
