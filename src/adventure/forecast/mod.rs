//! Estimates how hard each wave of a file is, from the bot's results on many seeds.

mod bot_run;
mod chart;
mod spike;
mod summary;

use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use serde::Serialize;

use super::data::{AdventureData, EnemyTable, Maps, Wave, WaveKind};
use crate::base::{Difficulty, Setup, TICKS_PER_SECOND};
use spike::Spike;
use summary::{RunTotals, Summary};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct ForecastOptions {
    pub runs: u32,
    /// The seed of the first run. Each later run adds one.
    pub seed: u64,
    pub difficulty: Difficulty,
    /// `None` is the default kit.
    pub kit: Option<String>,
    /// The family whose relics the bot takes whenever it can.
    pub favour: Option<String>,
}

#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Forecast {
    #[serde(flatten)]
    options: ForecastOptions,
    waves: Vec<WaveForecast>,
    spikes: Vec<Spike>,
    summary: Summary,
}

/// The results of one wave over all runs. A mean is `None` if there is no run to take it from.
#[derive(Debug, PartialEq, Serialize)]
struct WaveForecast {
    wave: u32,
    r#type: char,
    /// As they are written in the file, like `gel:3`.
    enemies: Vec<String>,
    reached: u32,
    cleared: u32,
    stalled: u32,
    /// The share of all runs that cleared the wave.
    clear_share: f64,
    /// The mean of the runs that cleared it.
    seconds: Option<f64>,
    /// In half-hearts: the mean of the runs that reached it.
    damage: Option<f64>,
    /// At the start of the wave: the mean of the runs that reached it.
    rupees: Option<f64>,
}

/// Sums of whole numbers, so that the order in which runs end cannot change a forecast.
#[derive(Clone, Copy, Default)]
struct WaveTotals {
    reached: u32,
    cleared: u32,
    stalled: u32,
    /// In the runs that cleared it: from the arrival of the first enemy to the death of the last.
    ticks: u64,
    damage: u64,
    rupees: u64,
}

impl WaveTotals {
    fn add(&mut self, other: Self) {
        self.reached += other.reached;
        self.cleared += other.cleared;
        self.stalled += other.stalled;
        self.ticks += other.ticks;
        self.damage += other.damage;
        self.rupees += other.rupees;
    }
}

impl Forecast {
    /// Plays the wave file once for each run, and calls `on_run` after each. Returns `None` if the
    /// data is not for survival.
    pub fn make(
        data: &AdventureData,
        options: ForecastOptions,
        threads: usize,
        on_run: impl Fn(),
    ) -> Option<Self> {
        let AdventureData { tables, maps: Maps::Survival(arena) } = data else { return None };
        let lines = arena.waves.all();
        let mut all_totals = vec![WaveTotals::default(); lines.len()];
        let mut run_totals = RunTotals::default();
        let favour = &options.favour;
        let started = AtomicU32::new(0);
        let next_setup = || {
            let run = started.fetch_add(1, Ordering::Relaxed);
            let (seed, difficulty) = (options.seed.wrapping_add(run.into()), options.difficulty);
            let kit = options.kit.clone();
            (run < options.runs).then(|| Setup {
                seed,
                difficulty,
                kit,
                bot: true,
                ..Setup::default()
            })
        };
        thread::scope(|scope| {
            let (sender, finished) = std::sync::mpsc::channel();
            for sender in vec![sender; threads] {
                scope.spawn(move || {
                    while let Some(setup) = next_setup() {
                        let result = bot_run::play(data, &setup, favour.clone());
                        let Ok(()) = sender.send(result) else { return };
                    }
                });
            }
            for run in finished {
                run_totals.add(&run, lines);
                for (totals, result) in all_totals.iter_mut().zip(run.waves) {
                    totals.add(result);
                }
                on_run();
            }
        });
        let wave_forecast = |((wave, totals), number)| {
            WaveForecast::new(number, wave, totals, options.runs, &tables.enemies)
        };
        let waves: Vec<_> = lines.iter().zip(all_totals).zip(1..).map(wave_forecast).collect();
        let summary = run_totals.summary(lines, arena.waves.ends_with_boss(), tables);
        Some(Self { spikes: spike::find(&waves, options.runs), options, waves, summary })
    }
}

impl WaveForecast {
    fn new(number: u32, wave: &Wave, totals: WaveTotals, runs: u32, enemies: &EnemyTable) -> Self {
        let WaveTotals { reached, cleared, stalled, .. } = totals;
        let mean = |sum: u64, count: u32| (count > 0).then(|| sum as f64 / f64::from(count));
        let group = |&(kind, count): &_| format!("{}:{count}", enemies.name(kind));
        Self {
            wave: number,
            r#type: wave.kind.letter(),
            enemies: wave.groups.iter().map(group).collect(),
            reached,
            cleared,
            stalled,
            clear_share: mean(cleared.into(), runs).unwrap_or(0.0),
            seconds: mean(totals.ticks, cleared).map(|ticks| ticks / f64::from(TICKS_PER_SECOND)),
            damage: mean(totals.damage, reached),
            rupees: mean(totals.rupees, reached),
        }
    }

    fn is_shop(&self) -> bool {
        self.r#type == WaveKind::Shop.letter()
    }

    fn hearts_lost(&self) -> f64 {
        self.damage.unwrap_or(0.0) / 2.0
    }

    /// Of the runs that reached the wave, the share in which the hero died.
    fn death_rate(&self) -> f64 {
        f64::from(self.reached - self.cleared - self.stalled) / f64::from(self.reached.max(1))
    }
}

#[cfg(test)]
mod tests;
