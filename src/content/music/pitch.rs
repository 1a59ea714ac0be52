//! Note names, slides and chords.

use super::SongError;
use super::token::Token;

const MIN_KEY: i32 = 12;
const MAX_KEY: i32 = 119;
const SEMITONES: [(u8, i32); 7] =
    [(b'c', 0), (b'd', 2), (b'e', 4), (b'f', 5), (b'g', 7), (b'a', 9), (b'b', 11)];
const MAX_CHORD_KEYS: usize = 4;
#[cfg(feature = "interactive")]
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
    #[cfg(feature = "interactive")]
    pub(crate) fn key_at(self, seconds: f32, duration: f32) -> f32 {
        let index = (seconds * CHORD_KEYS_PER_SECOND) as usize % usize::from(self.key_count);
        f32::from(self.keys[index]) + f32::from(self.slide) * seconds / duration
    }

    pub(super) fn parse(token: Token) -> Result<Pitch, SongError> {
        let (chord, target) = token.split('>');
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

    /// Returns `None` if any key, or the end of the slide, would be out of range.
    pub(super) fn transposed(mut self, semitones: i32) -> Option<Pitch> {
        for key in &mut self.keys[..usize::from(self.key_count)] {
            *key = playable(i32::from(*key) + semitones)?;
        }
        playable(i32::from(self.keys[0]) + i32::from(self.slide)).map(|_| self)
    }
}

fn parse_key(token: Token) -> Result<u8, SongError> {
    let fix = "write one from `c0` to `b8`, such as `c4`, `f#3` or `bb5`";
    let error = || token.error(format!("`{}` is not a note; {fix}", token.text));
    key_named(token.text).ok_or_else(error)
}

pub(super) fn key_named(name: &str) -> Option<u8> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let (_, semitone) = SEMITONES.into_iter().find(|&(known, _)| known == letter)?;
    let octave = char::from(octave).to_digit(10)?.cast_signed();
    playable(MIN_KEY + 12 * octave + semitone + accidental)
}

fn playable(key: i32) -> Option<u8> {
    (MIN_KEY..=MAX_KEY).contains(&key).then_some(key as u8)
}
