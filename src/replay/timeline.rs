//! Plays a replay, and seeks in it both ways. A run cannot go backwards, so a seek starts from the
//! nearest earlier copy of the run, called a keyframe.

use super::playback::{Playback, Position};
use super::run::EMPTY_TICK_COST;
use super::{Replay, Run};
use crate::base::{Input, TICKS_PER_SECOND, Ticks};
use crate::content::Problem;

/// Keyframes are this close, unless a long replay would then have more than `MAX_KEYFRAMES`.
const MIN_KEYFRAME_TICKS: Ticks = 5 * TICKS_PER_SECOND;
const MAX_KEYFRAMES: Ticks = 64;
/// How much of a seek one call does, in the units of `Simulation::work`. It takes a few milliseconds.
const SEEK_WORK: u64 = 300_000;

pub(crate) struct Timeline {
    playback: Playback,
    /// Keyframe `n` is at tick `n * interval`. They are made as playback first reaches them.
    keyframes: Vec<(Run, Position)>,
    interval: Ticks,
    /// The run that a seek is advancing, and the tick that it should reach.
    seek: Option<(Run, Ticks)>,
}

impl Timeline {
    /// Also returns the run at its first tick.
    pub fn new(replay: Replay) -> (Self, Run) {
        let (playback, run) = Playback::start(replay);
        let interval = playback.length().div_ceil(MAX_KEYFRAMES).max(MIN_KEYFRAME_TICKS);
        let keyframes = vec![(run.clone(), playback.position)];
        (Self { playback, keyframes, interval, seek: None }, run)
    }

    pub fn length(&self) -> Ticks {
        self.playback.length()
    }

    /// Like `Playback::next_input`. `run` is the one from `new` or from the latest finished seek.
    pub fn next_input(&mut self, run: &Run) -> Result<Option<Input>, Problem> {
        if run.ticks() == self.keyframes.len() as Ticks * self.interval {
            self.keyframes.push((run.clone(), self.playback.position));
        }
        self.playback.next_input(run)
    }

    /// Starts a seek, in place of any that is under way. `continue_seek` does the work.
    pub fn start_seek(&mut self, tick: Ticks) {
        let tick = tick.min(self.length());
        let index = ((tick / self.interval) as usize).min(self.keyframes.len() - 1);
        let (run, position) = self.keyframes[index].clone();
        self.playback.position = position;
        self.seek = Some((run, tick));
    }

    /// The tick that a seek has reached, and the one that it is going to.
    pub fn seek_progress(&self) -> Option<(Ticks, Ticks)> {
        self.seek.as_ref().map(|(run, target)| (run.ticks(), *target))
    }

    /// Does a part of the seek, and returns the run once it is there.
    pub fn continue_seek(&mut self) -> Result<Option<Run>, Problem> {
        let Some((mut run, target)) = self.seek.take() else { return Ok(None) };
        let mut work = 0;
        while run.ticks() < target {
            if work > SEEK_WORK {
                self.seek = Some((run, target));
                return Ok(None);
            }
            let Some(input) = self.next_input(&run)? else { break };
            run.step(input);
            work += EMPTY_TICK_COST + run.rules().work();
        }
        Ok(Some(run))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Mode, Rng, Setup};
    use crate::content::Pack;
    use crate::replay::{Bot, Content};

    #[test]
    fn any_seek_gives_the_run_as_it_was_at_that_tick_and_playback_goes_on_from_there() {
        for mode in [Mode::Survival, Mode::Tanks] {
            let content = Content::load(&Pack::built_in(), mode).unwrap();
            let mut run = Run::start(&content, Setup::default()).unwrap();
            let (mut bot, mut reports) = (Bot::new(&run), vec![run.report()]);
            for _ in 0..1300 {
                run.step(bot.input(&run));
                reports.push(run.report());
            }
            let (mut timeline, _) = Timeline::new(run.replay());
            let mut rng = Rng::new(1);
            let random = [(); 10].map(|()| rng.below(1300));
            for tick in [700, 0, 600, 599, 9999, 300].into_iter().chain(random) {
                timeline.start_seek(tick);
                let mut run = timeline.continue_seek().unwrap().unwrap();
                assert_eq!(run.report(), reports[tick.min(1300) as usize], "{mode} {tick}");
                if let Some(input) = timeline.next_input(&run).unwrap() {
                    run.step(input);
                    assert_eq!(run.report(), reports[tick as usize + 1], "{mode} {tick}");
                }
            }
        }
    }
}
