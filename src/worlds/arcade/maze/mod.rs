//! Maze's worlds: its start screen, play, and Game Over.

mod game_over;
mod play;
mod start;

pub(in crate::worlds) use start::MazeStart;

use self::game_over::GameOver;
use self::play::MazePlay;
use crate::base::{Mode, Outcome};
use crate::view::Cue;
use crate::worlds::Player;
use crate::worlds::session::Session;
use crate::worlds::world::World;

pub(in crate::worlds) fn world_for(
    session: &Session,
    cues: &mut Vec<Cue>,
) -> Box<dyn World<Session>> {
    match session.run.outcome() {
        Outcome::Running => Box::new(MazePlay::default()),
        Outcome::Won | Outcome::Lost => Box::new(GameOver::new(session, cues)),
    }
}

/// Keeps a ranked maze's score once it is over. That is at once, and not after Game Over, so that
/// closing the game meanwhile loses nothing.
pub(in crate::worlds) fn keep_score(session: &mut Session, player: &mut Player) {
    let run = &session.run;
    let is_due = run.mode() == Mode::Maze && run.outcome() != Outcome::Running;
    if is_due && run.unranked().is_none() && session.kept.is_none() {
        session.kept = Some(player.keep_score(&run.report(), run.replay()));
    }
}

#[cfg(test)]
mod tests;
