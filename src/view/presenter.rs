//! What a game's view gives in order to be played, paused and watched.

use super::arcade::{GauntletShow, MazeShow, TanksShow};
use super::{Cue, Pen, Show, Tune};
use crate::base::{Mode, Outcome, Ticks, Unranked};
use crate::replay::Run;
use crate::sim::Rulebook;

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
pub(crate) trait Presenter: Sized + 'static {
    type Game: Rulebook;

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

/// A presenter of any kind. It shows nothing of a run of another game.
pub(crate) trait Staging: std::any::Any {
    fn observe(&mut self, run: &Run, cues: &mut Vec<Cue>);
    fn animate(&mut self, run: &Run);
    fn draw(&self, run: &Run, pen: &mut Pen<'_>);
    fn draw_finale(&self, run: &Run, age: Ticks, pen: &mut Pen<'_>);
    fn tune(&self, run: &Run) -> Option<Tune>;
}

impl<P: Presenter> Staging for P {
    fn observe(&mut self, run: &Run, cues: &mut Vec<Cue>) {
        run.game().into_iter().for_each(|game| Presenter::observe(self, game, cues));
    }

    fn animate(&mut self, run: &Run) {
        run.game().into_iter().for_each(|game| Presenter::animate(self, game));
    }

    fn draw(&self, run: &Run, pen: &mut Pen<'_>) {
        let pen = &mut pen.showing(run);
        run.game().into_iter().for_each(|game| Presenter::draw(self, game, pen));
    }

    fn draw_finale(&self, run: &Run, age: Ticks, pen: &mut Pen<'_>) {
        let pen = &mut pen.showing(run);
        let finale = Finale { outcome: run.outcome(), unranked: run.unranked(), age };
        run.game().into_iter().for_each(|game| Presenter::draw_finale(self, game, finale, pen));
    }

    fn tune(&self, run: &Run) -> Option<Tune> {
        Presenter::tune(self, run.game()?)
    }
}

pub(crate) fn stage(run: &Run) -> Box<dyn Staging> {
    fn with<P: Presenter>(run: &Run) -> Box<dyn Staging> {
        Box::new(P::new(run.game().expect("each mode is staged by its own game's presenter")))
    }
    match run.mode() {
        Mode::Dungeon | Mode::Dark | Mode::Survival => with::<Show>(run),
        Mode::Gauntlet => with::<GauntletShow>(run),
        Mode::Maze => with::<MazeShow>(run),
        Mode::Tanks => with::<TanksShow>(run),
    }
}
