//! Gauntlet's worlds: play, and then the credits or the failure screen.

mod ending;
mod play;

use crate::base::Outcome;
use crate::view::Cue;
use crate::worlds::session::Session;
use crate::worlds::world::World;

pub(in crate::worlds) fn world_for(
    session: &Session,
    cues: &mut Vec<Cue>,
) -> Box<dyn World<Session>> {
    match session.run.outcome() {
        Outcome::Running => Box::new(play::Play),
        Outcome::Won | Outcome::Lost => Box::new(ending::Ending::new(&session.run, cues)),
    }
}

#[cfg(test)]
mod tests;
