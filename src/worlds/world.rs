//! What every world does, and the transitions that it can ask the agent for.

use crate::base::{Controls, Mode};
use crate::content::Address;
use crate::view::{Cue, Pen, Tune};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Transition {
    Title,
    Demo,
    ChooseWaves,
    /// A new run, on a wave file if one was chosen.
    Begin(Mode, Option<Address>),
    /// The present run again, from its start.
    Restart,
    /// Back to the run: playing it, or its ending if it is over.
    Resume,
    Inventory,
    PauseMenu,
    JumpMap,
    Quit,
}

/// A screen. `Subject` is what it works on: a `Session` during a run, and nothing before one.
pub(super) trait World<Subject> {
    /// What a report calls it.
    fn name(&self, subject: &Subject) -> &'static str;

    fn update(
        &mut self,
        subject: &mut Subject,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition>;

    fn draw(&self, subject: &Subject, pen: &mut Pen<'_>);

    fn tune(&self, subject: &Subject) -> Option<Tune>;

    /// The window has lost focus.
    fn blur(&mut self) -> Option<Transition> {
        None
    }
}
