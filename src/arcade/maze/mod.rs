//! Maze: eat every pellet before the ghosts catch the player too often.

pub(crate) mod bot;
pub(crate) mod data;
pub(crate) mod rules;
pub(crate) mod view;
