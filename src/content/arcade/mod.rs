//! The arcade games' tables and maps.

pub(crate) mod gauntlet;
pub(crate) mod maze;
mod table_data;
pub(crate) mod tanks;

pub(crate) use gauntlet::GauntletData;
pub(crate) use maze::MazeData;
pub(crate) use tanks::TanksData;
