//! Maze's worlds: its start screen, play, and Game Over.

mod game_over;
mod play;
mod start;

pub(in crate::worlds) use game_over::GameOver;
pub(in crate::worlds) use play::MazePlay;
pub(in crate::worlds) use start::MazeStart;

#[cfg(test)]
mod tests;
