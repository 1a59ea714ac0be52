//! The arcade's menu, and the worlds of its games.

pub(super) mod gauntlet;
pub(super) mod maze;
mod menu;
mod playing;
#[cfg(native)]
pub(super) mod tanks;

pub(super) use menu::ArcadeMenu;
pub(super) use playing::ArcadeWorld;
#[cfg(native)]
pub(crate) use tanks::{OnlineSetup, OnlineStatus, TankController};
