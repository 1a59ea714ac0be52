//! Marks a run as an attempt at a day's challenge.

use serde::{Deserialize, Serialize};

use super::{Date, Mode, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Daily {
    /// The day in UTC.
    pub date: Date,
    pub source: DailySource,
}

/// Where a challenge's seed came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DailySource {
    Server,
    /// The seed is `Daily::local_seed`, and the score stays on this computer.
    Local,
    /// A past day's challenge. The run is unranked.
    Practice,
}

impl Daily {
    pub const MODES: [Mode; 2] = [Mode::Depths, Mode::Survival];
    /// Seeds are below this, so that a player can type one.
    pub const SEED_LIMIT: u32 = 100_000_000;

    /// Another attempt at the same challenge, which is practice if its day is over.
    pub fn repeated_on(self, today: Date) -> Self {
        if self.date < today { Self { source: DailySource::Practice, ..self } } else { self }
    }

    /// The seed of a day's challenge for a player who has no server.
    pub fn local_seed(mode: Mode, date: Date) -> u64 {
        Rng::stream(0, &format!("daily {mode} {date}"), 0).below(Self::SEED_LIMIT).into()
    }
}
