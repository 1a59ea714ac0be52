//! Placeholder.
use crate::arcade::Gauntlet;
use crate::view::{Cue, Finale, Pen, Presenter, Tune};
pub(crate) struct GauntletShow;
impl Presenter for GauntletShow {
    type Game = Gauntlet;
    fn new(_: &Gauntlet) -> Self {
        Self
    }
    fn observe(&mut self, _: &Gauntlet, _: &mut Vec<Cue>) {}
    fn animate(&mut self, _: &Gauntlet) {}
    fn mark_unranked(&mut self) {}
    fn draw(&self, _: &Gauntlet, _: &mut Pen<'_>) {}
    fn draw_finale(&self, _: &Gauntlet, _: Finale, _: &mut Pen<'_>) {}
    fn tune(&self, _: &Gauntlet) -> Option<Tune> {
        None
    }
}
