//! The world in which single player is played.

use crate::base::{Action, Controls, Input, Outcome};
use crate::replay::Report;
use crate::view::{Cue, Pen, Tune};
use crate::worlds::ending::Ending;
use crate::worlds::session::Session;
use crate::worlds::world::{Transition, World};

pub(in crate::worlds) fn world_for(
    session: &Session,
    cues: &mut Vec<Cue>,
) -> Box<dyn World<Session>> {
    match session.run.outcome() {
        Outcome::Running => Box::new(Solo),
        Outcome::Won | Outcome::Lost => Box::new(Ending::new(session, cues)),
    }
}

struct Solo;

impl World<Session> for Solo {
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
        let (walk, sword) = (controls.direction(), controls.holds(Action::Fire));
        session.play(Input { walk, sword, ..Input::default() }, cues);
        (session.run.outcome() != Outcome::Running).then_some(Transition::Resume)
    }

    fn draw(&self, session: &Session, pen: &mut Pen<'_>) {
        session.draw(pen);
    }

    fn tune(&self, session: &Session) -> Option<Tune> {
        session.tune()
    }

    fn blur(&mut self) -> Option<Transition> {
        Some(Transition::PauseMenu)
    }
}
