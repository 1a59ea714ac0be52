//! The arcade's menu, and the worlds of its games.

pub(super) mod gauntlet;
mod joystick;
pub(super) mod maze;
mod menu;
pub(super) mod tanks;

pub(super) use menu::ArcadeMenu;
