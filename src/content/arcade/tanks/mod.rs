//! What Tanks reads from a pack: its one table.

mod table;

use std::sync::{Arc, LazyLock};

pub(crate) use table::{FoeKind, TankRules, TankScaling, TankTable};

use super::table_data::{Table, TableData};
use crate::content::Pack;

pub(crate) type TanksData = TableData<TankTable>;

impl Table for TankTable {
    const NAME: &str = "tanks";
}

impl TanksData {
    /// The table as shipped. Online play uses no other, since its numbers are the protocol's.
    pub fn built_in() -> &'static Arc<Self> {
        static DATA: LazyLock<Arc<TanksData>> = LazyLock::new(|| {
            TanksData::of(&Pack::built_in()).expect("the built-in table is valid").into()
        });
        &DATA
    }
}
