//! Parses a text song into lists of notes for two pulse voices, a triangle and noise.
//! `docs/sound.md` describes the format.

mod instrument;
mod parser;
mod phrase;
mod pitch;
mod token;

pub(crate) use instrument::Instrument;
pub(crate) use pitch::Pitch;

/// A tune or an effect. It lasts at least one step, and if it loops its voices are equally long.
#[derive(Debug, Clone)]
pub(crate) struct Song {
    step_seconds: f64,
    #[cfg_attr(not(feature = "interactive"), expect(dead_code, reason = "it is only checked"))]
    gain: f32,
    loops: bool,
    voices: Vec<Voice>,
}

impl Song {
    pub(crate) fn parse(text: &str) -> Result<Song, SongError> {
        parser::parse(text)
    }

    pub(crate) fn loops(&self) -> bool {
        self.loops
    }

    pub(crate) fn step_seconds(&self) -> f64 {
        self.step_seconds
    }

    #[cfg(feature = "interactive")]
    pub(crate) fn gain(&self) -> f32 {
        self.gain
    }

    pub(crate) fn voices(&self) -> &[Voice] {
        &self.voices
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Voice {
    #[cfg_attr(not(feature = "interactive"), expect(dead_code, reason = "it is only checked"))]
    pub wave: Waveform,
    pub notes: Vec<Note>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Waveform {
    Pulse,
    Triangle,
    Noise,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Note {
    /// `None` is a rest.
    pub pitch: Option<Pitch>,
    pub steps: u32,
    #[cfg_attr(not(feature = "interactive"), expect(dead_code, reason = "it is only checked"))]
    pub instrument: Instrument,
}

/// Lines and columns count from 1, and columns count characters.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {message}")]
pub(crate) struct SongError {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

#[cfg(test)]
mod tests;
