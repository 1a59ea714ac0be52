//! The dungeon, the dark, survival and the Depths. They share one hero, one set of items and enemies, and one view.

pub(crate) mod bot;
pub(crate) mod data;
pub(crate) mod forecast;
pub(crate) mod rules;
pub(crate) mod solver;
pub(crate) mod view;
