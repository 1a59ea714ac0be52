//! Gauntlet's worlds: play, and then the credits or the failure screen.

mod ending;

use super::joystick::Joystick;
use crate::base::{Input, Outcome};
use crate::view::Cue;
use crate::worlds::session::Session;
use crate::worlds::world::World;

const PLAY: Joystick = Joystick {
    read: |controls| {
        let (walk, aim) = controls.twin_stick();
        Input { walk, aim, ..Input::default() }
    },
    is_wary_of_quit: true,
};

pub(in crate::worlds) fn world_for(
    session: &Session,
    cues: &mut Vec<Cue>,
) -> Box<dyn World<Session>> {
    match session.run.outcome() {
        Outcome::Running => Box::new(PLAY),
        Outcome::Won | Outcome::Lost => Box::new(ending::Ending::new(&session.run, cues)),
    }
}

#[cfg(test)]
mod tests;
