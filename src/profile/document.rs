//! The player's TOML files, each of which begins with its version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::Storage;
use crate::content::{Problem, Source};

pub(super) trait Document: Serialize + DeserializeOwned {
    const VERSION: u32;
    /// Comments for the head of the file.
    const PREFACE: &str = "";
}

#[derive(Deserialize)]
struct Header {
    version: Spanned<u32>,
}

pub(super) fn read_text(storage: &dyn Storage, name: &str) -> Result<Option<Source>, Problem> {
    Ok(storage.read(name)?.map(|bytes| Source::decode(storage.path_of(name), &bytes)))
}

/// Refuses a file that a newer game wrote.
pub(super) fn check_version<T: Document>(source: &Source) -> Result<(), Problem> {
    match toml::from_str(source.text()) {
        Ok(Header { version }) if *version.get_ref() > T::VERSION => {
            let message = format!("this game reads version {}; use a newer Eaglekeep", T::VERSION);
            Err(source.problem(version.span(), message))
        }
        _ => Ok(()),
    }
}

pub(super) fn read<T: Document>(storage: &dyn Storage, name: &str) -> Result<Option<T>, Problem> {
    let Some(source) = read_text(storage, name)? else { return Ok(None) };
    check_version::<T>(&source)?;
    toml::from_str(source.text()).map(Some).map_err(|error| {
        let message = format!("{}; correct the file or delete it", error.message());
        source.problem(error.span().unwrap_or(0..0), message)
    })
}

pub(super) fn write<T: Document>(
    storage: &dyn Storage,
    name: &str,
    document: &T,
) -> Result<(), Problem> {
    let fields =
        toml::to_string(document).map_err(|e| Problem::in_file(storage.path_of(name), e))?;
    storage.write(name, format!("{}version = {}\n{fields}", T::PREFACE, T::VERSION).as_bytes())
}
