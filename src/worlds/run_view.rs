//! The view of whichever game a run is of.

use crate::base::Ticks;
use crate::replay::{AnyGame, Run};
use crate::view::arcade::{GauntletShow, MazeShow, TanksShow};
use crate::view::{Cue, Finale, Pen, Presenter, Show, Tune};

/// Each variant holds a `Presenter`, whose methods these pass on to.
#[derive(strum::EnumTryAs)]
pub(crate) enum RunView {
    Adventure(Box<Show>),
    Gauntlet(Box<GauntletShow>),
    Maze(Box<MazeShow>),
    Tanks(Box<TanksShow>),
}

/// Evaluates `$body` with the view and the game as their own types.
macro_rules! with_game {
    ($self:expr, $run:expr, |$view:ident, $game:ident| $body:expr) => {
        match ($self, &$run.game) {
            (Self::Adventure($view), AnyGame::Adventure($game)) => $body,
            (Self::Gauntlet($view), AnyGame::Gauntlet($game)) => $body,
            (Self::Maze($view), AnyGame::Maze($game)) => $body,
            (Self::Tanks($view), AnyGame::Tanks($game)) => $body,
            (Self::Adventure(_) | Self::Gauntlet(_) | Self::Maze(_) | Self::Tanks(_), _) => {
                unreachable!("a view is used only with the run that it was made for")
            }
        }
    };
}

impl RunView {
    pub fn new(run: &Run) -> Self {
        match &run.game {
            AnyGame::Adventure(game) => Self::Adventure(Show::new(game).into()),
            AnyGame::Gauntlet(game) => Self::Gauntlet(GauntletShow::new(game).into()),
            AnyGame::Maze(game) => Self::Maze(MazeShow::new(game).into()),
            AnyGame::Tanks(game) => Self::Tanks(TanksShow::new(game).into()),
        }
    }

    pub fn observe(&mut self, run: &Run, cues: &mut Vec<Cue>) {
        with_game!(self, run, |view, game| view.observe(game, cues));
    }

    pub fn animate(&mut self, run: &Run) {
        with_game!(self, run, |view, game| view.animate(game));
    }

    pub fn draw(&self, run: &Run, pen: &mut Pen<'_>) {
        pen.is_unranked = run.unranked().is_some();
        with_game!(self, run, |view, game| view.draw(game, pen));
    }

    /// `age` is how long the run has been over.
    pub fn draw_finale(&self, run: &Run, age: Ticks, pen: &mut Pen<'_>) {
        pen.is_unranked = run.unranked().is_some();
        let finale = Finale { outcome: run.outcome(), unranked: run.unranked(), age };
        with_game!(self, run, |view, game| view.draw_finale(game, finale, pen));
    }

    pub fn tune(&self, run: &Run) -> Option<Tune> {
        with_game!(self, run, |view, game| view.tune(game))
    }
}
