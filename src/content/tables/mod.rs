//! Reads the TOML tables in `resources/data/`, and defines the types that their fields use.

mod bounded;
pub(crate) mod units;

use std::collections::BTreeMap;
use std::ops::Index;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Pack, Problems};
use crate::base::Difficulty;
pub(crate) use bounded::{Between, Within, within};

/// Reads `resources/data/NAME.toml`, and adds its canonical text to `canonical`.
pub(crate) fn read_table<T: DeserializeOwned>(
    pack: &Pack,
    name: &str,
    canonical: &mut BTreeMap<String, String>,
    problems: &mut Problems,
) -> Option<T> {
    let path = table_path(name);
    let source = problems.ok_or_report(pack.text(&path))?;
    let table = problems.unless_errors(|problems| source.toml_reporting(problems))?;
    canonical.insert(path, problems.ok_or_report(source.canonical_toml())?);
    Some(table)
}

/// Reads a table that content from an earlier release lacks. The outer `None` is an error.
pub(crate) fn read_optional_table<T: DeserializeOwned>(
    pack: &Pack,
    name: &str,
    canonical: &mut BTreeMap<String, String>,
    problems: &mut Problems,
) -> Option<Option<T>> {
    if !pack.has_file(&table_path(name)) {
        return Some(None);
    }
    read_table(pack, name, canonical, problems).map(Some)
}

pub(crate) fn table_path(name: &str) -> String {
    format!("resources/data/{name}.toml")
}

pub(crate) trait Table: DeserializeOwned {
    /// The table's file is `resources/data/NAME.toml`.
    const NAME: &str;
}

/// The data of a game that needs only one table.
#[derive(Debug)]
pub(crate) struct TableData<T> {
    pub table: T,
    canonical: BTreeMap<String, String>,
}

impl<T: Table> TableData<T> {
    pub fn load(pack: &Pack, problems: &mut Problems) -> Option<Self> {
        let mut canonical = BTreeMap::new();
        let table = read_table(pack, T::NAME, &mut canonical, problems)?;
        Some(Self { table, canonical })
    }

    #[cfg(native)]
    pub fn of(pack: &Pack) -> Result<Self, Problems> {
        Problems::collect_from(|problems| Self::load(pack, problems)).map(|(data, _)| data)
    }

    pub fn canonical(&self) -> BTreeMap<String, String> {
        self.canonical.clone()
    }

    #[cfg(test)]
    pub fn edited(edits: &[(&str, &str)]) -> Result<Self, Problems> {
        Self::of(&Pack::edited(&format!("resources/data/{}.toml", T::NAME), edits))
    }
}

/// A table's `[difficulty]` section.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ByDifficulty<T> {
    easy: T,
    normal: T,
    hard: T,
}

impl<T> Index<Difficulty> for ByDifficulty<T> {
    type Output = T;
    fn index(&self, difficulty: Difficulty) -> &T {
        match difficulty {
            Difficulty::Easy => &self.easy,
            Difficulty::Normal => &self.normal,
            Difficulty::Hard => &self.hard,
        }
    }
}
