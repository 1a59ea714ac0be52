//! Replaces a plan that would get the hero hurt with the safest short walk or dash.

use super::pathfinder::snap_to_lanes;
use super::plan::Plan;
use super::threats::{ATTACK_COST, Threats};
use crate::adventure::data::TriggerKind;
use crate::adventure::rules::{Rules, Scene};
use crate::base::{Length, Point, px};

/// The bot keeps a plan that costs no more than this, which is one light enemy coming near.
const ACCEPTED_COST: i32 = ATTACK_COST * 2 / 5;
const WALK_LENGTHS: [Length; 3] = [px(14), px(28), px(52)];
const DASH_LENGTH: Length = px(40);
/// The bot keeps its dash for when walking will not do.
const DASH_COST: i32 = 12;
/// Among equally safe plans, ending this much farther from the target costs one more.
const DETOUR_PER_COST: Length = px(8);
/// The last four are diagonal.
const HEADINGS: [i32; 8] = [0, 90, 180, 270, 45, 135, 225, 315];

/// `target` is where the hero would like to stay near.
pub(super) fn make_safe(
    plan: Plan,
    target: Point,
    threats: &Threats,
    scene: &Scene,
    rules: &Rules,
) -> Plan {
    let cost = threats.cost(&plan, scene, rules);
    if cost <= ACCEPTED_COST {
        return plan;
    }
    let mut choices = vec![Plan { swing: plan.swing, ..Plan::default() }];
    for length in WALK_LENGTHS {
        choices.extend(walks(length, scene, rules));
    }
    choices.extend(dashes(scene, rules));
    match cheapest(choices, target, threats, scene, rules) {
        Some((other_cost, other)) if other_cost < cost => other,
        _ => plan,
    }
}

/// A dash that ends somewhere safe, if one of the hero's relics attacks with it.
pub(super) fn attacking_dash(
    target: Point,
    threats: &Threats,
    scene: &Scene,
    rules: &Rules,
) -> Option<Plan> {
    let mut triggers = scene.hero.build.relics().iter().map(|&id| rules.tables.relics[id].when);
    let uses_dash = |when| {
        matches!(when, Some(TriggerKind::Dash | TriggerKind::Dashing | TriggerKind::DashEnd))
    };
    if !triggers.any(uses_dash) {
        return None;
    }
    let (cost, plan) = cheapest(dashes(scene, rules), target, threats, scene, rules)?;
    (cost <= ACCEPTED_COST).then_some(plan)
}

fn walks(length: Length, scene: &Scene, rules: &Rules) -> Vec<Plan> {
    let has_diagonals = rules.survival().is_some();
    let mut plans = Vec::new();
    for &degrees in if has_diagonals { &HEADINGS[..] } else { &HEADINGS[..4] } {
        let goal = scene.hero.position + Point::new(length, Length::ZERO).turned(degrees);
        plans.push(Plan::walk_to(if has_diagonals { goal } else { snap_to_lanes(goal) }));
    }
    plans
}

fn dashes(scene: &Scene, rules: &Rules) -> Vec<Plan> {
    if !scene.hero.can_dash(rules) {
        return Vec::new();
    }
    walks(DASH_LENGTH, scene, rules).into_iter().map(|plan| Plan { dash: true, ..plan }).collect()
}

fn cheapest(
    plans: Vec<Plan>,
    target: Point,
    threats: &Threats,
    scene: &Scene,
    rules: &Rules,
) -> Option<(i32, Plan)> {
    let cost = |plan: &Plan| {
        let end = plan.goal.unwrap_or(scene.hero.position);
        let detour = end.manhattan_distance(target).steps(DETOUR_PER_COST);
        threats.cost(plan, scene, rules) + detour + if plan.dash { DASH_COST } else { 0 }
    };
    plans.into_iter().map(|plan| (cost(&plan), plan)).min_by_key(|&(cost, _)| cost)
}
