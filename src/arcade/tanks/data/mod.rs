//! Tanks' data, which is one table.

mod table;

#[cfg(native)]
use std::sync::{Arc, LazyLock};

#[cfg(native)]
use crate::content::Pack;
use crate::content::tables::{Table, TableData};
pub(crate) use table::{EnemyKind, TankRules, TankScaling, TankTable};

pub(crate) type TanksData = TableData<TankTable>;

impl Table for TankTable {
    const NAME: &str = "tanks";
}

impl TanksData {
    /// The built-in table. Online play always uses it, because the protocol fixes its numbers.
    #[cfg(native)]
    pub fn built_in() -> &'static Arc<Self> {
        static DATA: LazyLock<Arc<TanksData>> = LazyLock::new(|| {
            TanksData::of(&Pack::built_in()).expect("the built-in table is valid").into()
        });
        &DATA
    }
}
