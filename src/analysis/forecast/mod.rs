//! How hard each wave of a file is, judged by how the bot fares over many seeds.

mod chart;
mod spike;
mod trial;

use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use serde::Serialize;

use self::spike::Spike;
use self::trial::{Ending, Visit};
use crate::base::{Difficulty, Setup, TICKS_PER_SECOND};
use crate::content::tables::Bestiary;
use crate::content::{Content, Maps, Quest, Wave, WaveKind};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Sampling {
    pub runs: u32,
    /// The first run's. Each later run takes the next.
    pub seed: u64,
    pub difficulty: Difficulty,
}

#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Forecast {
    #[serde(flatten)]
    sampling: Sampling,
    waves: Vec<Outlook>,
    spikes: Vec<Spike>,
}

/// How one line of the file went. A mean of no runs is `None`.
#[derive(Debug, PartialEq, Serialize)]
struct Outlook {
    wave: u32,
    r#type: char,
    /// As the file spells them, like `gel:3`.
    enemies: Vec<String>,
    reached: u32,
    cleared: u32,
    stalled: u32,
    /// Of all the runs.
    clear_share: f64,
    /// The mean of the runs that cleared it.
    seconds: Option<f64>,
    /// In half-hearts: the mean of the runs that reached it.
    damage: Option<f64>,
    /// In hand as it begins: the mean of the runs that reached it.
    rupees: Option<f64>,
}

/// Sums of whole numbers, so that the order in which runs end cannot change a forecast.
#[derive(Clone, Copy, Default)]
struct Tally {
    reached: u32,
    cleared: u32,
    stalled: u32,
    ticks: u64,
    damage: u64,
    rupees: u64,
}

impl Tally {
    fn add(&mut self, visit: Visit) {
        self.reached += 1;
        self.damage += u64::from(visit.damage);
        self.rupees += u64::from(visit.rupees);
        match visit.ending {
            Ending::Cleared => {
                self.cleared += 1;
                self.ticks += u64::from(visit.ticks);
            }
            Ending::Stalled => self.stalled += 1,
            Ending::Fell => {}
        }
    }
}

impl Forecast {
    /// Plays once through the file for each run, and calls `on_run` as each ends. Content that is
    /// not survival's has no waves to forecast.
    pub fn make(
        content: &Content,
        sampling: Sampling,
        threads: usize,
        on_run: impl Fn(),
    ) -> Option<Self> {
        let Quest { tables, maps: Maps::Survival(arena) } = content.quest()? else { return None };
        let lines = arena.waves.all();
        let mut tallies = vec![Tally::default(); lines.len()];
        let begun = AtomicU32::new(0);
        let next_setup = || {
            let run = Some(begun.fetch_add(1, Ordering::Relaxed)).filter(|&n| n < sampling.runs)?;
            let seed = sampling.seed.wrapping_add(run.into());
            Some(Setup { seed, difficulty: sampling.difficulty, bot: true, ..Setup::default() })
        };
        thread::scope(|scope| {
            let (sender, finished) = std::sync::mpsc::channel();
            for sender in vec![sender; threads] {
                scope.spawn(move || {
                    std::iter::from_fn(next_setup)
                        .try_for_each(|setup| sender.send(trial::play(content, setup)))
                });
            }
            for visits in finished {
                tallies.iter_mut().zip(visits).for_each(|(tally, visit)| tally.add(visit));
                on_run();
            }
        });
        let outlook = |((wave, tally), number)| {
            Outlook::new(number, wave, tally, sampling.runs, &tables.enemies)
        };
        let waves: Vec<_> = lines.iter().zip(tallies).zip(1..).map(outlook).collect();
        Some(Self { sampling, spikes: spike::find(&waves, sampling.runs), waves })
    }
}

impl Outlook {
    fn new(number: u32, wave: &Wave, tally: Tally, runs: u32, bestiary: &Bestiary) -> Self {
        let Tally { reached, cleared, stalled, .. } = tally;
        let mean = |sum: u64, count: u32| (count > 0).then(|| sum as f64 / f64::from(count));
        let group = |&(kind, count): &_| format!("{}:{count}", bestiary.name(kind));
        Self {
            wave: number,
            r#type: wave.kind.letter(),
            enemies: wave.groups.iter().map(group).collect(),
            reached,
            cleared,
            stalled,
            clear_share: mean(cleared.into(), runs).unwrap_or(0.0),
            seconds: mean(tally.ticks, cleared).map(|ticks| ticks / f64::from(TICKS_PER_SECOND)),
            damage: mean(tally.damage, reached),
            rupees: mean(tally.rupees, reached),
        }
    }

    fn is_shop(&self) -> bool {
        self.r#type == WaveKind::Shop.letter()
    }

    fn hearts_lost(&self) -> f64 {
        self.damage.unwrap_or(0.0) / 2.0
    }

    /// The share of the runs that reached it in which the hero fell.
    fn deadliness(&self) -> f64 {
        f64::from(self.reached - self.cleared - self.stalled) / f64::from(self.reached.max(1))
    }
}

#[cfg(test)]
mod tests;
