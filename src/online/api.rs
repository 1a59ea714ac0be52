//! The JSON that the server writes and the client reads.

use serde::{Deserialize, Serialize};

use super::Name;
use crate::base::{Difficulty, Mode, Ticks, counted};

/// The most rows that one request gives.
pub(crate) const LONGEST_PAGE: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BoardSummary {
    pub id: String,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub title: String,
    /// Whether it is played on a wave file that the server does not have.
    pub custom: bool,
    /// How many names are on it.
    pub entries: u64,
}

impl BoardSummary {
    pub fn players(&self) -> String {
        counted(self.entries, "player", "players")
    }
}

/// A name's best run on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ScoreRow {
    pub rank: u64,
    pub name: Name,
    pub score: u32,
    pub kills: u32,
    pub ticks: Ticks,
    /// The replay's id.
    pub replay: String,
}

/// The answer to a run that the server has verified and stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Receipt {
    /// The board's id.
    pub board: String,
    /// Where the name now stands, which may be thanks to an earlier and better run.
    pub rank: u64,
    pub score: u32,
    /// The replay's id.
    pub replay: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Apology {
    pub error: String,
}
