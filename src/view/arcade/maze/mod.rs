//! Placeholder.
use crate::arcade::Maze;
use crate::view::{Cue, Finale, Pen, Presenter, Tune};
pub(crate) struct MazeShow;
impl Presenter for MazeShow {
    type Game = Maze;
    fn new(_: &Maze) -> Self {
        Self
    }
    fn observe(&mut self, _: &Maze, _: &mut Vec<Cue>) {}
    fn animate(&mut self, _: &Maze) {}
    fn mark_unranked(&mut self) {}
    fn draw(&self, _: &Maze, _: &mut Pen<'_>) {}
    fn draw_finale(&self, _: &Maze, _: Finale, _: &mut Pen<'_>) {}
    fn tune(&self, _: &Maze) -> Option<Tune> {
        None
    }
}
