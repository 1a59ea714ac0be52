//! Gauntlet: five rooms of enemies and a boss, on a board of characters.

pub(crate) mod bot;
pub(crate) mod data;
pub(crate) mod rules;
pub(crate) mod view;
