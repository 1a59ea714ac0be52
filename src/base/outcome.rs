//! Whether a run is over, and why it is unranked.

use serde::{Deserialize, Serialize};

/// Whether a run is still going, won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// The run is not over, and accepts more input.
    Running,
    /// The hero holds the triforce, the boss is dead or the maze is clear.
    Won,
    /// The player died, or the run was ended.
    Lost,
}

/// The first reason why a run cannot go on a leaderboard.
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
    #[strum(to_string = "it was practice on a past day")]
    Practice,
}
