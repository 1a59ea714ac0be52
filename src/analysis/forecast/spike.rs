//! Fights that are much harder than those just before them.

use serde::Serialize;

use super::Outlook;

/// A fight is compared with the worst of this many before it.
const LOOK_BACK: usize = 3;
/// Fewer runs than this in a wave say more about luck than about the wave.
const FEWEST_RUNS: u32 = 5;
const DEADLIER_BY: f64 = 0.25;
const COSTLIER_TIMES: f64 = 2.0;
const COSTLIER_BY_HEARTS: f64 = 1.5;

#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Spike {
    pub wave: u32,
    pub reason: String,
}

pub(super) fn find(waves: &[Outlook], runs: u32) -> Vec<Spike> {
    let is_telling = |wave: &&Outlook| !wave.is_shop() && wave.reached >= FEWEST_RUNS.min(runs);
    let fights: Vec<_> = waves.iter().filter(is_telling).collect();
    let spikes = fights.iter().enumerate().filter_map(|(index, fight)| {
        let before = &fights[index.saturating_sub(LOOK_BACK)..index];
        Some(Spike { wave: fight.wave, reason: reason(fight, before)? })
    });
    spikes.collect()
}

fn reason(fight: &Outlook, before: &[&Outlook]) -> Option<String> {
    let worst = |measure: fn(&Outlook) -> f64| before.iter().map(|w| measure(w)).reduce(f64::max);
    let (deadliness, hearts) = (fight.deadliness(), fight.hearts_lost());
    let usual = worst(Outlook::deadliness);
    if deadliness >= usual.unwrap_or(0.0) + DEADLIER_BY {
        let against = |usual| format!(", against at most {:.0}% just before", 100.0 * usual);
        let against = usual.map_or(String::new(), against);
        return Some(format!(
            "it ends {:.0}% of the runs that reach it{against}",
            100.0 * deadliness
        ));
    }
    let usual = worst(Outlook::hearts_lost)?;
    (hearts >= (usual * COSTLIER_TIMES).max(usual + COSTLIER_BY_HEARTS))
        .then(|| format!("it costs {hearts:.1} hearts, against at most {usual:.1} just before"))
}
