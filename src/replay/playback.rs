//! Feeds a replay's inputs to a run, and checks that the run matches the recording.

use super::file::RunResult;
use super::input_log::Cursor;
use super::run::CHECKPOINT_TICKS;
use super::{Replay, Run};
use crate::base::{Input, Ticks};
use crate::content::Problem;

impl Replay {
    /// Plays the whole run. `inspect` sees it before the first tick and after each, and can stop it.
    pub(crate) fn play<E: From<Problem>>(
        &self,
        mut inspect: impl FnMut(&Run) -> Result<(), E>,
    ) -> Result<Run, E> {
        let (mut playback, mut run) = Playback::start(self.clone());
        inspect(&run)?;
        while let Some(input) = playback.next_input(&run)? {
            run.step(input);
            inspect(&run)?;
        }
        Ok(run)
    }
}

/// How far playback has got.
#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    cursor: Cursor,
    ticks_played: Ticks,
}

pub(crate) struct Playback {
    replay: Replay,
    pub(super) position: Position,
}

impl Playback {
    /// Also returns a new run to play the inputs on.
    pub fn start(replay: Replay) -> (Self, Run) {
        let run = Run::begin(replay.content.clone(), replay.setup.clone());
        (Self { replay, position: Position::default() }, run)
    }

    pub fn length(&self) -> Ticks {
        self.replay.result.ticks
    }

    /// Returns the next input, or `None` at the end. It is an error if the run differs from the
    /// recording.
    pub fn next_input(&mut self, run: &Run) -> Result<Option<Input>, Problem> {
        let replay = &self.replay;
        let differs = |what: String| {
            let cause = "the file was edited, or made by a game with other rules";
            Err(Problem::in_file(&replay.name, format!("{what}; {cause}")))
        };
        let (ticks, count) = (run.ticks(), run.checkpoints.len());
        if ticks != self.position.ticks_played {
            return differs(format!("the run is over at tick {ticks}, but its inputs go on"));
        }
        let recorded = count.checked_sub(1).and_then(|last| replay.checkpoints.get(last));
        if run.checkpoints.last() != recorded {
            let tick = count as Ticks * CHECKPOINT_TICKS;
            return differs(format!("checkpoint {count}, at tick {tick}, differs"));
        }
        let input = replay.inputs.read(&mut self.position.cursor);
        if input.is_some() {
            self.position.ticks_played += 1;
        } else if RunResult::of(run) != replay.result || count != replay.checkpoints.len() {
            return differs(format!("the result, at tick {ticks}, differs"));
        }
        Ok(input)
    }
}
