//! Reads the tables of `resources/data/`, and gives the bounded types that their fields are made of.

mod bounded;
mod by_difficulty;
mod table_data;
pub(crate) mod units;

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;

use super::{Pack, Problems};
pub(crate) use bounded::{Between, Within, within};
pub(crate) use by_difficulty::ByDifficulty;
pub(crate) use table_data::{Table, TableData};

/// Reads `resources/data/NAME.toml`, and adds its text in one spelling to `canonical`.
pub(crate) fn read_table<T: DeserializeOwned>(
    pack: &Pack,
    name: &str,
    canonical: &mut BTreeMap<String, String>,
    problems: &mut Problems,
) -> Option<T> {
    let path = format!("resources/data/{name}.toml");
    let source = problems.note(pack.text(&path))?;
    let table = problems.strictly(|problems| source.toml_reporting(problems))?;
    canonical.insert(path, problems.note(source.canonical_toml())?);
    Some(table)
}
