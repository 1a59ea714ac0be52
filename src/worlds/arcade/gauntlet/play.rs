//! The world in which Gauntlet is played.

use crate::base::{Action, Controls, Input, Outcome};
use crate::replay::Report;
use crate::view::{Cue, Pen, Tune};
use crate::worlds::session::Session;
use crate::worlds::world::{Transition, World};

pub(super) struct Play;

impl World<Session> for Play {
    fn name(&self, session: &Session) -> &'static str {
        Report::world_of(&session.run)
    }

    fn update(
        &mut self,
        session: &mut Session,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        if controls.did(Action::Pause) {
            Cue::Pause.play(cues);
            return Some(Transition::PauseMenu);
        }
        if controls.did(Action::Reset) && session.confirm_reset(cues) {
            return Some(Transition::Restart);
        }
        let (walk, aim) = controls.twin_stick();
        session.play(Input { walk, aim, ..Input::default() }, cues);
        (session.run.outcome() != Outcome::Running).then_some(Transition::Resume)
    }

    fn draw(&self, session: &Session, pen: &mut Pen<'_>) {
        session.draw(pen);
    }

    fn tune(&self, session: &Session) -> Option<Tune> {
        session.tune()
    }

    /// Its key lies between two of those that shoot.
    fn heeds_quit(&self) -> bool {
        false
    }

    fn blur(&mut self) -> Option<Transition> {
        Some(Transition::PauseMenu)
    }
}
