//! How a note sounds: its timbre, volume envelope, vibrato and pitch sweep.

use super::token::Token;
use super::{Pitch, SongError};

const MAX_LEVELS: usize = 16;
const FULL_LEVEL: u8 = 15;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Instrument {
    /// The fraction of each cycle in which a pulse is high.
    pub duty: f32,
    /// The fraction of a note's length that is audible.
    pub gate: f32,
    pub vibrato_semitones: f32,
    pub vibrato_hertz: f32,
    pub vibrato_onset_seconds: f32,
    pub sweep_semitones_per_second: f32,
    /// Whether noise uses a short repeating sequence, which sounds like metal.
    pub metallic: bool,
    /// The pitch that is played when the instrument's name is written as a note.
    pub(super) drum_pitch: Option<Pitch>,
    levels: [u8; MAX_LEVELS],
    seconds_per_level: f32,
}

impl Default for Instrument {
    fn default() -> Instrument {
        Instrument {
            duty: 0.5,
            gate: 1.0,
            vibrato_semitones: 0.0,
            vibrato_hertz: 6.0,
            vibrato_onset_seconds: 0.3,
            sweep_semitones_per_second: 0.0,
            metallic: false,
            drum_pitch: None,
            levels: [FULL_LEVEL; MAX_LEVELS],
            seconds_per_level: 0.05,
        }
    }
}

impl Instrument {
    /// The envelope, from 0 to 1, `seconds` into a note.
    #[cfg(feature = "interactive")]
    pub(crate) fn volume_at(&self, seconds: f32) -> f32 {
        let position = (seconds / self.seconds_per_level).min(MAX_LEVELS as f32);
        let level = |index: usize| f32::from(self.levels[index.min(MAX_LEVELS - 1)]);
        let (from, to) = (level(position as usize), level(position as usize + 1));
        (from + (to - from) * position.fract()) / f32::from(FULL_LEVEL)
    }

    pub(super) fn parse(properties: &[Token]) -> Result<Instrument, SongError> {
        let mut instrument = Instrument::default();
        for property in properties {
            let (name, Some(value)) = property.split('=') else {
                return Err(property.error("write `NAME=VALUE` with no spaces, such as `duty=25`"));
            };
            instrument.set(name, value)?;
        }
        Ok(instrument)
    }

    fn set(&mut self, name: Token, value: Token) -> Result<(), SongError> {
        let what = format!("`{}`", name.text);
        let number = |range| value.number(&what, range).map(|number| number as f32);
        match name.text {
            "volume" => self.levels = parse_levels(value)?,
            "fade" => self.seconds_per_level = number(1..=5000)? / 1000.0,
            "duty" => self.duty = number(5..=95)? / 100.0,
            "gate" => self.gate = number(1..=100)? / 100.0,
            "vibrato" => self.vibrato_semitones = number(0..=1200)? / 100.0,
            "rate" => self.vibrato_hertz = number(1..=60)?,
            "onset" => self.vibrato_onset_seconds = number(1..=5000)? / 1000.0,
            "sweep" => self.sweep_semitones_per_second = number(-2000..=2000)?,
            "pitch" => self.drum_pitch = Some(Pitch::parse(value)?),
            "tone" if value.text == "hiss" => self.metallic = false,
            "tone" if value.text == "metal" => self.metallic = true,
            "tone" => return Err(value.error("write `tone=hiss` or `tone=metal`")),
            unknown => {
                let known = "volume, fade, duty, gate, vibrato, rate, onset, sweep, pitch or tone";
                return Err(name.error(format!("an instrument has no `{unknown}`; use {known}")));
            }
        }
        Ok(())
    }
}

fn parse_levels(list: Token) -> Result<[u8; MAX_LEVELS], SongError> {
    let mut levels = [0; MAX_LEVELS];
    for (index, token) in list.parts(',').enumerate() {
        if index == MAX_LEVELS {
            let fix = "raise `fade` to stretch them";
            return Err(token.error(format!("keep `volume` to {MAX_LEVELS} levels, and {fix}")));
        }
        // The last level given is held.
        levels[index..].fill(token.number("each level", 0..=FULL_LEVEL.into())? as u8);
    }
    Ok(levels)
}
