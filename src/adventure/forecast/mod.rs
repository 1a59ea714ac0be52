//! Estimates how hard each wave of a file is, from the bot's results on many seeds.

mod bot_run;
#[cfg(native)]
mod chart;
mod spike;
mod summary;

use std::sync::Arc;

use serde::Serialize;

use super::data::{AdventureData, Arena, Maps, Wave, WaveKind};
use crate::base::{Difficulty, Item, Setup, TICKS_PER_SECOND};
use bot_run::RunResult;
use spike::Spike;
use summary::{RunTotals, Summary};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct ForecastOptions {
    pub runs: u32,
    /// The seed of the first run. Each later run adds one.
    pub seed: u64,
    pub difficulty: Difficulty,
    /// `None` is the default kit.
    pub kit: Option<String>,
    /// The family whose relics the bot takes whenever it can.
    pub favour: Option<String>,
    /// The line that each run starts at, from 1.
    pub wave: Option<u32>,
    /// The items that each run starts with.
    pub give: Vec<Item>,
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
    name: Option<String>,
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

/// Plays the bot's runs one at a time, and adds up their results.
pub(crate) struct Forecaster {
    data: AdventureData,
    arena: Arc<Arena>,
    options: ForecastOptions,
    /// For each line from the first that is played.
    wave_totals: Vec<WaveTotals>,
    run_totals: RunTotals,
    runs_done: u32,
}

impl Forecaster {
    /// Returns `None` if the data is not for survival, or its file has no such first wave.
    pub fn new(data: &AdventureData, options: ForecastOptions) -> Option<Self> {
        let Maps::Survival(arena) = &data.maps else { return None };
        let lines =
            arena.waves.all().len().checked_sub(options.first_index()).filter(|&it| it > 0)?;
        let (wave_totals, run_totals) = (vec![WaveTotals::default(); lines], RunTotals::default());
        Some(Self {
            data: data.clone(),
            arena: arena.clone(),
            options,
            wave_totals,
            run_totals,
            runs_done: 0,
        })
    }

    /// Plays one more run. Returns false if there was none left to play.
    #[cfg(web)]
    pub fn play_next(&mut self) -> bool {
        let Some(setup) = self.options.setup_of(self.runs_done) else { return false };
        self.add(&bot_run::play(&self.data, &setup, self.options.favour.clone()));
        true
    }

    /// Plays every run, and calls `on_run` after each.
    #[cfg(native)]
    pub fn play_all(&mut self, threads: usize, on_run: impl Fn()) {
        use std::sync::atomic::{AtomicU32, Ordering};

        let (data, options, started) =
            (&self.data.clone(), &self.options.clone(), &AtomicU32::new(0));
        std::thread::scope(|scope| {
            let (sender, finished) = std::sync::mpsc::channel();
            for sender in vec![sender; threads] {
                scope.spawn(move || {
                    while let Some(setup) =
                        options.setup_of(started.fetch_add(1, Ordering::Relaxed))
                    {
                        let result = bot_run::play(data, &setup, options.favour.clone());
                        let Ok(()) = sender.send(result) else { return };
                    }
                });
            }
            for run in finished {
                self.add(&run);
                on_run();
            }
        });
    }

    fn add(&mut self, run: &RunResult) {
        self.runs_done += 1;
        self.run_totals.add(run, &self.arena.waves.all()[self.options.first_index()..]);
        for (totals, &result) in self.wave_totals.iter_mut().zip(&run.waves) {
            totals.add(result);
        }
    }

    /// The forecast from the runs that have been played so far.
    pub fn forecast(&self) -> Forecast {
        let (file, first, runs) = (&self.arena.waves, self.options.first_index(), self.runs_done);
        let mut waves = Vec::new();
        for (index, &totals) in (first..).zip(&self.wave_totals) {
            let wave = &file.all()[index];
            let enemies = wave.groups().map(|group| file.group_text(group)).collect();
            waves.push(WaveForecast::new(index as u32 + 1, wave, enemies, totals, runs));
        }
        let summary = self.run_totals.summary(file, first, &self.data.tables);
        let options = ForecastOptions { runs, ..self.options.clone() };
        Forecast { spikes: spike::find(&waves, runs), options, waves, summary }
    }
}

impl ForecastOptions {
    fn first_index(&self) -> usize {
        self.wave.unwrap_or(1).saturating_sub(1) as usize
    }

    /// Returns `None` after the last run.
    fn setup_of(&self, run: u32) -> Option<Setup> {
        let Self { seed, difficulty, kit, wave, give, .. } = self.clone();
        let seed = seed.wrapping_add(run.into());
        (run < self.runs).then(|| Setup {
            seed,
            difficulty,
            kit,
            wave,
            give,
            bot: true,
            ..Setup::default()
        })
    }
}

impl WaveForecast {
    fn new(number: u32, wave: &Wave, enemies: Vec<String>, totals: WaveTotals, runs: u32) -> Self {
        let WaveTotals { reached, cleared, stalled, .. } = totals;
        let mean = |sum: u64, count: u32| (count > 0).then(|| sum as f64 / f64::from(count));
        Self {
            wave: number,
            r#type: wave.kind.letter(),
            name: wave.name.clone(),
            enemies,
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
