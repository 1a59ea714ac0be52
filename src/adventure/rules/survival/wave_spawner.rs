//! Spawns a wave's enemies: in the order written, on time, and away from the hero.

use crate::adventure::data::{Cell, KindId, Wave};
use crate::adventure::rules::{Rules, Scene};
use crate::base::{CellPos, Ticks};

/// Further enemies wait until some die.
const MAX_ALIVE: usize = 10_000;

#[derive(Clone, Debug)]
pub(crate) struct WaveSpawner {
    lap: u32,
    total: u64,
    spawned: u64,
    ticks: Ticks,
    /// The group being spawned, and how many of it have spawned.
    group: (usize, u64),
    /// The spawn points that can be used this tick.
    points: Vec<CellPos>,
}

impl WaveSpawner {
    pub(super) fn new(wave: &Wave, lap: u32) -> Self {
        let total = u64::from(wave.size()) * u64::from(lap);
        Self { lap, total, spawned: 0, ticks: 0, group: (0, 0), points: Vec::new() }
    }

    pub(super) fn unspawned(&self) -> u64 {
        self.total - self.spawned
    }

    pub(super) fn spawn_due(&mut self, wave: &Wave, scene: &mut Scene, rules: &Rules) {
        let table = &rules.tables.modes.survival;
        let window = u64::from(table.wave_out_ticks.get());
        let at_normal_rate = u64::from(self.ticks / Ticks::from(table.spawn_ticks.get())) + 1;
        self.ticks += 1;
        let to_finish_in_time = (u128::from(self.total) * u128::from(self.ticks)
            / u128::from(window))
        .min(self.total.into());
        let due = at_normal_rate.max(to_finish_in_time as u64).min(self.total) - self.spawned;
        let due = due.min(MAX_ALIVE.saturating_sub(scene.enemies.len()) as u64);
        if due == 0 {
            return;
        }
        self.find_points(scene, rules);
        for _ in 0..due {
            let pos = self.points[scene.rng.below(self.points.len() as u32) as usize];
            let kind = self.next_kind(wave);
            scene.spawn(rules, kind, pos);
        }
    }

    fn next_kind(&mut self, wave: &Wave) -> KindId {
        let (index, done) = self.group;
        let (kind, count) = wave.groups[index];
        let is_last = done + 1 == u64::from(count) * u64::from(self.lap);
        self.group = if is_last { (index + 1, 0) } else { (index, done + 1) };
        self.spawned += 1;
        kind
    }

    /// The spawn points that the hero could walk to and is not beside. If there are none, the
    /// farthest floor cell is used, so that standing on the spawn points cannot stall a wave.
    fn find_points(&mut self, scene: &mut Scene, rules: &Rules) {
        let clearance = rules.tables.modes.survival.spawn_clearance;
        let (hero, pos) = (scene.hero.centre(), scene.hero_cell());
        let reached = scene.flows.walk.update(&scene.stage, pos).reached();
        let is_clear = |pos: &&CellPos| !pos.centre().is_within(clearance, hero);
        let is_spawn = |pos: &&CellPos| scene.stage.cell(**pos) == Cell::Spawn;
        self.points.clear();
        self.points.extend(reached.iter().filter(is_spawn).filter(is_clear));
        if self.points.is_empty() {
            self.points.push(*reached.iter().rfind(is_clear).or(reached.last()).unwrap_or(&pos));
        }
    }
}
