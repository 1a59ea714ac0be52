//! Sends a wave's enemies in: in the order written, on time, and clear of the hero.

use crate::base::{Spot, Ticks};
use crate::content::Wave;
use crate::content::rooms::Cell;
use crate::content::tables::KindId;
use crate::sim::{Rules, Scene};

/// Any more wait their turn.
const MOST_ALIVE: usize = 10_000;

#[derive(Clone, Debug)]
pub(crate) struct Muster {
    lap: u32,
    total: u64,
    sent: u64,
    ticks: Ticks,
    /// The group being sent, and how many of it have gone.
    group: (usize, u64),
    /// The spawn points that can be used this tick.
    points: Vec<Spot>,
}

impl Muster {
    pub(super) fn new(wave: &Wave, lap: u32) -> Self {
        let total = u64::from(wave.size()) * u64::from(lap);
        Self { lap, total, sent: 0, ticks: 0, group: (0, 0), points: Vec::new() }
    }

    pub(super) fn to_come(&self) -> u64 {
        self.total - self.sent
    }

    pub(super) fn send_in(&mut self, wave: &Wave, scene: &mut Scene, rules: &Rules) {
        let table = &rules.tables.modes.survival;
        let window = u64::from(table.wave_out_ticks.get());
        let steadily = u64::from(self.ticks / Ticks::from(table.spawn_ticks.get())) + 1;
        self.ticks += 1;
        let hurriedly = (u128::from(self.total) * u128::from(self.ticks) / u128::from(window))
            .min(self.total.into());
        let due = steadily.max(hurriedly as u64).min(self.total) - self.sent;
        let due = due.min(MOST_ALIVE.saturating_sub(scene.enemies.len()) as u64);
        if due == 0 {
            return;
        }
        self.find_points(scene, rules);
        for _ in 0..due {
            let spot = self.points[scene.dice.below(self.points.len() as u32) as usize];
            let kind = self.next_kind(wave);
            scene.spawn(rules, kind, spot);
        }
    }

    fn next_kind(&mut self, wave: &Wave) -> KindId {
        let (index, gone) = self.group;
        let (kind, count) = wave.groups[index];
        let is_last = gone + 1 == u64::from(count) * u64::from(self.lap);
        self.group = if is_last { (index + 1, 0) } else { (index, gone + 1) };
        self.sent += 1;
        kind
    }

    /// The spawn points that the hero could walk to and is not beside. If he is beside them all,
    /// the farthest floor does instead, so that standing on them cannot stall a wave.
    fn find_points(&mut self, scene: &mut Scene, rules: &Rules) {
        let clearance = rules.tables.modes.survival.spawn_clearance;
        let (hero, spot) = (scene.hero.centre(), scene.hero_spot());
        let reached = scene.walk_flow.lead_to(&scene.stage, spot).reached();
        let is_clear = |spot: &&Spot| !spot.centre().is_within(clearance, hero);
        let is_spawn = |spot: &&Spot| scene.stage.cell(**spot) == Cell::Spawn;
        self.points.clear();
        self.points.extend(reached.iter().filter(is_spawn).filter(is_clear));
        if self.points.is_empty() {
            self.points.push(*reached.iter().rfind(is_clear).or(reached.last()).unwrap_or(&spot));
        }
    }
}
