//! Finds difficulty spikes: fights that are much harder than those just before them.

use serde::Serialize;

use super::WaveForecast;

/// A fight is compared with the worst of this many before it.
const LOOK_BACK: usize = 3;
/// A wave that fewer runs reached is ignored, because its results are mostly luck.
const MIN_RUNS: u32 = 5;
/// A fight is a spike if its death rate rises this much, or its damage passes both other limits.
const DEATH_RATE_RISE: f64 = 0.25;
const DAMAGE_FACTOR: f64 = 2.0;
const DAMAGE_RISE_HEARTS: f64 = 1.5;

#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Spike {
    pub wave: u32,
    pub reason: String,
}

pub(super) fn find(waves: &[WaveForecast], runs: u32) -> Vec<Spike> {
    let has_enough_runs =
        |wave: &&WaveForecast| !wave.is_shop() && wave.reached >= MIN_RUNS.min(runs);
    let fights: Vec<_> = waves.iter().filter(has_enough_runs).collect();
    let spikes = fights.iter().enumerate().filter_map(|(index, fight)| {
        let before = &fights[index.saturating_sub(LOOK_BACK)..index];
        Some(Spike { wave: fight.wave, reason: reason(fight, before)? })
    });
    spikes.collect()
}

fn reason(fight: &WaveForecast, before: &[&WaveForecast]) -> Option<String> {
    let worst =
        |measure: fn(&WaveForecast) -> f64| before.iter().map(|w| measure(w)).reduce(f64::max);
    let (death_rate, hearts) = (fight.death_rate(), fight.hearts_lost());
    let previous = worst(WaveForecast::death_rate);
    if death_rate >= previous.unwrap_or(0.0) + DEATH_RATE_RISE {
        let percent = 100.0 * death_rate;
        let mut reason = format!("it ends {percent:.0}% of the runs that reach it");
        if let Some(previous) = previous {
            reason += &format!(", against at most {:.0}% just before", 100.0 * previous);
        }
        return Some(reason);
    }
    let previous = worst(WaveForecast::hearts_lost)?;
    (hearts >= (previous * DAMAGE_FACTOR).max(previous + DAMAGE_RISE_HEARTS))
        .then(|| format!("it costs {hearts:.1} hearts, against at most {previous:.1} just before"))
}
