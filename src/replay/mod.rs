//! A run of any mode: starting it, stepping it, recording it, storing it and verifying it.

mod audit;
mod file;
mod game;
mod playback;
mod posted;
mod report;
mod run;
mod tape;

pub(crate) use audit::Fault;
pub use file::Replay;
pub(crate) use game::AnyGame;
pub(crate) use playback::Playback;
pub use report::{HeroReport, Report};
pub(crate) use run::LONGEST_RUN;
pub use run::Run;

#[cfg(test)]
mod corpus_tests;
#[cfg(test)]
mod random_play;
#[cfg(test)]
pub(crate) mod tests;
