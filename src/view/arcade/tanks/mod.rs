//! Placeholder.
use crate::arcade::Tanks;
use crate::view::{Cue, Finale, Pen, Presenter, Tune};
pub(crate) struct TanksShow;
impl Presenter for TanksShow {
    type Game = Tanks;
    fn new(_: &Tanks) -> Self {
        Self
    }
    fn observe(&mut self, _: &Tanks, _: &mut Vec<Cue>) {}
    fn animate(&mut self, _: &Tanks) {}
    fn mark_unranked(&mut self) {}
    fn draw(&self, _: &Tanks, _: &mut Pen<'_>) {}
    fn draw_finale(&self, _: &Tanks, _: Finale, _: &mut Pen<'_>) {}
    fn tune(&self, _: &Tanks) -> Option<Tune> {
        None
    }
}
