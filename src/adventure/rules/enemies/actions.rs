//! Performs what the agents chose to do besides moving: shots, marks, summons and healing.

use super::Enemy;
use super::agents::EnemyAction;
use crate::adventure::data::{AttackAction, Cell, Minions};
use crate::adventure::rules::hazards::add_hazard;
use crate::adventure::rules::{Event, Hazard, HazardArea, Mobility, Rules, Scene, Shot, Weapon};
use crate::base::{CellPos, Length, Point, Rect, TILE, px};

/// The angle of a dragon's outer fireballs, as a tangent in percent.
const FAN_SPREAD: i32 = 30;
/// The limits that keep a tick short when thousands of attackers are near the hero.
const MAX_ATTACKS_PER_TICK: usize = 8;
const MAX_SHOTS: usize = 1000;
/// Nothing is summoned while this many enemies are alive.
const MAX_CROWD_FOR_SUMMONS: usize = 120;
/// How far from the hero the further marks of an attack fall.
const MARK_SCATTER: [u16; 2] = [28, 72];
const BEAM_LENGTH: Length = px(320);
const BEAM_WIDTH: Length = px(14);
const BEAM_SPACING: Length = px(48);

pub fn perform_actions(scene: &mut Scene, rules: &Rules) {
    let mut actions = std::mem::take(&mut scene.enemies.actions);
    let hero = scene.hero.centre();
    let mut attacks = 0;
    for (index, action) in actions.drain(..) {
        let enemy = scene.enemies[index].clone();
        let kind = &rules.tables.enemies[enemy.kind];
        let ahead = Point::along(enemy.facing(), TILE);
        let mut mouth = enemy.centre();
        if kind.large {
            mouth += ahead.with_length(TILE / 2);
        }
        let mut fire = |weapon, from, aim| launch(&enemy, weapon, from, aim, scene, rules);
        match action {
            EnemyAction::Roar => scene.events.push(Event::Roared),
            EnemyAction::Charge => scene.events.push(Event::Charged),
            EnemyAction::Warn => scene.events.push(Event::Warned(enemy.kind)),
            EnemyAction::ChangePhase => scene.events.push(Event::PhaseChanged(enemy.centre())),
            EnemyAction::Throw => fire(Weapon::EnemyBoomerang(enemy.id), mouth, ahead),
            EnemyAction::Spit => fire(Weapon::Fireball, mouth, hero - mouth),
            EnemyAction::SpitFan => {
                for spread in [-FAN_SPREAD, 0, FAN_SPREAD] {
                    fire(Weapon::Fireball, mouth, (hero - mouth).rotated(spread));
                }
            }
            EnemyAction::ShootFromFires => {
                let room = scene.stage.room.clone();
                for fire in room.find(Cell::Fire).map(CellPos::centre) {
                    launch(&enemy, Weapon::Fireball, fire, hero - fire, scene, rules);
                }
            }
            EnemyAction::Volley { attack, number } => {
                attacks += 1;
                if attacks <= MAX_ATTACKS_PER_TICK || kind.is_boss() {
                    for action in &kind.attack(attack).actions {
                        perform_attack(action, number.into(), &enemy, scene, rules);
                    }
                }
            }
        }
    }
    scene.enemies.actions = actions;
}

fn launch(
    enemy: &Enemy,
    weapon: Weapon,
    from: Point,
    aim: Point,
    scene: &mut Scene,
    rules: &Rules,
) {
    let aim = if aim == Point::ZERO { Point::along(enemy.facing(), TILE) } else { aim };
    scene.shots.push(Shot { owner: Some(enemy.kind), ..Shot::new(rules, weapon, from, aim) });
    scene.events.push(Event::Launched(weapon));
}

/// `volley` counts from zero within one attack.
fn perform_attack(
    action: &AttackAction,
    volley: i32,
    enemy: &Enemy,
    scene: &mut Scene,
    rules: &Rules,
) {
    let (from, hero) = (enemy.centre(), scene.hero.centre());
    let hazard = |area, ticks| Hazard::new(area, ticks, from, enemy.kind);
    let mut fan = |heading: Point, count: i32, degrees: i32| {
        for aim in heading.fan(count, degrees).take(MAX_SHOTS.saturating_sub(scene.shots.len())) {
            launch(enemy, Weapon::Fireball, from, aim, scene, rules);
        }
    };
    match *action {
        AttackAction::Fan { count, degrees } => {
            fan(hero - from, count.get().into(), degrees.get().into());
        }
        AttackAction::Ring { count } => {
            // Each ring fills the gaps of the one before, so that the hero must move.
            let degrees = 360 / i32::from(count.get());
            fan(Point::pixels(0, 16).turned(volley * degrees / 2), count.get().into(), degrees);
        }
        AttackAction::Slam { radius } => {
            add_hazard(&mut scene.hazards, hazard(HazardArea::Circle { centre: from, radius }, 0));
        }
        AttackAction::Mark { count, radius, ticks } => {
            let mut centre = hero;
            for _ in 0..count.get() {
                add_hazard(
                    &mut scene.hazards,
                    hazard(HazardArea::Circle { centre, radius }, ticks),
                );
                let distance = scene.rng.between(MARK_SCATTER).into();
                centre = hero + Point::pixels(distance, 0).turned(scene.rng.below(360) as i32);
            }
        }
        AttackAction::Beams { count, ticks } => {
            for line in 0..i32::from(count.get()) {
                let offset = BEAM_SPACING * (line - i32::from(count.get()) / 2);
                let beam = if volley % 2 == 0 {
                    Rect::centred(hero + Point::new(offset, Length::ZERO), BEAM_WIDTH, BEAM_LENGTH)
                } else {
                    Rect::centred(hero + Point::new(Length::ZERO, offset), BEAM_LENGTH, BEAM_WIDTH)
                };
                add_hazard(&mut scene.hazards, hazard(HazardArea::Beam(beam), ticks));
            }
        }
        AttackAction::Summon(ref minions) => {
            if scene.enemies.len() < MAX_CROWD_FOR_SUMMONS {
                spawn_minions(minions, from.cell_pos(), scene, rules);
            }
        }
        AttackAction::Heal { .. } if !scene.enemies.can_heal => {}
        AttackAction::Heal { percent, radius } => {
            for other in scene.enemies.iter_mut() {
                // Healers do not heal each other, or a group of them could never be worn down.
                let is_patient = other.kind != enemy.kind && other.centre().is_within(radius, from);
                let is_boss = rules.tables.enemies[other.kind].is_boss();
                if is_patient && !is_boss && other.heal_percent(percent.get()) {
                    scene.events.push(Event::Healed(other.centre()));
                }
            }
        }
    }
}

/// Spawns them on `at` and the open cells beside it.
pub(super) fn spawn_minions(minions: &Minions, at: CellPos, scene: &mut Scene, rules: &Rules) {
    let Some(kind) = rules.tables.enemies.minion_kind(minions) else { return };
    let beside = at.neighbours();
    for index in 0..usize::from(minions.count.get()) {
        let pos = beside[beside.len() - 1 - index % beside.len()];
        let pos = if scene.stage.is_passable(Mobility::Walk, pos) { pos } else { at };
        scene.spawn(rules, kind, pos).is_minion = true;
    }
}
