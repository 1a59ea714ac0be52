//! The dungeon, the dark and survival. They share one hero, one set of items and enemies, and one view.

pub(crate) mod bot;
pub(crate) mod data;
#[cfg(native)]
pub(crate) mod forecast;
pub(crate) mod rules;
#[cfg(native)]
pub(crate) mod solver;
pub(crate) mod view;
