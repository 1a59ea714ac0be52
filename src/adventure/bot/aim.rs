//! Whether the hero can hit an enemy, and which direction to face for it.

use super::pathfinder::Pathfinder;
use crate::adventure::rules::{Enemy, Hero, Mobility, Rules, Scene};
use crate::base::{Direction, Input, Length, Point, Rect, TILE, px};

pub(super) const BEAM_REACH: Length = px(112);

pub(super) fn is_attackable(enemy: &Enemy) -> bool {
    enemy.health.is_some() && enemy.is_present()
}

pub(super) fn hitbox(enemy: &Enemy, rules: &Rules) -> Rect {
    enemy.hitbox(&rules.tables.enemies[enemy.kind])
}

pub(super) fn nearest<'a>(
    scene: &Scene,
    enemies: impl Iterator<Item = &'a Enemy>,
) -> Option<&'a Enemy> {
    enemies.min_by_key(|enemy| enemy.position().manhattan_distance(scene.hero.position))
}

/// The direction in which a sword swing from `position` clearly hits `target`.
pub(super) fn swing_direction(target: Rect, position: Point, rules: &Rules) -> Option<Direction> {
    // A quick test first: the pathfinder calls this for every position, and most are far away.
    if !target.grown(rules.tables.hero.swing.reach + TILE).contains(position) {
        return None;
    }
    let facing =
        (target.centre() - position - Point::HALF_TILE).direction().unwrap_or(Direction::Up);
    Hero::reach(position, facing, &rules.tables.hero)
        .grown(-px(1))
        .overlaps(target)
        .then_some(facing)
}

/// The direction in which a shot hits `target` within `reach`, with no wall between.
pub(super) fn shot_direction(target: Rect, scene: &Scene, reach: Length) -> Option<Direction> {
    let from = scene.hero.centre();
    let facing = (target.centre() - from).direction()?;
    let path = Rect::strip(from, facing, from.manhattan_distance(target.nearest_to(from)), px(1));
    let is_clear = || path.cell_positions().all(|pos| scene.stage.is_passable(Mobility::Fly, pos));
    (Rect::strip(from, facing, reach, px(4)).overlaps(target) && is_clear()).then_some(facing)
}

/// A sword attack that would hit an enemy now, with the blade if possible, or else with the beam.
pub(super) fn sword_attack(scene: &Scene, rules: &Rules) -> Option<Input> {
    let swing = |enemy: &Enemy| swing_direction(hitbox(enemy, rules), scene.hero.position, rules);
    let targets = || scene.enemies.iter().filter(|it| is_attackable(it) && it.is_vulnerable());
    let mut facing = nearest(scene, targets().filter(|it| swing(it).is_some())).and_then(swing);
    if facing.is_none() && scene.can_fire_beam() {
        facing = targets().find_map(|it| shot_direction(hitbox(it, rules), scene, BEAM_REACH));
    }
    Some(Input::walk(facing?).with_sword())
}

/// The next step toward a position from which the sword can hit `enemy`.
pub(super) fn approach(
    scene: &Scene,
    rules: &Rules,
    enemy: &Enemy,
    pathfinder: &mut Pathfinder,
) -> Option<Input> {
    let target = hitbox(enemy, rules);
    let offset = enemy.position() - scene.hero.position;
    let walk = if enemy.is_vulnerable() { offset.direction() } else { None };
    let step = pathfinder.find(scene, |at| swing_direction(target, at, rules).is_some());
    step.input_or(Input { walk, ..Input::default() })
}
