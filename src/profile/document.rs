//! The player's TOML files, each of which begins with its version.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::content::{Problem, Source, read_file, write_file};

const LARGEST_MB: usize = 1;

pub(super) trait Document: Serialize + DeserializeOwned {
    const VERSION: u32;
}

#[derive(Deserialize)]
struct Header {
    version: Option<Spanned<u32>>,
}

pub(super) fn read<T: Document>(path: &Path) -> Result<T, Problem> {
    let source = Source::decode(path.display(), &read_file(path, LARGEST_MB)?);
    let located = |error: toml::de::Error| {
        let message = format!("{}; mend the file or delete it", error.message());
        source.problem(error.span().unwrap_or(0..0), message)
    };
    let Header { version } = toml::from_str(source.text()).map_err(located)?;
    if let Some(version) = version.filter(|version| *version.get_ref() != T::VERSION) {
        let message = format!("this game reads version {}; use a newer Eaglekeep", T::VERSION);
        return Err(source.problem(version.span(), message));
    }
    toml::from_str(source.text()).map_err(located)
}

pub(super) fn write<T: Document>(path: &Path, document: &T) -> Result<(), Problem> {
    let fields = toml::to_string(document).map_err(|e| Problem::in_file(path.display(), e))?;
    write_file(path, format!("version = {}\n{fields}", T::VERSION).as_bytes())
}
