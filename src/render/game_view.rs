//! What a game's view gives in order to be played, paused and watched.

use super::{Cue, Pen, Tune};
use crate::base::{Outcome, Simulation, Ticks, Unranked};

/// How a run ended, and how long ago.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finale {
    pub outcome: Outcome,
    pub unranked: Option<Unranked>,
    pub age: Ticks,
}

impl Finale {
    /// By now the scene has faded, and the results can be shown.
    pub const CURTAIN_TICKS: Ticks = 100;
}

/// The presentation of one run: whatever moves on screen that the rules know nothing of.
pub(crate) trait GameView {
    type Game: Simulation;

    fn new(game: &Self::Game) -> Self;

    /// Takes in the tick that has just been played.
    fn observe(&mut self, game: &Self::Game, cues: &mut Vec<Cue>);

    /// Moves the decoration on, whether or not a tick was played.
    fn animate(&mut self, game: &Self::Game);

    fn draw(&self, game: &Self::Game, pen: &mut Pen<'_>);

    /// The screen of a run that is over, without any menu.
    fn draw_finale(&self, game: &Self::Game, finale: Finale, pen: &mut Pen<'_>);

    fn tune(&self, game: &Self::Game) -> Option<Tune>;
}
