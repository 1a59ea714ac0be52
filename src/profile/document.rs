//! The player's TOML files, each of which begins with its version.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::content::{Problem, Source, read_file, write_private_file};

const LARGEST_MB: usize = 1;

pub(super) trait Document: Serialize + DeserializeOwned {
    const VERSION: u32;
    /// Comments for the head of the file.
    const PREFACE: &str = "";
}

#[derive(Deserialize)]
struct Header {
    version: Spanned<u32>,
}

pub(super) fn text_of(path: &Path) -> Result<Source, Problem> {
    Ok(Source::decode(path.display(), &read_file(path, LARGEST_MB)?))
}

fn newer_version<T: Document>(source: &Source) -> Option<Spanned<u32>> {
    let Header { version } = toml::from_str(source.text()).ok()?;
    (*version.get_ref() > T::VERSION).then_some(version)
}

pub(super) fn is_newer<T: Document>(path: &Path) -> bool {
    text_of(path).is_ok_and(|source| newer_version::<T>(&source).is_some())
}

/// Refuses a file that a newer game wrote.
pub(super) fn check_version<T: Document>(source: &Source) -> Result<(), Problem> {
    let Some(version) = newer_version::<T>(source) else { return Ok(()) };
    let message = format!("this game reads version {}; use a newer Eaglekeep", T::VERSION);
    Err(source.problem(version.span(), message))
}

pub(super) fn read<T: Document>(path: &Path) -> Result<T, Problem> {
    let source = text_of(path)?;
    check_version::<T>(&source)?;
    toml::from_str(source.text()).map_err(|error| {
        let message = format!("{}; mend the file or delete it", error.message());
        source.problem(error.span().unwrap_or(0..0), message)
    })
}

pub(super) fn write<T: Document>(path: &Path, document: &T) -> Result<(), Problem> {
    let fields = toml::to_string(document).map_err(|e| Problem::in_file(path.display(), e))?;
    write_private_file(path, format!("{}version = {}\n{fields}", T::PREFACE, T::VERSION).as_bytes())
}

/// Renames a file that cannot be read, to a name that no other has, and gives that name.
pub(super) fn set_aside(path: &Path) -> Result<PathBuf, Problem> {
    let mut names = (1_u32..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    std::fs::rename(path, &aside).map(|()| aside).map_err(|error| {
        let message = format!("it is damaged, and cannot be set aside: {error}; move it away");
        Problem::in_file(path.display(), message)
    })
}
