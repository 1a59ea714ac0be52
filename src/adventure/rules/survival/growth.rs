//! How a run gets harder: more enemies on each lap and, with relics, stronger ones in each fight.

use crate::adventure::data::{KindId, Wave, WaveKind, Waves};
use crate::adventure::rules::Rules;
use crate::adventure::rules::enemies::Strength;

/// What a wave's counts are multiplied by on a lap.
pub(super) fn multiplier(wave: &Wave, lap: u32, waves: &Waves, rules: &Rules) -> u64 {
    let times = u64::from(lap);
    if lap == 1 || wave.kind == WaveKind::Boss || !waves.ends_with_boss() {
        return times;
    }
    // After a victory, no fight has less health in it than the last one before the boss.
    let is_plain = |wave: &&Wave| matches!(wave.kind, WaveKind::Fight | WaveKind::Party);
    let last = waves.all().iter().rfind(is_plain).unwrap_or(wave);
    let to_match = total_health(last, rules).div_ceil(total_health(wave, rules).max(1));
    times.max(to_match.saturating_mul(times - 1).min(u32::MAX.into()))
}

fn total_health(wave: &Wave, rules: &Rules) -> u64 {
    let health = |kind: KindId| rules.tables.enemies[kind].health.map_or(0, |health| health.get());
    wave.groups().map(|group| u64::from(health(group.kind)) * u64::from(group.count[1])).sum()
}

/// `fight` counts from 1.
pub(super) fn strength(fight: u32, waves: &Waves, rules: &Rules) -> Strength {
    let Some(run) = rules.relic_run() else { return Strength::default() };
    let growth = &run.growth;
    let after_first_lap = fight.saturating_sub(waves.fights_per_lap());
    let from_fights = (fight - 1).saturating_mul(growth.health_percent_per_fight.get().into());
    let from_laps =
        after_first_lap.saturating_mul(growth.lap_health_percent_per_fight.get().into());
    let extra_damage = (fight - after_first_lap).saturating_sub(1)
        / u32::from(growth.fights_per_damage.get())
        + after_first_lap.div_ceil(growth.lap_fights_per_damage.get().into());
    Strength {
        health_percent: from_fights.saturating_add(from_laps).saturating_add(100),
        boss_health_percent: from_laps.saturating_add(100),
        extra_damage: extra_damage.try_into().unwrap_or(u16::MAX),
    }
}
