//! What a leaderboard needs of a posted replay: a way to recognise copies, and a file with no padding.

use super::Replay;
use super::file::{game_version, unpack};
use super::input_log::Head;
use super::run::CHECKPOINT_TICKS;
use crate::base::{Fingerprint, Input, Ticks};

/// Two players may reach the same state with fewer changes of input, for example by standing still.
const MIN_INPUT_CHANGES: usize = 50;
/// A title is a file's name, and no file system has longer ones.
const MAX_TITLE_CHARS: usize = 255;
const MAX_VERSION_CHARS: usize = 32;

impl Replay {
    pub(crate) fn checkpoints(&self) -> &[Fingerprint] {
        &self.checkpoints
    }

    /// The first checkpoint after half of the run's changes of input. Another run passes through it
    /// only if it was made from this one. A run with very little play has none.
    pub(crate) fn midway_checkpoint(&self) -> Option<Fingerprint> {
        let mut change_ticks = Vec::new();
        let (mut head, mut previous) = (Head::default(), Input::default());
        let mut tick: Ticks = 0;
        while let Some(input) = self.inputs.read(&mut head) {
            if input != previous {
                change_ticks.push(tick);
            }
            previous = input;
            tick += 1;
        }
        let midway = change_ticks.get(MIN_INPUT_CHANGES.max(change_ticks.len() / 2))?;
        self.checkpoints.get((midway / CHECKPOINT_TICKS) as usize).copied()
    }

    /// The file as its game would write it, without anything that was added to `posted`.
    pub(crate) fn repack(&self, posted: &[u8]) -> Result<Vec<u8>, String> {
        let shorten = |text: &str, limit| text.chars().take(limit).collect::<String>();
        let mut clean = Self { inputs: self.inputs.joined(), ..self.clone() };
        clean.content.title = clean.content.title.map(|title| shorten(&title, MAX_TITLE_CHARS));
        let game = game_version(posted).unwrap_or_default();
        let file = clean.encode(&shorten(&game, MAX_VERSION_CHARS));
        // The usual layout may be longer than the posted one, and every game must still open it.
        unpack(&file)?;
        Ok(file)
    }
}
