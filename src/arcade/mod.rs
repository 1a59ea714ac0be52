//! The rules of the three arcade games. Like those of `sim`, they use integers only.

pub(crate) mod gauntlet;
pub(crate) mod maze;
pub(crate) mod tanks;
