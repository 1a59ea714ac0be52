//! The world in which an arcade game is played.

use crate::base::{Action, Controls, Input, Outcome};
use crate::replay::Report;
use crate::view::{Cue, Pen, Tune};
use crate::worlds::session::Session;
use crate::worlds::world::{Transition, World};

pub(in crate::worlds) struct Joystick {
    /// The game's own map from controls to an input.
    pub read: fn(&Controls) -> Input,
    /// Whether the key that quits is so near the game's own that a first press should only pause.
    pub is_wary_of_quit: bool,
}

impl World<Session> for Joystick {
    fn name(&self, session: &Session) -> &'static str {
        Report::world_of(&session.run)
    }

    fn update(
        &mut self,
        session: &mut Session,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        if controls.did(Action::Pause) || controls.did(Action::Quit) {
            Cue::Pause.play(cues);
            return Some(Transition::PauseMenu);
        }
        if controls.did(Action::Reset) && session.confirm_reset(cues) {
            return Some(Transition::Restart);
        }
        session.play((self.read)(controls), cues);
        (session.run.outcome() != Outcome::Running).then_some(Transition::Resume)
    }

    fn draw(&self, session: &Session, pen: &mut Pen<'_>) {
        session.draw(pen);
    }

    fn tune(&self, session: &Session) -> Option<Tune> {
        session.tune()
    }

    fn heeds_quit(&self) -> bool {
        !self.is_wary_of_quit
    }

    fn blur(&mut self) -> Option<Transition> {
        Some(Transition::PauseMenu)
    }
}
