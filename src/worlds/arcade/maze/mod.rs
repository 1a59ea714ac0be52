//! Maze's worlds: its start menu, play, and game over.

mod menu;
mod playing;

pub(in crate::worlds) use menu::MazeMenu;
pub(in crate::worlds) use playing::{MazeGameOver, MazeWorld};

#[cfg(test)]
mod tests;
