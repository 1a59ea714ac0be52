//! The JSON that the server writes and the client reads.

use serde::{Deserialize, Serialize};

use super::Name;
#[cfg(native)]
use crate::base::counted;
use crate::base::{Date, Difficulty, Mode, PlayerId, Signature, SignedMessage, Ticks, UnixTime};

pub(crate) const MAX_PAGE_ROWS: u32 = 100;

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
    /// A 0.1.0 server leaves it out.
    #[serde(default)]
    pub status: BoardStatus,
    /// The `Board::id` of the runs that it takes. It differs from `id` for a board that a 0.1.0
    /// server opened on a pack. A 0.1.0 server leaves it out.
    pub play_id: Option<String>,
    /// The name in first place. A 0.1.0 server leaves it out.
    pub leader: Option<Name>,
    /// When it was published or got its first run, in seconds since 1970. 0.1.0 did not record that.
    pub created: Option<u64>,
    /// The id of the published file that it is played on.
    pub pack: Option<String>,
    /// The author that the published file names.
    pub author: Option<String>,
    /// Counts from 1 the files that one player has published with this title.
    pub version: Option<u32>,
    /// The day of a daily challenge.
    pub daily: Option<Date>,
    /// The seed that every run on a daily challenge or a contest must have.
    pub seed: Option<u64>,
    /// When it stops taking runs, in seconds since 1970.
    pub closes: Option<UnixTime>,
}

impl BoardSummary {
    /// Like "Survival: default, hard" or "Dungeon, normal".
    #[cfg(native)]
    pub fn full_title(&self) -> String {
        let info = self.mode.info();
        if self.daily.is_some() {
            format!("{}: {}", info.label, self.title)
        } else if info.has_waves || info.has_level_boards || self.pack.is_some() {
            format!("{}: {}, {}", info.label, self.title, self.difficulty)
        } else {
            format!("{}, {}", info.label, self.difficulty)
        }
    }

    #[cfg(native)]
    pub fn players(&self) -> String {
        counted(self.entries, "player", "players")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BoardStatus {
    /// It is played on the server's current content.
    #[default]
    Open,
    /// It is played on other content, such as that of an earlier release.
    EarlierVersion,
    /// It takes no more runs. A status that only a later server knows is read as this one.
    #[serde(other)]
    Closed,
}

impl BoardStatus {
    /// The words that mark a board in a list. An open board has none.
    #[cfg(native)]
    pub fn label(self) -> Option<&'static str> {
        match self {
            Self::Open => None,
            Self::EarlierVersion => Some("earlier version"),
            Self::Closed => Some("closed"),
        }
    }
}

/// A name's best run on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ScoreRow {
    pub rank: u64,
    pub name: Name,
    pub score: u32,
    pub kills: u32,
    /// Only survival and the Depths have points. Release 0.1.0 stored none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    pub ticks: Ticks,
    /// The replay's id.
    pub replay: String,
    /// Whether no key signed the run, so that anyone could have chosen its name.
    #[serde(default)]
    pub guest: bool,
}

impl ScoreRow {
    /// A run from release 0.1.0 has one point for each kill.
    #[cfg(native)]
    pub fn points_or_kills(&self) -> u32 {
        self.points.unwrap_or(self.kills)
    }
}

/// The response to a run that the server has verified and stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SubmitReceipt {
    /// The board's id.
    pub board: String,
    /// The name's current rank, which may come from an earlier and better run.
    pub rank: u64,
    pub score: u32,
    /// The replay's id.
    pub replay: String,
    /// The name that the run is credited to. A 0.1.0 server leaves it out.
    pub name: Option<Name>,
}

/// One mode's challenge on one day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DailyChallenge {
    pub mode: Mode,
    /// The board's id.
    pub board: String,
    pub seed: u64,
    pub date: Date,
    /// The time until the day ends, by the server's clock. It is 0 for a past day.
    pub seconds_left: u64,
}

/// The response to a wave file or a pack that the server has checked and stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PublishReceipt {
    /// The id of its first board.
    pub board: String,
    /// The address of that board's page.
    pub url: String,
    /// The ids of all its boards.
    pub boards: Vec<String>,
    /// The published file's id.
    pub pack: String,
    pub version: u32,
}

/// The query of `POST /api/packs`. A file without a key is never a version of another.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct PublishQuery {
    /// The file's name.
    pub name: Option<String>,
    pub key: Option<PlayerId>,
    pub signature: Option<Signature>,
}

impl PublishQuery {
    pub fn message(file_name: &str, file: &[u8]) -> SignedMessage {
        SignedMessage::new("publish", &[file_name.as_bytes(), file])
    }
}

/// What a server knows about a public key.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct KeySummary {
    pub names: Vec<Name>,
    /// The next rename must sign this. It differs on each server, and after each rename.
    pub nonce: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct RenameRequest {
    pub key: PlayerId,
    pub old: String,
    pub new: String,
    pub signature: Signature,
}

impl RenameRequest {
    pub fn message(old: &str, new: &str, nonce: &str) -> SignedMessage {
        SignedMessage::new("rename", &[old, new, nonce].map(str::as_bytes))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct ErrorBody {
    pub error: String,
    /// Whether this run has to wait, although the server takes others.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deferred: bool,
}
