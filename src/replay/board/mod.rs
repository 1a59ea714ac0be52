//! A board is a group of runs that are ranked against each other.

mod standing;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Content, Replay, released};
use crate::adventure::data::Waves;
use crate::base::{Difficulty, Mode, Setup, is_printable};
pub(crate) use standing::Standing;

const MAX_TITLE_CHARS: usize = 60;

/// A mode, a difficulty, a rules version and the content played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Board {
    /// The id is the same in every game and on every server. File names and formatting do not change
    /// it.
    pub id: String,
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// The day of a daily challenge, the title of the wave file or of the pack's dungeon, the maze's
    /// level, or else the mode's name.
    pub title: String,
}

impl Board {
    /// Content that plays like the content of 0.1.0 keeps the id that it had in that release.
    pub fn of(content: &Content, setup: &Setup) -> Self {
        let (mode, difficulty) = (content.mode, setup.difficulty);
        let id = match released::in_0_1_0(mode) {
            Some(released) if content.plays_like(released, difficulty) => {
                let mut files = released.canonical();
                files.extend(
                    content
                        .waves()
                        .map(|waves| (Waves::DEFAULT_PATH.into(), waves.gameplay_text())),
                );
                board_id(content, setup, files)
            }
            _ => board_id(content, setup, content.board_files(difficulty)),
        };

        let letters = content.display_title().unwrap_or_default().trim().chars();
        let title = letters.filter(|&c| is_printable(c)).take(MAX_TITLE_CHARS).collect();
        let daily_title = setup.daily.map(|daily| format!("Daily {}", daily.date));
        let title = daily_title.or(level_name(mode, setup)).unwrap_or(title);
        let title = if title.trim().is_empty() { mode.to_string() } else { title };
        Self { id, mode, difficulty, title }
    }

    /// The id that 0.1.0 gave this board. It hashed all of the content, wording included.
    pub fn id_in_0_1_0(content: &Content, setup: &Setup) -> String {
        board_id(content, setup, content.canonical())
    }

    /// A setup for each board that some content has on one difficulty, or on its contest's.
    pub fn setups(content: &Content, difficulty: Difficulty) -> Vec<Setup> {
        let info = content.mode.info();
        let setup = content.with_contest_terms(Setup { difficulty, ..Setup::default() });
        if !info.has_level_boards {
            return vec![setup];
        }
        (1..=info.levels).map(|level| Setup { level: Some(level), ..setup.clone() }).collect()
    }

    pub fn of_replay(replay: &Replay) -> Self {
        Self::of(replay.content(), replay.setup())
    }
}

fn level_name(mode: Mode, setup: &Setup) -> Option<String> {
    mode.info().has_level_boards.then(|| format!("level {}", setup.level.unwrap_or(1)))
}

fn board_id(content: &Content, setup: &Setup, mut files: BTreeMap<String, String>) -> String {
    if let Some(daily) = setup.daily {
        files.insert("daily".into(), format!("{} {}", daily.date, setup.seed));
        files.extend(content.twist_files());
    }
    let mode = content.mode;
    let options =
        [mode.to_string(), setup.difficulty.to_string(), content.rules_version.to_string()];
    let files = files.into_iter().flat_map(<[String; 2]>::from);
    fingerprint(options.into_iter().chain(level_name(mode, setup)).chain(files))
}

/// An id for some texts: 80 bits of their SHA-256, in hexadecimal.
pub(crate) fn fingerprint(texts: impl IntoIterator<Item = String>) -> String {
    let mut hash = Sha256::new();
    for text in texts {
        hash.update((text.len() as u64).to_le_bytes());
        hash.update(text);
    }
    hash.finalize()[..10].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests;
