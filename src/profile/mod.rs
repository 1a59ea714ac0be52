//! The player's settings, saves and scores.

mod bindings_format;
mod codex_file;
mod ghost_file;
mod home;
mod key_ring;
mod player_key;
pub(crate) mod recovery;
mod save_files;
mod save_slot;
mod saves;
mod scores;
mod settings;
mod settings_file;
mod storage;
#[cfg_attr(web, path = "web_task.rs")]
mod task;
mod toml_file;
mod writer;

pub(crate) use codex_file::{Codex, CodexFile};
pub(crate) use ghost_file::Rival;
pub(crate) use home::Home;
pub(crate) use key_ring::KeyRing;
pub(crate) use player_key::PlayerKey;
pub(crate) use save_files::{Save, SaveHandle, SaveSearch};
pub(crate) use save_slot::SaveSlot;
pub(crate) use saves::{SaveResult, Saves};
pub(crate) use scores::{Delivery, Score, ScoreFolder, ScoreId};
pub(crate) use settings::{ServerSetting, Settings};
pub(crate) use settings_file::SettingsFile;
pub(crate) use storage::Storage;
pub(crate) use task::{Task, TimeSlice};
pub(crate) use writer::{WriteState, WriteStatus, Writer};
