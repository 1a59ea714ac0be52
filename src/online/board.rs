//! Which runs are ranked against each other.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::name::is_printable;
use crate::base::{Difficulty, Mode, Setup};
use crate::content::Content;
use crate::replay::{RULES_VERSION, Replay};

const LONGEST_TITLE: usize = 32;

/// A mode, a difficulty, a rules version and the content played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Board {
    /// The same in every game and on every server, however the files were named or spelled.
    pub id: String,
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// The wave file's name, the maze's level, or else the mode's name.
    pub title: String,
}

impl Board {
    pub fn of(content: &Content, setup: &Setup) -> Self {
        let (mode, difficulty) = (content.mode, setup.difficulty);
        let level = (mode == Mode::Maze).then(|| format!("level {}", setup.level.unwrap_or(1)));
        let options = [mode.to_string(), difficulty.to_string(), RULES_VERSION.to_string()];
        let files = content.canonical().into_iter().flat_map(<[String; 2]>::from);
        let id = fingerprint(options.into_iter().chain(level.clone()).chain(files));

        let named = content.title.iter().filter(|_| mode == Mode::Survival);
        let letters = named.flat_map(|title| title.trim().chars()).filter(|&c| is_printable(c));
        let title = level.unwrap_or_else(|| letters.take(LONGEST_TITLE).collect());
        let title = if title.trim().is_empty() { mode.to_string() } else { title };
        Self { id, mode, difficulty, title }
    }

    pub fn of_replay(replay: &Replay) -> Self {
        Self::of(replay.content(), replay.setup())
    }
}

/// An id for some texts: 80 bits of their SHA-256, in hexadecimal.
pub(super) fn fingerprint(texts: impl IntoIterator<Item = String>) -> String {
    let mut hash = Sha256::new();
    for text in texts {
        hash.update((text.len() as u64).to_le_bytes());
        hash.update(text);
    }
    format!("{:.20x}", hash.finalize())
}
