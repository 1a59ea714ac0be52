//! The data of a game that needs only one TOML table.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;

use super::read_table;
use crate::content::{Pack, Problems};

pub(crate) trait Table: DeserializeOwned {
    /// Its file is `resources/data/NAME.toml`.
    const NAME: &str;
}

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

    pub fn of(pack: &Pack) -> Result<Self, Problems> {
        Problems::gather(|problems| Self::load(pack, problems)).map(|(data, _)| data)
    }

    pub fn canonical(&self) -> BTreeMap<String, String> {
        self.canonical.clone()
    }

    #[cfg(test)]
    pub fn edited(edits: &[(&str, &str)]) -> Result<Self, Problems> {
        Self::of(&Pack::edited(&format!("resources/data/{}.toml", T::NAME), edits))
    }
}
