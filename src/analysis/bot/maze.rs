//! Placeholder.
use crate::base::{Dice, Input};
#[derive(Debug, Default)]
pub(super) struct MazeBot {}
impl MazeBot {
    pub fn input(&mut self, _: &crate::arcade::Maze, _: &mut Dice) -> Input {
        Input::default()
    }
}
