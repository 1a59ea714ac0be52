//! Feeds a replay's inputs to a run, and holds the run to what was recorded.

use super::file::Ending;
use super::input_log::Head;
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
        let mut playback = Playback::new(self.clone());
        let mut run = playback.start();
        loop {
            inspect(&run)?;
            match playback.next_input(&run)? {
                Some(input) => run.step(input),
                None => return Ok(run),
            }
        }
    }
}

#[derive(Debug)]
pub(crate) struct Playback {
    replay: Replay,
    head: Head,
    fed: Ticks,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self { replay, head: Head::default(), fed: 0 }
    }

    /// Winds back to the first tick, and gives the run to feed.
    pub fn start(&mut self) -> Run {
        (self.head, self.fed) = (Head::default(), 0);
        Run::begin(self.replay.content.clone(), self.replay.setup.clone())
    }

    pub fn length(&self) -> Ticks {
        self.replay.ending.ticks
    }

    /// The next input, none at the end, or the first way in which the run has gone astray.
    pub fn next_input(&mut self, run: &Run) -> Result<Option<Input>, Problem> {
        let differs = |what: String| {
            let cause = "the file was edited, or made by a game with other rules";
            Err(Problem::in_file(&self.replay.name, format!("{what}; {cause}")))
        };
        let (ticks, passed) = (run.ticks(), run.checkpoints().len());
        if ticks != self.fed {
            return differs(format!("the run is over at tick {ticks}, but its inputs go on"));
        }
        let recorded = passed.checked_sub(1).and_then(|last| self.replay.checkpoints.get(last));
        if run.checkpoints().last() != recorded {
            let tick = passed as Ticks * CHECKPOINT_TICKS;
            return differs(format!("checkpoint {passed}, at tick {tick}, differs"));
        }
        let input = self.replay.inputs.read(&mut self.head);
        if input.is_some() {
            self.fed += 1;
        } else if Ending::of(run) != self.replay.ending || passed != self.replay.checkpoints.len() {
            return differs(format!("the result, at tick {ticks}, differs"));
        }
        Ok(input)
    }
}
