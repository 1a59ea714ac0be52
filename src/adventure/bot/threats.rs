//! What could hurt the hero in the next second, as a player would judge it from the screen.

use super::aim;
use super::plan::{Plan, crosses_a_pit, walked};
use crate::adventure::data::{AttackAction, AttackMove};
use crate::adventure::rules::{AttackStage, Enemy, HazardArea, HeroState, Rules, Scene};
use crate::base::{Length, Point, Rect, px};

/// The hero's path is predicted at this many moments, this many ticks apart.
const SAMPLES: usize = 16;
const SAMPLE_TICKS: i32 = 4;
/// How far ahead the bot follows a shot, and an enemy that walks at the hero.
const SHOT_TICKS: i32 = 28;
const BODY_TICKS: i32 = 16;
const SHOT_RANGE: Length = px(96);
const BODY_RANGE: Length = px(64);
const MARGIN: Length = px(3);
/// Shots that are fired from this near cannot be dodged.
const POINT_BLANK: Length = px(34);
/// In a crowd, the bot notices only this many threats.
const MAX_THREATS: usize = 48;

pub(super) const ATTACK_COST: i32 = 100;
/// A light enemy costs less, because a swing pushes it away.
const LIGHT_BODY_COST: i32 = 35;
const POINT_BLANK_COST: i32 = 60;

#[derive(Clone, Copy, Debug)]
struct Threat {
    area: HazardArea,
    /// It moves from its first tick to its last.
    velocity: Point,
    ticks: [i32; 2],
    cost: i32,
}

impl Threat {
    fn landing(area: HazardArea, ticks: u16, cost: i32) -> Self {
        let ticks = [i32::from(ticks) - SAMPLE_TICKS, i32::from(ticks) + SAMPLE_TICKS];
        Self { area, velocity: Point::ZERO, ticks, cost }
    }

    fn moving(hitbox: Rect, velocity: Point, ticks: [i32; 2], cost: i32) -> Self {
        Self { area: HazardArea::Beam(hitbox), velocity, ticks, cost }
    }
}

#[derive(Debug, Default)]
pub(super) struct Threats(Vec<Threat>);

impl Threats {
    pub fn find(&mut self, scene: &Scene, rules: &Rules) {
        self.0.clear();
        if rules.invincible || scene.freeze.left() > SHOT_TICKS as u16 {
            return;
        }
        let hero = scene.hero.centre();
        for hazard in &scene.hazards {
            self.0.push(Threat::landing(hazard.area, hazard.timer.left(), ATTACK_COST));
        }
        for shot in scene.shots.iter().filter(|shot| shot.weapon.is_hostile()) {
            let bounds = scene.shot_bounds(shot, rules);
            if bounds.centre().is_within(SHOT_RANGE, hero) {
                self.0.push(Threat::moving(bounds, shot.velocity, [0, SHOT_TICKS], ATTACK_COST));
            }
        }
        let screen = scene.viewport().grown(px(16));
        for enemy in scene.enemies.iter().filter(|enemy| screen.contains(enemy.centre())) {
            if self.0.len() >= MAX_THREATS {
                break;
            }
            self.add_attack(enemy, rules);
            if enemy.centre().is_within(BODY_RANGE, hero) {
                self.add_body(enemy, hero, rules);
            }
        }
    }

    fn add_attack(&mut self, enemy: &Enemy, rules: &Rules) {
        let kind = &rules.tables.enemies[enemy.kind];
        let Some(state) = enemy.attack_state(kind) else { return };
        let (attack, left) = (state.attack, state.ticks_left.saturating_add(enemy.stun.left()));
        let mut circle = |centre, radius: Length, cost| {
            if radius > Length::ZERO {
                self.0.push(Threat::landing(HazardArea::Circle { centre, radius }, left, cost));
            }
        };
        let ticks = match (state.stage, attack.movement) {
            (AttackStage::WindingUp, Some(AttackMove::Charge)) => {
                [left.into(), i32::from(left) + i32::from(attack.move_ticks.get())]
            }
            (AttackStage::Charging, _) => [0, left.into()],
            (AttackStage::Travelling, _) => {
                circle(state.target, attack.slam_radius(), ATTACK_COST);
                return;
            }
            (AttackStage::WindingUp, None) | (AttackStage::Firing, _) => {
                circle(enemy.centre(), attack.slam_radius(), ATTACK_COST);
                let shoots = |action: &AttackAction| {
                    matches!(action, AttackAction::Fan { .. } | AttackAction::Ring { .. })
                };
                if kind.heavy && attack.actions.iter().any(shoots) {
                    circle(enemy.centre(), POINT_BLANK, POINT_BLANK_COST);
                }
                return;
            }
            _ => return,
        };
        let velocity = (state.target - enemy.centre()).with_length(attack.speed);
        self.0.push(Threat::moving(enemy.hitbox(kind), velocity, ticks, ATTACK_COST));
    }

    fn add_body(&mut self, enemy: &Enemy, hero: Point, rules: &Rules) {
        let kind = &rules.tables.enemies[enemy.kind];
        let state = enemy.attack_state(kind);
        let is_recovering = state.is_some_and(|it| it.stage == AttackStage::Recovering);
        let harmless_ticks = state.filter(|_| is_recovering).map_or(0, |it| it.ticks_left);
        let first = harmless_ticks.max(enemy.stun.left()).max(enemy.appearing.left()).into();
        if first > BODY_TICKS || kind.contact == 0 || !enemy.is_present() {
            return;
        }
        let is_still = state.is_some() || enemy.centre().is_within(kind.keeps_away, hero);
        let speed = if is_still { Length::ZERO } else { rules.speed_and_range(enemy.kind).0 };
        let to_hero = hero - enemy.centre();
        let is_shielded = to_hero.direction().is_some_and(|side| enemy.blocks(side.opposite()));
        let is_light = !kind.heavy && !is_shielded && aim::is_attackable(enemy);
        let cost = if is_light { LIGHT_BODY_COST } else { ATTACK_COST };
        let (hitbox, velocity) = (enemy.hitbox(kind), to_hero.with_length(speed));
        self.0.push(Threat::moving(hitbox, velocity, [first, BODY_TICKS], cost));
    }

    /// The sum of the costs of what would hit the hero. A later hit costs a little less.
    pub fn cost(&self, plan: &Plan, scene: &Scene, rules: &Rules) -> i32 {
        if scene.stage.has_puzzle && plan.goal.is_some_and(|goal| crosses_a_pit(goal, scene)) {
            return 2 * ATTACK_COST;
        }
        if self.0.is_empty() {
            return 0;
        }
        let hero = &scene.hero;
        let mut safe_ticks = hero.safe.left().max(hero.dodge.left()).max(hero.star.left());
        if let Some(table) = rules.survival().filter(|_| plan.dash) {
            safe_ticks = safe_ticks.max(table.moves.dash.safe_ticks);
        }
        let path = predict_path(plan, scene, rules);
        let hitbox = hero.hitbox().grown(MARGIN).shifted(-hero.position);
        let mut total = 0;
        for threat in &self.0 {
            let [first, last] = threat.ticks;
            let mut sample = (first.max(safe_ticks.into()).max(1) - 1) / SAMPLE_TICKS + 1;
            while sample * SAMPLE_TICKS <= last && (sample as usize) < SAMPLES {
                let ticks = sample * SAMPLE_TICKS - first;
                let moved = Point::new(threat.velocity.x * ticks, threat.velocity.y * ticks);
                if threat.area.touches(hitbox.shifted(path[sample as usize] - moved)) {
                    total += threat.cost - sample;
                    break;
                }
                sample += 1;
            }
        }
        total
    }
}

/// The hero's position at each sample. The walk ends at the first wall.
fn predict_path(plan: &Plan, scene: &Scene, rules: &Rules) -> [Point; SAMPLES] {
    let hero = &scene.hero;
    let mut path = [hero.position; SAMPLES];
    let Some(goal) = plan.goal else { return path };
    // A dash, or the rest of a swing, changes the speed at first.
    let speed = hero.speed(rules);
    let (first_speed, first_ticks) = match (rules.survival().map(|table| &table.moves), hero.state)
    {
        (Some(moves), _) if plan.dash => (moves.dash.speed, moves.dash.ticks),
        (moves, HeroState::Swinging { age, .. }) => {
            let percent = moves.map_or(0, |moves| moves.swing_walk_percent.get());
            (speed.percent(percent), hero.swing_ticks(rules).saturating_sub(age))
        }
        _ => (speed, 0),
    };
    for sample in 1..SAMPLES {
        let elapsed = (sample as i32 - 1) * SAMPLE_TICKS;
        let ticks = (i32::from(first_ticks) - elapsed).clamp(0, SAMPLE_TICKS);
        let length = first_speed * ticks + speed * (SAMPLE_TICKS - ticks);
        let next = walked(path[sample - 1], goal, length);
        if !scene.stage.hero_fits(next) {
            break;
        }
        path[sample..].fill(next);
        if next == goal {
            break;
        }
    }
    path
}
