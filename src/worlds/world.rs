//! The trait of a screen, and the changes that it can ask for in the stack of screens.

use super::Context;
use super::play::PausedWorld;
#[cfg(native)]
use super::{OnlineStatus, ScoreTable};
use crate::base::{Controls, WorldId};
use crate::render::{Pen, Tune};
use crate::replay::Run;

pub(super) enum Transition {
    Push(Box<dyn World>),
    /// Goes back to the world below. If there is none, the game quits.
    Pop,
    Replace(Box<dyn World>),
    /// Replaces the whole stack. The last world is on top.
    ReplaceAll(Vec<Box<dyn World>>),
    Quit,
}

impl Transition {
    pub fn push(world: impl World + 'static) -> Self {
        Self::Push(Box::new(world))
    }

    pub fn replace(world: impl World + 'static) -> Self {
        Self::Replace(Box::new(world))
    }
}

/// Where a world's controls are drawn on a screen of any size. It gets the mouse in the same pixels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placement {
    Full,
    /// With `Pen::inset`.
    Inset,
    /// With `Pen::docked`.
    Docked,
}

/// A screen. Only the world on top of the stack is updated and drawn.
pub(super) trait World {
    fn id(&self) -> WorldId;

    /// Handles the input of one tick.
    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition>;

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>);

    /// The music to play, or `None` for silence.
    fn tune(&self, ctx: &Context) -> Option<Tune> {
        if self.id().is_in_run() { ctx.session().tune() } else { Some(Tune::Title) }
    }

    /// Called when the world above this one has been popped.
    fn on_resume(&mut self, _: &mut Context) -> Option<Transition> {
        None
    }

    /// Called when the window has lost the focus.
    fn on_focus_lost(&mut self, ctx: &Context) -> Option<Transition> {
        self.id().is_play().then(|| Transition::push(PausedWorld::new(ctx)))
    }

    /// Called when a file that the game was loaded from has been saved.
    #[cfg(native)]
    fn on_files_changed(&mut self, _: &Context) {}

    /// Whether letter keys type text here, instead of doing what they are bound to.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether the agent quits when the quit key is pressed here.
    fn allows_quit_key(&self) -> bool {
        !self.is_typing()
    }

    fn placement(&self) -> Placement {
        Placement::Full
    }

    /// For a report: the table of scores that it shows.
    #[cfg(native)]
    fn score_table(&self, _: &Context) -> Option<ScoreTable> {
        None
    }

    /// For a report: the state of its round on a tank server.
    #[cfg(native)]
    fn online_status(&self) -> Option<OnlineStatus> {
        None
    }

    /// For a report: a run to describe in place of the player's own.
    fn reported_run(&self) -> Option<&Run> {
        None
    }
}
