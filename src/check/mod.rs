//! Finds everything that is wrong with a pack or a file, for `eaglekeep check` and for publishing.

mod checker;
mod file_kind;
mod playable;
mod single_file;
mod summary;

pub(crate) use checker::Checker;
pub(crate) use summary::{Contents, Summary};
