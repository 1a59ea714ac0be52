//! Spawns a wave's enemies: in the order written, on time, and near the hero but not too near.

use strum::IntoEnumIterator;

use crate::adventure::data::{Cell, KindId};
use crate::adventure::rules::{Elite, Rules, Scene};
use crate::base::{CellPos, Rng, Ticks};

/// Further enemies wait until some die.
const MAX_ALIVE: usize = 10_000;

#[derive(Clone, Debug)]
pub(crate) struct WaveSpawner {
    groups: Vec<(KindId, u64)>,
    total: u64,
    spawned: u64,
    ticks: Ticks,
    /// The group being spawned, and how many of it have spawned.
    group: (usize, u64),
    /// The cells that can be used this tick.
    points: Vec<CellPos>,
    /// Decides which enemies are elites, if this fight has any.
    elite_rng: Option<Rng>,
}

impl WaveSpawner {
    pub(super) fn new(groups: Vec<(KindId, u64)>, elite_rng: Option<Rng>) -> Self {
        let total = groups.iter().map(|(_, count)| count).sum();
        Self { groups, total, spawned: 0, ticks: 0, group: (0, 0), points: Vec::new(), elite_rng }
    }

    pub(super) fn unspawned(&self) -> u64 {
        self.total - self.spawned
    }

    /// Whether all of the first group have spawned and died.
    pub(super) fn is_leader_dead(&self, scene: &Scene) -> bool {
        let leader = self.groups[0].0;
        self.group.0 > 0 && !scene.enemies.iter().any(|enemy| enemy.kind == leader)
    }

    /// `keeps_busy` spawns enemies early when few are alive.
    pub(super) fn spawn_due(&mut self, keeps_busy: bool, scene: &mut Scene, rules: &Rules) {
        let mut due = self.count_due(rules);
        if let Some(table) = rules.survival().filter(|_| keeps_busy) {
            let missing = usize::from(table.pace.min_alive).saturating_sub(scene.enemies.len());
            due = due.max(self.unspawned().min(missing as u64));
        }
        let due = due.min(MAX_ALIVE.saturating_sub(scene.enemies.len()) as u64);
        if due == 0 {
            return;
        }
        self.find_points(scene, rules);
        for _ in 0..due {
            let kind = self.next_kind();
            let pos = self.choose_point(kind, scene, rules);
            let enemy = scene.spawn(rules, kind, pos);
            if let (Some(rng), Some(run)) = (&mut self.elite_rng, rules.relic_run())
                && rng.one_in(run.elites.one_in.get().into())
                && !rules.tables.enemies[kind].is_boss()
            {
                enemy.elite = rng.pick(Elite::iter());
                enemy.scale_health(run.elites.health_percent.get().into());
            }
        }
    }

    /// Advances the clock, and returns how many should have spawned by now and have not.
    fn count_due(&mut self, rules: &Rules) -> u64 {
        let table = &rules.tables.modes.survival;
        let percent = rules.relic_run().map_or(100, |run| run.wave_out_percent.get());
        let window = (u128::from(table.wave_out_ticks.get()) * u128::from(percent) / 100).max(1);
        let at_normal_rate = u64::from(self.ticks / Ticks::from(table.spawn_ticks.get())) + 1;
        self.ticks += 1;
        let to_finish_in_time =
            (u128::from(self.total) * u128::from(self.ticks) / window).min(self.total.into());
        at_normal_rate.max(to_finish_in_time as u64).min(self.total).saturating_sub(self.spawned)
    }

    fn next_kind(&mut self) -> KindId {
        let (index, done) = self.group;
        let (kind, count) = self.groups[index];
        self.group = if done + 1 == count { (index + 1, 0) } else { (index, done + 1) };
        self.spawned += 1;
        kind
    }

    fn choose_point(&self, kind: KindId, scene: &mut Scene, rules: &Rules) -> CellPos {
        if rules.tables.enemies[kind].large && rules.survival().is_some() {
            let roomy = self.points.iter().filter(|&&pos| scene.stage.has_room_for_large(pos));
            if let Some(&pos) = scene.rng.pick(roomy) {
                return pos;
            }
        }
        self.points[scene.rng.below(self.points.len() as u32) as usize]
    }

    /// The cells on screen a short walk from the hero. In a crowd, or if there are none, the spawn
    /// points that the hero could walk to and is not beside. If there are none of those either, the
    /// farthest floor cell is used, so that standing on the spawn points cannot stall a wave.
    fn find_points(&mut self, scene: &mut Scene, rules: &Rules) {
        let clearance = rules.tables.modes.survival.spawn_clearance;
        let (hero, pos, screen) = (scene.hero.centre(), scene.hero_cell(), scene.viewport());
        let field = scene.flows.walk.update(&scene.stage, pos);
        let reached = field.reached();
        let is_clear = |pos: &&CellPos| !pos.centre().is_within(clearance, hero);
        self.points.clear();
        if let Some(table) = rules.survival()
            && scene.enemies.len() < table.pace.max_arriving_near.into()
        {
            let [min, max] = table.pace.arrival_steps.get().map(|steps| Some(u32::from(steps)));
            let near = reached.iter().take_while(|&&pos| field.steps_from(pos) <= max);
            let ring = near.filter(|&&pos| field.steps_from(pos) >= min);
            self.points.extend(ring.filter(|pos| screen.contains(pos.centre())).filter(is_clear));
        }
        if self.points.is_empty() {
            let is_spawn = |pos: &&CellPos| scene.stage.cell(**pos) == Cell::Spawn;
            self.points.extend(reached.iter().filter(is_spawn).filter(is_clear));
        }
        if self.points.is_empty() {
            self.points.push(*reached.iter().rfind(is_clear).or(reached.last()).unwrap_or(&pos));
        }
    }
}
