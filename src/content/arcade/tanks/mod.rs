//! What Tanks reads from a pack: its one table.

mod table;

use std::collections::BTreeMap;

pub(crate) use table::{FoeKind, TankRules, TankScaling, TankTable};

use crate::content::{Choice, Pack, Problems, tables};

#[derive(Debug)]
pub(crate) struct TanksData {
    pub table: TankTable,
    canonical: BTreeMap<String, String>,
}

impl TanksData {
    pub fn load(pack: &Pack, _: &Choice, problems: &mut Problems) -> Option<Self> {
        let mut canonical = BTreeMap::new();
        let table = tables::read(pack, "tanks", &mut canonical, problems)?;
        Some(Self { table, canonical })
    }

    pub fn canonical(&self) -> BTreeMap<String, String> {
        self.canonical.clone()
    }

    /// The table as shipped. Online play uses no other, since its numbers are the protocol's.
    pub fn built_in() -> &'static std::sync::Arc<Self> {
        static DATA: std::sync::LazyLock<std::sync::Arc<TanksData>> =
            std::sync::LazyLock::new(|| {
                let load = |problems: &mut Problems| {
                    TanksData::load(&Pack::built_in(), &Choice::default(), problems)
                };
                Problems::gather(load).expect("the built-in table is valid").0.into()
            });
        &DATA
    }
}
