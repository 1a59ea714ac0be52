//! Reads the TOML tables in `resources/data/`, and defines the types that their fields use.

mod bounded;
mod merge;
pub(crate) mod units;

use std::collections::BTreeMap;
use std::ops::Index;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::de::Deserializer;

use super::{Pack, Problems, Source};
use crate::base::Difficulty;
pub(crate) use bounded::{Between, Within, within};

/// The tables of release 0.1.0. A pack's version of one replaces it if it is complete by itself.
const REPLACEABLE: [&str; 9] =
    ["hero", "weapons", "enemies", "items", "modes", "cheats", "gauntlet", "maze", "tanks"];
/// The tables whose rows `like` may name.
const ENEMY_TABLES: [&str; 3] = ["enemies", "survival_enemies", "bosses"];

/// Reads `resources/data/NAME.toml`, merged over the built-in one, and adds its canonical text to `canonical`.
pub(crate) fn read_table<T: DeserializeOwned>(
    pack: &Pack,
    name: &str,
    canonical: &mut BTreeMap<String, String>,
    problems: &mut Problems,
) -> Option<T> {
    let path = table_path(name);
    let source = problems.ok_or_report(pack.text(&path))?;
    let (base, enemy_sources): (_, Vec<_>);
    let mut table = problems.ok_or_report(source.table())?;
    let setting = table.get_mut().remove("merge");
    let is_whole = || T::deserialize(Deserializer::from(table.clone())).is_ok();
    base = pack.covered_text(&path).filter(|_| {
        match setting.as_ref().map(|it| it.get_ref().as_bool()) {
            Some(is_merged) => is_merged != Some(false),
            None => !REPLACEABLE.contains(&name) || !is_whole(),
        }
    });
    if let Some(base) = base.as_ref().and_then(|base| base.table().ok()) {
        merge::merge_over(table.get_mut(), base.into_inner());
    }
    let has_like = merge::has_like(table.get_ref());
    let others = ENEMY_TABLES.map(table_path).into_iter().filter(|_| has_like);
    enemy_sources = others
        .filter_map(|path| match canonical.get(&path) {
            Some(loaded) => Some((Source::new(&path, loaded), pack.covered_text(&path))),
            None => Some((pack.text(&path).ok()?, pack.covered_text(&path))),
        })
        .collect();
    let value = problems.unless_errors(|problems| {
        if let Some(setting) = setting.filter(|it| !it.get_ref().is_bool()) {
            source.report(problems, setting.span(), "this is true or false");
        }
        let mut others = Vec::new();
        for (own, covered) in &enemy_sources {
            let Ok(mut other) = own.table() else { continue };
            if let Some(Ok(base)) = covered.as_ref().map(Source::table) {
                merge::merge_over(other.get_mut(), base.into_inner());
            }
            others.push(other.into_inner());
        }
        problems.unless_errors(|problems| {
            merge::expand_likes(table.get_mut(), &others, &source, problems);
            Some(())
        })?;
        source.deserialize_reporting(table.clone(), problems)
    })?;
    canonical.insert(path, problems.ok_or_report(source.canonical_toml(table))?);
    Some(value)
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

#[cfg(test)]
mod tests;
