//! The trait that every game's view implements.

use super::{Cue, Pen, Tune};
use crate::base::{Outcome, Simulation, Ticks, Unranked};

/// How a run ended, and how long ago.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RunEnd {
    pub outcome: Outcome,
    pub unranked: Option<Unranked>,
    pub age: Ticks,
}

impl RunEnd {
    /// How long the scene takes to fade. The results are shown after that.
    pub const FADE_TICKS: Ticks = 100;
}

/// Draws one run, and holds the animation state that is not part of the rules.
pub(crate) trait GameView {
    type Game: Simulation;

    fn new(game: &Self::Game) -> Self;

    /// Reacts to the tick that has just been played, and adds its sounds to `cues`.
    fn observe(&mut self, game: &Self::Game, cues: &mut Vec<Cue>);

    /// Advances animations, whether or not a tick was played.
    fn animate(&mut self, game: &Self::Game);

    fn draw(&self, game: &Self::Game, pen: &mut Pen<'_>);

    /// Draws the screen of a run that is over, without any menu.
    fn draw_run_end(&self, game: &Self::Game, run_end: RunEnd, pen: &mut Pen<'_>);

    fn tune(&self, game: &Self::Game) -> Option<Tune>;
}
