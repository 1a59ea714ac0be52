//! Plays a wave's steps in the order written: it spawns groups on time, waits, and repeats groups.

use std::collections::VecDeque;

use strum::IntoEnumIterator;

use super::spawn_points::SpawnPoints;
use crate::adventure::data::{Group, Step, Wave, WaveKind};
use crate::adventure::rules::{Elite, Event, Rules, Scene};
use crate::base::{Rng, TICKS_PER_SECOND, Ticks};

/// Further enemies wait until some die.
const MAX_ALIVE: usize = 10_000;
/// A group skips its turn while this many of its repeats are alive.
const MAX_REPEATS_ALIVE: u64 = 4;
/// After this long, groups stop repeating and enemies stop healing, so that every wave can end.
const TIRING_TICKS: Ticks = 5 * 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug)]
enum Task {
    /// `left` of the group have still to spawn. The leaders are the boss of a boss wave.
    Spawn {
        group: Group,
        left: u64,
        is_leader: bool,
    },
    Repeat(Repeater),
    Wait(Ticks),
    WaitUntilClear,
    /// With the index of the step.
    Say(usize),
}

#[derive(Clone, Copy, Debug)]
struct Repeater {
    group: Group,
    count: u64,
    ticks_left: Ticks,
}

/// The clock for the groups between two waits. A group with an entrance is not paced: it comes at once.
#[derive(Clone, Copy, Debug, Default)]
struct Pace {
    total: u64,
    spawned: u64,
    ticks: Ticks,
}

#[derive(Clone, Debug)]
pub(crate) struct WaveSpawner {
    tasks: VecDeque<Task>,
    repeaters: Vec<Repeater>,
    unspawned: u64,
    pace: Pace,
    age: Ticks,
    is_boss_wave: bool,
    points: SpawnPoints,
    elite_rng: Rng,
    /// Whether any enemy may be an elite, besides those that the wave file names.
    has_chance_elites: bool,
}

impl WaveSpawner {
    /// `times` multiplies every count but the boss's. `rngs` are for the counts and the elites.
    pub(super) fn new(wave: &Wave, times: u64, rngs: [Rng; 2], has_chance_elites: bool) -> Self {
        let ([mut count_rng, elite_rng], is_boss_wave) = (rngs, wave.kind == WaveKind::Boss);
        let (mut tasks, mut unspawned) = (VecDeque::new(), 0);
        for (index, step) in wave.steps.iter().enumerate() {
            tasks.push_back(match *step {
                Step::Wait(time) => Task::Wait(time.ticks()),
                Step::WaitUntilClear => Task::WaitUntilClear,
                Step::Say(_) => Task::Say(index),
                Step::Spawn(group) => {
                    let ([min, max], is_leader) = (group.count, is_boss_wave && unspawned == 0);
                    let count = u64::from(min + count_rng.below(max - min + 1));
                    let count = if is_leader { count } else { count * times };
                    if group.repeat.is_some() {
                        Task::Repeat(Repeater { group, count, ticks_left: 0 })
                    } else {
                        unspawned += count;
                        Task::Spawn { group, left: count, is_leader }
                    }
                }
            });
        }
        let (repeaters, pace, points) = Default::default();
        let mut spawner = Self {
            tasks,
            repeaters,
            unspawned,
            pace,
            age: 0,
            is_boss_wave,
            points,
            elite_rng,
            has_chance_elites,
        };
        spawner.restart_pace();
        spawner
    }

    /// Repeats are not counted.
    pub(super) fn unspawned(&self) -> u64 {
        self.unspawned
    }

    pub(super) fn is_wave_over(&self, scene: &Scene) -> bool {
        if !self.is_boss_wave {
            return self.tasks.is_empty() && scene.enemies.is_empty();
        }
        let is_leader = |task: &Task| matches!(task, Task::Spawn { is_leader: true, .. });
        !scene.enemies.iter().any(|enemy| enemy.is_leader) && !self.tasks.iter().any(is_leader)
    }

    pub(super) fn step(&mut self, scene: &mut Scene, rules: &Rules) {
        self.age += 1;
        scene.enemies.can_heal = self.age < TIRING_TICKS;
        self.points.forget();
        let mut due = self.count_due(scene, rules);
        while let Some(mut task) = self.tasks.pop_front() {
            let is_done = match &mut task {
                Task::Spawn { group, left, is_leader } => {
                    let is_paced = group.entrance.is_none();
                    let count = self.spawn(
                        group,
                        if is_paced { due.min(*left) } else { *left },
                        *is_leader,
                        scene,
                        rules,
                    );
                    *left -= count;
                    self.unspawned -= count;
                    if is_paced {
                        due -= count;
                        self.pace.spawned += count;
                    }
                    *left == 0
                }
                Task::Repeat(repeater) => {
                    self.repeaters.push(*repeater);
                    true
                }
                Task::Say(index) => {
                    scene.events.push(Event::Said(*index));
                    true
                }
                Task::Wait(0) => true,
                Task::Wait(ticks) => {
                    *ticks -= 1;
                    false
                }
                Task::WaitUntilClear => scene.enemies.is_empty(),
            };
            if !is_done {
                self.tasks.push_front(task);
                break;
            } else if matches!(task, Task::Wait(_) | Task::WaitUntilClear) {
                self.restart_pace();
                due = self.count_due(scene, rules);
            }
        }
        self.repeat_groups(scene, rules);
    }

    /// Starts the clock for the groups up to the next wait.
    fn restart_pace(&mut self) {
        self.pace = Pace::default();
        for task in &self.tasks {
            match task {
                Task::Spawn { group, left, .. } if group.entrance.is_none() => {
                    self.pace.total += left
                }
                Task::Wait(_) | Task::WaitUntilClear => break,
                _ => {}
            }
        }
    }

    /// Advances the clock, and returns how many should have spawned by now and have not.
    fn count_due(&mut self, scene: &Scene, rules: &Rules) -> u64 {
        let (table, Pace { total, spawned, ticks }) =
            (&rules.tables.modes.survival, &mut self.pace);
        let percent = rules.relic_run().map_or(100, |run| run.wave_out_percent.get());
        let window = (u128::from(table.wave_out_ticks.get()) * u128::from(percent) / 100).max(1);
        let at_normal_rate = u64::from(*ticks / Ticks::from(table.spawn_ticks.get())) + 1;
        *ticks += 1;
        let to_finish_in_time =
            (u128::from(*total) * u128::from(*ticks) / window).min((*total).into());
        let due = at_normal_rate.max(to_finish_in_time as u64).min(*total).saturating_sub(*spawned);
        // Outside a boss wave, enemies come early when few are alive.
        let min_alive =
            rules.survival().filter(|_| !self.is_boss_wave).map_or(0, |it| it.pace.min_alive);
        due.max(usize::from(min_alive).saturating_sub(scene.enemies.len()) as u64)
    }

    /// Repeats count as minions: they earn nothing, and they do not keep other groups repeating.
    fn repeat_groups(&mut self, scene: &mut Scene, rules: &Rules) {
        for index in 0..self.repeaters.len() {
            let Repeater { group, count, ticks_left } = self.repeaters[index];
            if ticks_left > 0 {
                self.repeaters[index].ticks_left -= 1;
                continue;
            }
            self.repeaters[index].ticks_left = group.repeat.map_or(0, |time| time.ticks() - 1);
            let are_more_coming =
                self.unspawned > 0 && !matches!(self.tasks.front(), Some(Task::WaitUntilClear));
            let is_wave_alive =
                are_more_coming || scene.enemies.iter().any(|enemy| !enemy.is_minion);
            let alive =
                scene.enemies.iter().filter(|it| it.is_minion && it.kind == group.kind).count();
            if is_wave_alive
                && self.age < TIRING_TICKS
                && (alive as u64) < MAX_REPEATS_ALIVE * count
            {
                let first = scene.enemies.len();
                self.spawn(&group, count, false, scene, rules);
                for enemy in &mut scene.enemies[first..] {
                    enemy.is_minion = true;
                }
            }
        }
    }

    /// Returns how many there was room for.
    fn spawn(
        &mut self,
        group: &Group,
        count: u64,
        is_leader: bool,
        scene: &mut Scene,
        rules: &Rules,
    ) -> u64 {
        let count = count.min(MAX_ALIVE.saturating_sub(scene.enemies.len()) as u64);
        for index in 0..count {
            let pos = self.points.choose(group, (index, count), scene, rules);
            let enemy = scene.spawn(rules, group.kind, pos);
            enemy.is_leader = is_leader;
            let Some(elites) = rules.elites() else { continue };
            let is_elite_by_chance =
                self.has_chance_elites && self.elite_rng.one_in(elites.one_in.get().into());
            let is_boss = is_leader || rules.tables.enemies[group.kind].is_boss();
            if group.is_elite || (is_elite_by_chance && !is_boss) {
                enemy.elite = self.elite_rng.pick(Elite::iter());
                enemy.scale_health(elites.health_percent.get().into());
            }
        }
        count
    }
}
