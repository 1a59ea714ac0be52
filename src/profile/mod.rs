//! What is kept on disk for the player.

mod document;
mod errand;
mod home;
mod key_table;
mod save_folder;
mod saves;
mod scores;
mod scribe;
mod settings;
mod settings_file;

pub(crate) use errand::Errand;
pub(crate) use home::Home;
pub(crate) use save_folder::{Finding, Save};
pub(crate) use saves::{Answer, Saves};
pub(crate) use scores::{Delivery, Score, ScoreFolder, ScoreId};
pub(crate) use settings::{Server, Settings};
pub(crate) use settings_file::SettingsFile;
