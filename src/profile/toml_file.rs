//! The player's TOML files, each of which begins with its version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::Storage;
use crate::content::{Problem, Source};

pub(super) trait TomlFile: Serialize + DeserializeOwned {
    const VERSION: u32;
    /// Comments for the top of the file.
    const HEADER_COMMENT: &str = "";
}

#[derive(Deserialize)]
struct VersionField {
    version: Spanned<u32>,
}

pub(super) fn read_text(storage: &dyn Storage, name: &str) -> Result<Option<Source>, Problem> {
    Ok(storage.read(name)?.map(|bytes| Source::decode(storage.path_of(name), &bytes)))
}

/// Refuses a file that a newer game wrote.
pub(super) fn check_version<T: TomlFile>(source: &Source) -> Result<(), Problem> {
    match toml::from_str(source.text()) {
        Ok(VersionField { version }) if *version.get_ref() > T::VERSION => {
            let message = format!("this game reads version {}; use a newer Eaglekeep", T::VERSION);
            Err(source.problem(version.span(), message))
        }
        _ => Ok(()),
    }
}

pub(super) fn read<T: TomlFile>(storage: &dyn Storage, name: &str) -> Result<Option<T>, Problem> {
    let Some(source) = read_text(storage, name)? else { return Ok(None) };
    check_version::<T>(&source)?;
    toml::from_str(source.text()).map(Some).map_err(|error| {
        let message = format!("{}; correct the file or delete it", error.message());
        source.problem(error.span().unwrap_or(0..0), message)
    })
}

pub(super) fn write<T: TomlFile>(
    storage: &dyn Storage,
    name: &str,
    value: &T,
) -> Result<(), Problem> {
    let fields = toml::to_string(value).map_err(|e| Problem::in_file(storage.path_of(name), e))?;
    storage
        .write(name, format!("{}version = {}\n{fields}", T::HEADER_COMMENT, T::VERSION).as_bytes())
}
