//! The player's own scores. Each is two files, so damage to one costs no other, and two copies of
//! the game never write over each other.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::document::{self, Document};
use super::{Home, Server};
use crate::base::{Difficulty, Mode, Ticks};
use crate::content::{Pack, Problems};
use crate::replay::Replay;

/// What a score's files are called. The older score has the lesser id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ScoreId(String);

impl ScoreId {
    pub fn fresh() -> Self {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        Self(format!("{now:013}-{:04x}", RandomState::new().hash_one(()) >> 48))
    }
}

/// How far a score has got toward an online board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub(crate) enum Delivery {
    #[default]
    Unsent,
    Waiting {
        server: Server,
    },
    Sent {
        server: Server,
        rank: u64,
    },
    Refused {
        server: Server,
        reason: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub name: String,
    /// The board's id.
    pub board: String,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub title: String,
    pub score: u32,
    pub kills: u32,
    pub ticks: Ticks,
    #[serde(default)]
    pub delivery: Delivery,
}

impl Document for Score {
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug)]
pub(crate) struct ScoreFolder(PathBuf);

impl ScoreFolder {
    pub fn of(home: &Home) -> Self {
        Self(home.scores())
    }

    /// Oldest first. One that cannot be read is reported, and left as it is.
    pub fn read_all(&self, problems: &mut Problems) -> Vec<(ScoreId, Score)> {
        let read = |file: String| {
            let id = ScoreId(file.strip_suffix(".toml")?.into());
            Some((id, problems.note(document::read(&self.0.join(file)))?))
        };
        Pack::files_in(&self.0).into_iter().filter_map(read).collect()
    }

    /// The replay goes first, so that no score is ever listed without one.
    pub fn write(&self, id: &ScoreId, score: &Score, new: Option<&Replay>) -> Result<(), Problems> {
        new.map_or(Ok(()), |replay| replay.write(self.replay(id)))?;
        Ok(document::write(&self.file(id, "toml"), score)?)
    }

    pub fn replay(&self, id: &ScoreId) -> PathBuf {
        self.file(id, "replay")
    }

    fn file(&self, ScoreId(stem): &ScoreId, extension: &str) -> PathBuf {
        self.0.join(format!("{stem}.{extension}"))
    }
}
