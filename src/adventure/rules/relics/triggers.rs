//! Matches what happened in a tick against the hero's relics. An effect may cause more triggers,
//! which are handled in the same tick until its budget is spent.

use std::collections::VecDeque;

use super::effects;
use crate::adventure::data::{DamageSource, Relic, TargetCondition, TriggerKind};
use crate::adventure::rules::collision::EnemyGrid;
use crate::adventure::rules::{Event, HeroState, Rules, Scene};
use crate::base::{Item, Point};

/// The most times that relics act in one tick, and the most triggers that a tick looks at.
const MAX_ACTIVATIONS: usize = 64;
const MAX_TRIGGERS: usize = 256;

#[derive(Clone, Copy, Debug)]
pub(in crate::adventure::rules) struct Trigger {
    pub kind: TriggerKind,
    pub at: Point,
    /// The index of the enemy that was hit or killed, and what hit it.
    pub hit: Option<(usize, DamageSource)>,
}

impl Trigger {
    pub fn at(kind: TriggerKind, at: Point) -> Self {
        Self { kind, at, hit: None }
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::adventure::rules) struct Triggers(VecDeque<Trigger>);

impl Triggers {
    pub fn push(&mut self, trigger: Trigger) {
        if self.0.len() < MAX_TRIGGERS {
            self.0.push_back(trigger);
        }
    }
}

/// It must run before the dead are removed, because triggers hold the indexes of enemies.
pub(in crate::adventure::rules) fn run_triggers(
    scene: &mut Scene,
    grid: &EnemyGrid,
    rules: &Rules,
) {
    queue_hero_triggers(scene);
    let mut activations = 0;
    for _ in 0..MAX_TRIGGERS {
        let Some(trigger) = scene.triggers.0.pop_front() else { break };
        for power in 0..scene.hero.build.powers.len() {
            let relic = &rules.tables.relics[scene.hero.build.powers[power].id];
            if activations < MAX_ACTIVATIONS
                && meets_conditions(relic, trigger, scene, rules)
                && is_due(relic, power, scene)
            {
                activations += 1;
                for &effect in &relic.effects {
                    effects::apply(effect, trigger, scene, grid, rules);
                }
            }
        }
    }
    scene.triggers.0.clear();
}

/// The hero's own triggers go first, so that a crowd of hits cannot use up their budget.
fn queue_hero_triggers(scene: &mut Scene) {
    let (hero, queue) = (scene.hero.centre(), &mut scene.triggers);
    for event in &scene.events {
        let kind = match *event {
            Event::Swung(_) => TriggerKind::Swing,
            Event::Dashed => TriggerKind::Dash,
            Event::DashEnded => TriggerKind::DashEnd,
            Event::HeroHurt | Event::ShieldBroke => TriggerKind::Hurt,
            Event::Collected(Item::Rupee | Item::FiveRupees) => {
                queue.push(Trigger::at(TriggerKind::Rupee, hero));
                continue;
            }
            Event::Blasted(at) => {
                queue.push(Trigger::at(TriggerKind::Blast, at));
                continue;
            }
            _ => continue,
        };
        queue.0.push_front(Trigger::at(kind, hero));
    }
    if matches!(scene.hero.state, HeroState::Dashing { .. }) {
        queue.0.push_front(Trigger::at(TriggerKind::Dashing, hero));
    }
    if !scene.enemies.is_empty() {
        queue.0.push_front(Trigger::at(TriggerKind::Tick, hero));
    }
}

fn meets_conditions(relic: &Relic, trigger: Trigger, scene: &Scene, rules: &Rules) -> bool {
    if relic.when != Some(trigger.kind) {
        return false;
    }
    let Some((index, source)) = trigger.hit else { return true };
    let enemy = &scene.enemies[index];
    let is_target = match relic.target {
        None => true,
        Some(TargetCondition::Burning) => enemy.status.burn.is_running(),
        Some(TargetCondition::Frozen) => enemy.status.frost.is_running(),
        Some(TargetCondition::Strong) => {
            enemy.elite.is_some() || rules.tables.enemies[enemy.kind].is_boss()
        }
    };
    is_target && (relic.sources.is_empty() || relic.sources.contains(&source))
}

/// Counts the trigger for `every`, and then rolls for `chance_percent`.
fn is_due(relic: &Relic, power: usize, scene: &mut Scene) -> bool {
    let count = &mut scene.hero.build.powers[power].count;
    *count += 1;
    if relic.every.is_some_and(|every| *count < every.get()) {
        return false;
    }
    *count = 0;
    relic.chance_percent.is_none_or(|chance| scene.relic_rng.below(100) < chance.get().into())
}
