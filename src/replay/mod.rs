//! A run of any mode: starting it, stepping it, recording it, storing it and verifying it.

mod board;
mod bot;
mod build_names;
mod content;
mod file;
mod game;
mod gameplay_files;
mod input_log;
mod marks;
mod playback;
#[cfg(test)]
mod random_play;
pub(crate) mod released;
mod report;
mod run;
mod signature;
#[cfg(native)]
mod soak;
mod timeline;
#[cfg(native)]
mod upload;

#[cfg(native)]
pub(crate) use board::fingerprint;
pub(crate) use board::{Board, Standing};
pub use bot::Bot;
pub use content::Content;
pub use file::Replay;
pub(crate) use game::Game;
pub(crate) use marks::MarkKind;
pub(crate) use playback::Playback;
pub use report::{HeroReport, Report};
pub use run::Run;
#[cfg(native)]
pub(crate) use soak::{InputSource, check_replay, play_and_check, random_run};
pub use timeline::Timeline;
#[cfg(native)]
pub(crate) use upload::VerifyError;

#[cfg(test)]
mod corpus_tests;
#[cfg(test)]
mod player_tests;
#[cfg(test)]
pub(crate) mod tests;
