//! The three arcade games. Each has its data, rules, view and bot. The rules use only integers.

pub(crate) mod gauntlet;
pub(crate) mod maze;
pub(crate) mod tanks;
