//! How a run stands.

use serde::{Deserialize, Serialize};

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It takes more input.
    Running,
    /// The hero holds the triforce, the boss is dead or the maze is clear.
    Won,
    /// The player fell, or the run was ended.
    Lost,
}

/// The first thing that took a run off the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Unranked {
    #[strum(to_string = "the bot played")]
    Bot,
    #[strum(to_string = "an assist was on")]
    Assist,
    #[strum(to_string = "it had a custom start")]
    CustomStart,
    #[strum(to_string = "a cheat was used")]
    Cheat,
    #[strum(to_string = "a debug key was used")]
    DebugKey,
    #[strum(to_string = "the jump map was used")]
    Jump,
}
