//! The world in which single player is played.

use crate::base::{Action, Input, Outcome};
use crate::view::Cue;
use crate::worlds::arcade::joystick::Joystick;
use crate::worlds::ending::Ending;
use crate::worlds::session::Session;
use crate::worlds::world::World;

const PLAY: Joystick = Joystick {
    read: |controls| Input {
        walk: controls.direction(),
        sword: controls.holds(Action::Fire),
        ..Input::default()
    },
    is_wary_of_quit: false,
};

pub(in crate::worlds) fn world_for(
    session: &Session,
    cues: &mut Vec<Cue>,
) -> Box<dyn World<Session>> {
    match session.run.outcome() {
        Outcome::Running => Box::new(PLAY),
        Outcome::Won | Outcome::Lost => Box::new(Ending::new(session, cues)),
    }
}
