//! Whether, and which way, the hero could hit something from where he stands.

use super::pathfinder::Pathfinder;
use crate::base::{Direction, Input, Length, Point, Rect, TILE, px};
use crate::sim::{Enemy, Hero, Mobility, Rules, Scene};

const BEAM_REACH: Length = px(112);

pub(super) fn is_target(enemy: &Enemy) -> bool {
    enemy.health.is_some() && enemy.is_present()
}

pub(super) fn hitbox(enemy: &Enemy, rules: &Rules) -> Rect {
    enemy.hitbox(&rules.tables.enemies[enemy.kind])
}

pub(super) fn nearest<'a>(
    scene: &Scene,
    enemies: impl Iterator<Item = &'a Enemy>,
) -> Option<&'a Enemy> {
    enemies.min_by_key(|enemy| enemy.position().walk_to(scene.hero.position))
}

/// The way to face so that a swing from `position` is well on `target`.
pub(super) fn swing_at(target: Rect, position: Point, rules: &Rules) -> Option<Direction> {
    // This is asked of every place on a way, and nearly all are far off.
    if !target.grown(rules.tables.hero.swing.reach + TILE).contains(position) {
        return None;
    }
    let facing = (target.centre() - position - Point::HALF_TILE).direction().unwrap_or(Direction::Up);
    Hero::reach(position, facing, &rules.tables.hero)
        .grown(-px(1))
        .overlaps(target)
        .then_some(facing)
}

/// The way to face so that a shot meets `target` within `reach`, before any wall.
pub(super) fn shoot_at(target: Rect, scene: &Scene, reach: Length) -> Option<Direction> {
    let from = scene.hero.centre();
    let facing = (target.centre() - from).direction()?;
    let path = Rect::strip(from, facing, from.walk_to(target.nearest_to(from)), px(1));
    let is_clear = || path.spots().all(|spot| scene.stage.admits(Mobility::Fly, spot));
    (Rect::strip(from, facing, reach, px(4)).overlaps(target) && is_clear()).then_some(facing)
}

/// A swing that would hit something now, with the blade or else with its beam.
pub(super) fn strike(scene: &Scene, rules: &Rules) -> Option<Input> {
    let position = scene.hero.position;
    let near = || scene.enemies.iter().filter(|enemy| is_target(enemy) && enemy.is_vulnerable());
    let in_reach = near().filter(|enemy| swing_at(hitbox(enemy, rules), position, rules).is_some());
    let by_blade =
        nearest(scene, in_reach).and_then(|enemy| swing_at(hitbox(enemy, rules), position, rules));
    let by_beam = || near().find_map(|enemy| shoot_at(hitbox(enemy, rules), scene, BEAM_REACH));
    let facing = by_blade.or_else(|| scene.would_throw_beam().then(by_beam)?)?;
    Some(Input::walk(facing).with_sword())
}

/// The step toward somewhere that `prey` can be struck from.
pub(super) fn approach(
    scene: &Scene,
    rules: &Rules,
    prey: &Enemy,
    pathfinder: &mut Pathfinder,
) -> Option<Input> {
    let target = hitbox(prey, rules);
    let closer =
        (prey.position() - scene.hero.position).direction().filter(|_| prey.is_vulnerable());
    let way = pathfinder.find(scene, |at| swing_at(target, at, rules).is_some());
    way.then(Input { walk: closer, ..Input::default() })
}
