//! `maze.toml`: the maze's times, speeds and points.

use std::num::{NonZeroU8, NonZeroU16};

use serde::Deserialize;

use crate::base::{Difficulty, Length, Ticks};
use crate::content::tables::{ByDifficulty, units};

/// The countdown shows 3, 2, 1 and GO!
const COUNTDOWN_STEPS: Ticks = 4;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MazeTable {
    pub count_ticks: NonZeroU16,
    pub game_over_ticks: u16,
    pub student: StudentStats,
    pub ghosts: GhostStats,
    pub cherry: CherryConfig,
    pub points: PointValues,
    difficulty: ByDifficulty<MazeScaling>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StudentStats {
    pub lives: NonZeroU8,
    #[serde(deserialize_with = "units::speed")]
    pub speed: Length,
    pub caught_ticks: NonZeroU16,
    pub safe_ticks: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GhostStats {
    #[serde(deserialize_with = "units::speed")]
    pub speed: Length,
    #[serde(deserialize_with = "units::speed")]
    pub scared_speed: Length,
    #[serde(deserialize_with = "units::speed")]
    pub dead_speed: Length,
    #[serde(deserialize_with = "units::size")]
    pub reach: Length,
    pub scared_ticks: u16,
    pub recovering_ticks: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CherryConfig {
    pub every_ticks: NonZeroU16,
    pub crossing_ticks: NonZeroU16,
    #[serde(deserialize_with = "units::size")]
    pub reach: Length,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PointValues {
    pub pellet: u16,
    pub power_pellet: u16,
    pub cherry: u16,
    pub ghost: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct MazeScaling {
    speed: u16,
}

impl MazeTable {
    pub fn countdown_ticks(&self) -> Ticks {
        COUNTDOWN_STEPS * Ticks::from(self.count_ticks.get())
    }

    /// What the timer shows after this many ticks of a run. It starts after the countdown.
    pub fn time_at(&self, ticks: Ticks) -> Ticks {
        ticks.saturating_sub(self.countdown_ticks())
    }

    pub fn ghost_speed_percent(&self, difficulty: Difficulty) -> u16 {
        self.difficulty[difficulty].speed
    }
}
