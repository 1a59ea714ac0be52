//! The measures of whole runs: wins, pace, economy and builds.

use std::collections::BTreeMap;

use serde::Serialize;

use super::bot_run::{RunResult, TICKS_PER_MINUTE};
use crate::adventure::data::{RelicId, Tables, Wave, WaveKind, Waves};
use crate::base::TICKS_PER_SECOND;

#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Summary {
    /// The share of runs that reach the victory. It is `None` if the file has none.
    pub win_share: Option<f64>,
    /// The median of the runs that won.
    pub victory_minutes: Option<f64>,
    pub median_fights: u64,
    pub longest_minutes: f64,
    /// Of the time in fights.
    pub no_enemy_share: f64,
    /// Of all the time.
    pub rupee_cap_share: f64,
    /// At the end of a run.
    pub median_keys: u64,
    pub bosses: Vec<BossFight>,
    /// Each relic that a winning build held, the most common first.
    pub winning_relics: Vec<RelicShare>,
}

/// The length of a boss fight, in the runs that won it.
#[derive(Debug, PartialEq, Serialize)]
pub(super) struct BossFight {
    pub wave: u32,
    pub boss: String,
    pub median_seconds: f64,
    /// The first and third quartiles.
    pub middle_half_seconds: [f64; 2],
}

#[derive(Debug, PartialEq, Serialize)]
pub(super) struct RelicShare {
    pub relic: String,
    pub share: f64,
}

/// How often each value came up.
#[derive(Default)]
struct Histogram(BTreeMap<u64, u64>);

impl Histogram {
    fn add(&mut self, value: impl Into<u64>) {
        *self.0.entry(value.into()).or_default() += 1;
    }

    fn count(&self) -> u64 {
        self.0.values().sum()
    }

    /// The lowest value that at least `percent` of the values do not exceed.
    fn percentile(&self, percent: u64) -> Option<u64> {
        let (needed, mut seen) = ((self.count() * percent).div_ceil(100), 0);
        for (&value, count) in &self.0 {
            seen += count;
            if seen >= needed {
                return Some(value);
            }
        }
        None
    }
}

/// Whole numbers only, so that the order in which runs end cannot change a summary.
#[derive(Default)]
pub(super) struct RunTotals {
    fights: Histogram,
    keys: Histogram,
    victory_ticks: Histogram,
    /// By the index of the wave.
    boss_ticks: BTreeMap<usize, Histogram>,
    winning_relics: BTreeMap<RelicId, u64>,
    longest_ticks: u64,
    ticks: u64,
    fight_ticks: u64,
    empty_ticks: u64,
    rupee_cap_ticks: u64,
}

impl RunTotals {
    pub fn add(&mut self, run: &RunResult, waves: &[Wave]) {
        self.fights.add(run.fights);
        self.keys.add(run.keys);
        self.longest_ticks = self.longest_ticks.max(run.ticks.into());
        self.ticks += u64::from(run.ticks);
        self.fight_ticks += u64::from(run.fight_ticks);
        self.empty_ticks += u64::from(run.empty_ticks);
        self.rupee_cap_ticks += u64::from(run.rupee_cap_ticks);
        for (index, (totals, wave)) in run.waves.iter().zip(waves).enumerate() {
            if wave.kind == WaveKind::Boss && totals.cleared > 0 {
                self.boss_ticks.entry(index).or_default().add(totals.ticks);
            }
        }
        if let Some((ticks, relics)) = &run.victory {
            self.victory_ticks.add(*ticks);
            for &relic in relics {
                *self.winning_relics.entry(relic).or_default() += 1;
            }
        }
    }

    /// `first` is the index of the first wave that was played.
    pub fn summary(&self, waves: &Waves, first: usize, tables: &Tables) -> Summary {
        let share = |part: u64, whole: u64| part as f64 / whole.max(1) as f64;
        let minutes = |ticks| share(ticks, TICKS_PER_MINUTE.into());
        let wins = self.victory_ticks.count();
        let mut bosses = Vec::new();
        for (&index, ticks) in &self.boss_ticks {
            let seconds =
                |percent| share(ticks.percentile(percent).unwrap_or(0), TICKS_PER_SECOND.into());
            bosses.push(BossFight {
                wave: (first + index) as u32 + 1,
                boss: waves.all()[first + index]
                    .groups()
                    .next()
                    .map_or("", |it| waves.enemies.name(it.kind))
                    .into(),
                median_seconds: seconds(50),
                middle_half_seconds: [seconds(25), seconds(75)],
            });
        }
        let mut winning_relics = Vec::new();
        for (&id, &count) in &self.winning_relics {
            let relic = tables.relics.name(id).into();
            winning_relics.push(RelicShare { relic, share: share(count, wins) });
        }
        winning_relics.sort_by(|a, b| b.share.total_cmp(&a.share));
        Summary {
            win_share: waves.has_victory().then(|| share(wins, self.fights.count())),
            victory_minutes: self.victory_ticks.percentile(50).map(minutes),
            median_fights: self.fights.percentile(50).unwrap_or(0),
            longest_minutes: minutes(self.longest_ticks),
            no_enemy_share: share(self.empty_ticks, self.fight_ticks),
            rupee_cap_share: share(self.rupee_cap_ticks, self.ticks),
            median_keys: self.keys.percentile(50).unwrap_or(0),
            bosses,
            winning_relics,
        }
    }
}
