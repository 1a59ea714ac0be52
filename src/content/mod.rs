//! Reads and validates the files that all games share. Other folders can trust the values it returns.

mod archive;
pub(crate) mod art;
mod built_in;
mod content_path;
#[cfg_attr(web, path = "memory_disk.rs")]
mod disk;
#[cfg(native)]
mod key_script;
mod manifest;
pub(crate) mod music;
pub(crate) mod names;
mod pack;
mod problem;
#[cfg(native)]
mod sound_file;
mod soundtrack;
mod source;
pub(crate) mod spreadsheet;
mod system_files;
pub(crate) mod tables;
mod toml_file;
mod toml_messages;
#[cfg(native)]
mod watch;

pub(crate) use archive::{MAX_ZIP_MB, is_zip};
pub(crate) use content_path::{ContentPath, FileOverrides};
#[cfg(web)]
pub(crate) use disk::set_file;
pub(crate) use disk::{entries, join_ignoring_case, read_file};
#[cfg(native)]
pub(crate) use disk::{write_file, write_private_file};
#[cfg(native)]
pub(crate) use key_script::{KeyScript, ScriptStep};
pub(crate) use manifest::{Manifest, QuestEntry};
pub(crate) use names::{quoted, same as same_name, suggest};
pub(crate) use pack::MAX_FILE_MB;
pub use pack::Pack;
#[cfg(native)]
pub(crate) use pack::{TOP_FOLDERS, is_documentation};
pub use problem::Problems;
pub(crate) use problem::{Problem, Severity, os_error_text, printable};
pub(crate) use soundtrack::{SoundAsset, Soundtrack};
pub(crate) use source::{CONTENT_VERSION, Source, Span};
pub(crate) use spreadsheet::{Field, MAX_MAP_SIDE, too_large};
use system_files::is_system_file;
#[cfg(native)]
pub(crate) use watch::FileWatcher;
