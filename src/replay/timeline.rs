//! Plays a replay, and seeks in it both ways. A run cannot go backwards, so a seek starts from the
//! nearest earlier copy of the run, called a keyframe.

use super::marks::{MarkFinder, MarkKind};
use super::playback::{Playback, Position};
use super::run::EMPTY_TICK_COST;
use super::{Replay, Run};
use crate::base::{Input, Ticks};
use crate::content::Problems;

/// The work between two keyframes, until there are `MAX_KEYFRAMES`. They are spaced by work and not
/// by ticks, so that a seek into a crowd is as quick as any other.
const MIN_KEYFRAME_WORK: u64 = 4_000;
const MAX_KEYFRAMES: usize = 256;
/// How much of a seek one call does, in the units of `Simulation::work`. It takes a few milliseconds.
const SEEK_WORK: u64 = 300_000;
/// How much of the scan one call does.
const SCAN_WORK: u64 = 20_000;

/// It is public only so that a benchmark can measure it.
pub struct Timeline {
    playback: Playback,
    /// In order. The first is at tick 0, and the scan adds the rest.
    keyframes: Vec<(Run, Position)>,
    keyframe_work: u64,
    work_since_keyframe: u64,
    /// The run that a seek is advancing, and the tick that it should reach.
    seek: Option<(Run, Ticks)>,
    /// A second playback that runs ahead once, to make the keyframes and the marks.
    scan: Option<(Playback, Run)>,
    mark_finder: MarkFinder,
}

impl Timeline {
    /// Also returns the run at its first tick.
    pub fn new(replay: Replay) -> (Self, Run) {
        let (playback, run) = Playback::start(replay.clone());
        let keyframes = vec![(run.clone(), playback.position)];
        let (scan, mark_finder) = (Some(Playback::start(replay)), MarkFinder::default());
        let timeline = Self {
            playback,
            keyframes,
            keyframe_work: MIN_KEYFRAME_WORK,
            work_since_keyframe: 0,
            seek: None,
            scan,
            mark_finder,
        };
        (timeline, run)
    }

    /// Does a part of the scan, and returns whether any is left. If the replay does not match its
    /// recording, the scan stops there, and playback reports it.
    pub fn scan_ahead(&mut self) -> bool {
        let Some((mut playback, mut run)) = self.scan.take() else { return false };
        let mut work = 0;
        while work < SCAN_WORK {
            self.mark_finder.observe(&run);
            let Ok(Some(input)) = playback.next_input(&run) else { return false };
            run.step(input);
            let cost = EMPTY_TICK_COST + run.rules().work();
            work += cost;
            self.work_since_keyframe += cost;
            if self.work_since_keyframe >= self.keyframe_work {
                self.add_keyframe(&run, playback.position);
            }
        }
        self.scan = Some((playback, run));
        true
    }

    /// When there are too many, every second one is dropped, and later ones are twice as far apart.
    fn add_keyframe(&mut self, run: &Run, position: Position) {
        if self.keyframes.len() == MAX_KEYFRAMES {
            self.keyframes = std::mem::take(&mut self.keyframes).into_iter().step_by(2).collect();
            self.keyframe_work *= 2;
        }
        self.keyframes.push((run.clone(), position));
        self.work_since_keyframe = 0;
    }

    /// The marks that the scan has found so far, in order.
    pub(crate) fn marks(&self) -> &[(Ticks, MarkKind)] {
        &self.mark_finder.marks
    }

    pub(crate) fn length(&self) -> Ticks {
        self.playback.length()
    }

    /// Like `Playback::next_input`. `run` is the one from `new` or from the latest finished seek.
    pub(crate) fn next_input(&mut self, run: &Run) -> Result<Option<Input>, Problems> {
        Ok(self.playback.next_input(run)?)
    }

    /// Starts a seek, in place of any that is under way. `continue_seek` does the work.
    pub fn start_seek(&mut self, tick: Ticks) {
        let tick = tick.min(self.length());
        let index = self.keyframes.partition_point(|(run, _)| run.ticks() <= tick) - 1;
        let (run, position) = self.keyframes[index].clone();
        self.playback.position = position;
        self.seek = Some((run, tick));
    }

    /// The tick that a seek has reached, and the one that it is going to.
    pub fn seek_progress(&self) -> Option<(Ticks, Ticks)> {
        self.seek.as_ref().map(|(run, target)| (run.ticks(), *target))
    }

    /// Does a part of the seek, and returns the run once it is there.
    pub fn continue_seek(&mut self) -> Result<Option<Run>, Problems> {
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
    fn the_scan_marks_each_fight_and_leaves_a_keyframe_near_the_end() {
        let content = Content::load(&Pack::built_in(), Mode::Survival).unwrap();
        let mut run = Run::start(&content, Setup { invincible: true, ..Setup::default() }).unwrap();
        let (mut bot, mut expected) = (Bot::new(&run), Vec::new());
        while !run.adventure().has_boss() {
            let fight = run.report().fight;
            run.step(bot.input(&run));
            if run.report().fight != fight {
                expected.push((run.ticks(), MarkKind::Fight));
            }
        }
        expected.push((run.ticks(), MarkKind::Boss));
        let (mut timeline, _) = Timeline::new(run.replay());
        while timeline.scan_ahead() {}
        assert_eq!(timeline.marks(), expected);
        timeline.start_seek(run.ticks());
        let ticks_to_play = u64::from(run.ticks() - timeline.seek_progress().unwrap().0);
        assert!(ticks_to_play * EMPTY_TICK_COST < MIN_KEYFRAME_WORK);
        assert_eq!(timeline.continue_seek().unwrap().unwrap().report(), run.report());
    }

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
                // The first seek has no keyframes but the start, and the later ones do.
                timeline.scan_ahead();
                assert_eq!(run.report(), reports[tick.min(1300) as usize], "{mode} {tick}");
                if let Some(input) = timeline.next_input(&run).unwrap() {
                    run.step(input);
                    assert_eq!(run.report(), reports[tick as usize + 1], "{mode} {tick}");
                }
            }
        }
    }
}
