//! Maze: eat every pellet before the ghosts take every life.

pub(crate) mod bot;
pub(crate) mod data;
pub(crate) mod rules;
pub(crate) mod view;
