//! The player's own scores. Each is two files, so damage to one costs no other, and two copies of
//! the game never write over each other.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::toml_file::TomlFile;
use super::{ServerSetting, Storage, WriteStatus, Writer, recovery, toml_file};
use crate::base::{Daily, DailySource, Difficulty, Mode, Ticks};
use crate::content::{Problem, Problems};
use crate::replay::Replay;

const FOLDER: &str = "scores";

/// What a score's files are called. The older score has the smaller id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ScoreId(String);

impl ScoreId {
    pub fn generate() -> Self {
        let now = web_time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let random = getrandom::u32().expect("the system gives random numbers");
        Self(format!("{now:013}-{:04x}", random >> 16))
    }

    pub(super) fn from_stem(stem: &str) -> Self {
        Self(stem.into())
    }

    pub fn replay_file(&self) -> String {
        format!("{FOLDER}/{self}.replay")
    }

    fn score_file(&self) -> String {
        format!("{FOLDER}/{self}.toml")
    }
}

impl fmt::Display for ScoreId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Whether a score has been sent to an online board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub(crate) enum Delivery {
    #[default]
    Unsent,
    Waiting {
        server: ServerSetting,
    },
    Sent {
        server: ServerSetting,
        rank: u64,
    },
    Refused {
        server: ServerSetting,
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
    /// Only survival and the Depths have points. Release 0.1.0 stored none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    pub ticks: Ticks,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
    #[serde(default)]
    pub delivery: Delivery,
}

impl Score {
    /// No server has the board of a daily challenge that was played without one.
    pub fn is_local_only(&self) -> bool {
        self.daily.is_some_and(|daily| daily.source == DailySource::Local)
    }

    /// A run from release 0.1.0 has one point for each kill.
    pub fn points_or_kills(&self) -> u32 {
        self.points.unwrap_or(self.kills)
    }
}

impl TomlFile for Score {
    const VERSION: u32 = 1;
}

pub(super) fn list_ids(storage: &dyn Storage, suffix: &str) -> Result<BTreeSet<ScoreId>, Problem> {
    let files = storage.list(FOLDER)?;
    Ok(files.iter().filter_map(|file| file.strip_suffix(suffix)).map(ScoreId::from_stem).collect())
}

#[derive(Clone)]
pub(crate) struct ScoreFolder(pub Writer);

impl ScoreFolder {
    /// Oldest first. One that cannot be read is reported, and left as it is.
    pub fn read_all(&self, problems: &mut Problems) -> Vec<(ScoreId, Score)> {
        let storage = &**self.0.storage();
        let mut scores = Vec::new();
        for id in problems.ok_or_report(list_ids(storage, ".toml")).unwrap_or_default() {
            if let Some(Some(score)) =
                problems.ok_or_report(toml_file::read(storage, &id.score_file()))
            {
                scores.push((id, score));
            }
        }
        scores
    }

    /// A new replay is written first, so that no score is ever listed without one.
    pub fn write(&self, id: ScoreId, score: Score, new_replay: Option<Arc<Replay>>) -> WriteStatus {
        self.0.write(id.score_file(), move |storage| {
            if let Some(replay) = &new_replay {
                storage.write(&id.replay_file(), &replay.to_bytes())?;
            }
            toml_file::write(storage, &id.score_file(), &score)?;
            // The score is safe. If this fails, the next launch removes the copy.
            let _ = storage.remove(&recovery::finished_file(&id));
            Ok(())
        })
    }

    pub fn read_replay(&self, id: &ScoreId) -> Result<Option<Vec<u8>>, Problem> {
        self.0.storage().read(&id.replay_file())
    }
}
