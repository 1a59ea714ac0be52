//! A run in progress, which records itself as it goes.

use super::hash::StateHash;
use super::tape::Tape;
use super::{Replay, Report};
use crate::base::{Input, MOST_HEARTS, Setup, TICKS_PER_SECOND, Ticks};
use crate::content::{Content, Maps, Problem, Problems, suggest};
use crate::sim::{Game, Outcome};

pub(super) const CHECKPOINT_TICKS: Ticks = 10 * TICKS_PER_SECOND;

/// A game being played: content, a setup, and one input for each tick so far.
#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) game: Game,
    pub(crate) content: Content,
    pub(crate) setup: Setup,
    tape: Tape,
    checkpoints: Vec<StateHash>,
}

impl Run {
    /// Begins a run, unless the setup asks for a start that the content does not have.
    pub fn start(content: &Content, setup: Setup) -> Result<Self, Problems> {
        check(content, &setup)?;
        Ok(Self::begin(content.clone(), setup))
    }

    /// For a setup that is known to suit the content.
    pub(crate) fn begin(content: Content, setup: Setup) -> Self {
        let game = Game::new(&content, &setup);
        Self { game, content, setup, tape: Tape::default(), checkpoints: Vec::new() }
    }

    /// Plays one tick. A run that is over ignores it.
    pub fn step(&mut self, input: Input) {
        if self.game.step(input) {
            self.tape.push(input);
            if self.game.ticks.is_multiple_of(CHECKPOINT_TICKS) {
                self.checkpoints.push(StateHash::of(&self.game));
            }
        }
    }

    /// How the run stands.
    pub fn outcome(&self) -> Outcome {
        self.game.outcome()
    }

    /// What a player could see of the run now.
    pub fn report(&self) -> Report {
        Report::of(&self.game)
    }

    /// The run so far, as something that can be stored and played again.
    pub fn replay(&self) -> Replay {
        Replay::new(self, self.tape.clone(), self.checkpoints.clone())
    }

    pub(super) fn checkpoints(&self) -> &[StateHash] {
        &self.checkpoints
    }
}

pub(super) fn check(content: &Content, setup: &Setup) -> Result<(), Problem> {
    if setup.hearts.is_some_and(|hearts| !(1..=MOST_HEARTS).contains(&hearts)) {
        return Err(Problem::in_file("hearts", format!("choose from 1 to {MOST_HEARTS}")));
    }
    match (&content.maps, setup.room, setup.wave) {
        (Maps::Dungeon(map), Some(room), _) if !map.rooms.contains_key(&room) => {
            let rooms: Vec<_> = map.rooms.keys().map(ToString::to_string).collect();
            let cure = suggest(&room.to_string(), "a room", rooms.iter().map(String::as_str));
            Err(Problem::in_file("maps/dungeon", format!("there is no such room. {cure}")))
        }
        (Maps::Survival(_), _, Some(0)) => Err(Problem::in_file("wave", "waves count from 1")),
        _ => Ok(()),
    }
}
