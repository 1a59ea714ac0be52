//! Files to validated values. Nothing past this folder has to doubt its input.

pub(crate) mod arcade;
mod arena;
pub(crate) mod art;
mod blueprint;
mod bundle;
pub(crate) mod classic;
mod disk;
mod dungeon;
mod folder;
mod gameplay;
mod key_script;
#[cfg(test)]
mod name_tests;
mod names;
mod pack;
mod pack_files;
mod problem;
pub(crate) mod released;
pub(crate) mod rooms;
pub(crate) mod scaffold;
pub(crate) mod score;
mod sheet;
mod sound_file;
mod soundtrack;
mod source;
pub(crate) mod tables;
mod toml_file;
mod watch;
mod waves;

pub(crate) use arena::Arena;
pub(crate) use blueprint::Blueprint;
pub use bundle::Content;
pub(crate) use bundle::{Choice, Maps, Material, Quest};
pub(crate) use disk::{read_file, write_file, write_private_file};
pub(crate) use dungeon::Dungeon;
pub(crate) use key_script::{KeyScript, Stroke};
pub(crate) use names::suggest;
pub(crate) use pack::Address;
pub use pack::Pack;
pub(crate) use pack_files::{check_unused_files, containing_pack};
pub use problem::Problems;
pub(crate) use problem::{Problem, Severity, plain_cause, printable};
pub(crate) use soundtrack::{Recording, Soundtrack};
pub(crate) use source::{Source, Span};
pub(crate) use watch::Watch;
pub(crate) use waves::{LARGEST_FILE_MB as LARGEST_WAVE_FILE_MB, Wave, WaveKind, Waves};
