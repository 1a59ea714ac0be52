//! The arcade games' pictures and sounds.

pub(crate) mod gauntlet;
pub(crate) mod maze;
pub(crate) mod tanks;

pub(crate) use gauntlet::GauntletShow;
pub(crate) use maze::MazeShow;
pub(crate) use tanks::TanksShow;
