//! A run of any mode: starting it, stepping it, recording it, storing it and verifying it.

mod audit;
mod board;
mod bot;
mod content;
mod file;
mod game;
mod gameplay_files;
mod input_log;
mod playback;
mod posted;
#[cfg(test)]
mod random_play;
pub(crate) mod released;
mod report;
mod run;
mod soak;

pub(crate) use audit::Fault;
pub(crate) use board::{Board, Standing, fingerprint};
pub use bot::Bot;
pub use content::Content;
pub use file::Replay;
pub(crate) use game::Game;
pub(crate) use playback::Playback;
pub use report::{HeroReport, Report};
pub use run::Run;
pub(crate) use soak::{InputSource, check_replay, play_and_check, random_run};

#[cfg(test)]
mod corpus_tests;
#[cfg(test)]
pub(crate) mod tests;
