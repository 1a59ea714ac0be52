//! The view of whichever game a run is of.

use crate::adventure::view::AdventureView;
use crate::arcade::gauntlet::view::GauntletView;
use crate::arcade::maze::view::MazeView;
use crate::arcade::tanks::view::TanksView;
use crate::base::Ticks;
use crate::render::{Cue, GameView, Pen, RunEnd, Tune};
use crate::replay::{Game, Run};

/// Each variant holds a `GameView`, whose methods these pass on to.
#[derive(strum::EnumTryAs)]
pub(crate) enum RunView {
    Adventure(Box<AdventureView>),
    Gauntlet(Box<GauntletView>),
    Maze(Box<MazeView>),
    Tanks(Box<TanksView>),
}

/// Evaluates `$body` with the view and the game as their own types.
macro_rules! with_game {
    ($self:expr, $run:expr, |$view:ident, $game:ident| $body:expr) => {
        match ($self, &$run.game) {
            (Self::Adventure($view), Game::Adventure($game)) => $body,
            (Self::Gauntlet($view), Game::Gauntlet($game)) => $body,
            (Self::Maze($view), Game::Maze($game)) => $body,
            (Self::Tanks($view), Game::Tanks($game)) => $body,
            (Self::Adventure(_) | Self::Gauntlet(_) | Self::Maze(_) | Self::Tanks(_), _) => {
                unreachable!("a view is used only with the run that it was made for")
            }
        }
    };
}

impl RunView {
    pub fn new(run: &Run) -> Self {
        match &run.game {
            Game::Adventure(game) => Self::Adventure(AdventureView::new(game).into()),
            Game::Gauntlet(game) => Self::Gauntlet(GauntletView::new(game).into()),
            Game::Maze(game) => Self::Maze(MazeView::new(game).into()),
            Game::Tanks(game) => Self::Tanks(TanksView::new(game).into()),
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
    pub fn draw_run_end(&self, run: &Run, age: Ticks, pen: &mut Pen<'_>) {
        pen.is_unranked = run.unranked().is_some();
        let run_end = RunEnd { outcome: run.outcome(), unranked: run.unranked(), age };
        with_game!(self, run, |view, game| view.draw_run_end(game, run_end, pen));
    }

    pub fn tune(&self, run: &Run) -> Option<Tune> {
        with_game!(self, run, |view, game| view.tune(game))
    }
}
