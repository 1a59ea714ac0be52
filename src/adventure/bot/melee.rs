//! Which enemy the survival bot goes for, and how it brings the sword to it.

use super::aim;
use super::pathfinder::Pathfinder;
use super::plan::{Plan, is_direct};
use crate::adventure::data::AttackAction;
use crate::adventure::rules::{Enemy, Pose, Rules, Scene};
use crate::base::{Direction, HALF_TILE, Input, Length, Point, Rect, px};

/// A healer, a summoner or a resting boss counts as this much nearer than it is.
const PRIORITY: Length = px(72);
/// The bot starts to swing this early at an enemy that is on its way.
const SWING_LEAD: Length = px(10);
/// The hero stands so that the blade goes this far into the enemy.
const BLADE_DEPTH: Length = px(4);
/// The bot dashes toward an enemy that keeps away, from at least this far.
const DASH_DISTANCE: Length = px(48);

pub(super) fn is_resting_boss(enemy: &Enemy, rules: &Rules) -> bool {
    rules.tables.enemies[enemy.kind].is_boss() && enemy.pose() == Pose::Resting
}

fn is_supporter(enemy: &Enemy, rules: &Rules) -> bool {
    let kind = &rules.tables.enemies[enemy.kind];
    let mut actions = kind.attacks.iter().flat_map(|(_, attack)| &attack.actions);
    !kind.is_boss()
        && actions.any(|it| matches!(it, AttackAction::Heal { .. } | AttackAction::Summon(_)))
}

pub(super) fn choose_target<'a>(
    enemies: &[&'a Enemy],
    scene: &Scene,
    rules: &Rules,
) -> Option<&'a Enemy> {
    enemies.iter().copied().min_by_key(|enemy| {
        let distance = enemy.position().manhattan_distance(scene.hero.position);
        let is_urgent = is_supporter(enemy, rules) || is_resting_boss(enemy, rules);
        if is_urgent { distance - PRIORITY } else { distance }
    })
}

/// From the hero's centre to the tip of the blade.
fn blade_length(scene: &Scene, rules: &Rules) -> Length {
    HALF_TILE + rules.tables.hero.swing.reach + scene.hero.extra_reach()
}

/// The direction in which a swing from `position` hits the enemy and not its shield.
fn swing_direction(
    enemy: &Enemy,
    position: Point,
    length: Length,
    rules: &Rules,
) -> Option<Direction> {
    let (target, centre) = (aim::hitbox(enemy, rules), position + Point::HALF_TILE);
    if !target.grown(length).contains(centre) {
        return None;
    }
    let facing = (target.centre() - centre).direction().unwrap_or(Direction::Up);
    let blade = Rect::strip(centre, facing, length, rules.tables.hero.swing.breadth);
    (blade.grown(-px(1)).overlaps(target) && !enemy.blocks(facing)).then_some(facing)
}

/// Swings at the nearest enemy that is in reach, or is about to be.
pub(super) fn attack(enemies: &[&Enemy], scene: &Scene, rules: &Rules) -> Option<Plan> {
    let length = blade_length(scene, rules);
    let direction = |enemy: &Enemy| {
        let kind = &rules.tables.enemies[enemy.kind];
        let is_coming = enemy.pose() == Pose::Moving
            && !enemy.stun.is_running()
            && !scene.freeze.is_running()
            && kind.keeps_away == Length::ZERO
            && Some(enemy.facing()) == (scene.hero.centre() - enemy.centre()).direction()
            && rules.speed_and_range(enemy.kind).0 > Length::ZERO;
        let lead = if is_coming { SWING_LEAD } else { Length::ZERO };
        swing_direction(enemy, scene.hero.position, length + lead, rules)
    };
    let in_reach = enemies.iter().copied().filter(|enemy| direction(enemy).is_some());
    let facing = direction(aim::nearest(scene, in_reach)?)?;
    if rules.survival().is_none() {
        return Some(Plan::press(Input::walk(facing).with_sword()));
    }
    Some(Plan { swing: Some(facing), ..Plan::default() })
}

/// Walks to the nearest side of the enemy that has no shield.
pub(super) fn approach(
    enemy: &Enemy,
    scene: &Scene,
    rules: &Rules,
    pathfinder: &mut Pathfinder,
) -> Option<Plan> {
    let (hero, length) = (&scene.hero, blade_length(scene, rules));
    let target = aim::hitbox(enemy, rules);
    let gap = target.size().x / 2 + length - BLADE_DEPTH;
    let stand =
        |facing: Direction| target.centre().moved(facing.opposite(), gap) - Point::HALF_TILE;
    let sides = Direction::ALL.into_iter().filter(|&facing| !enemy.blocks(facing));
    let nearest = sides
        .filter(|&facing| scene.stage.hero_can_stand(stand(facing)))
        .min_by_key(|&facing| stand(facing).manhattan_distance(hero.position));
    if let Some(facing) = nearest.filter(|&facing| is_direct(stand(facing), scene, rules)) {
        let keeps_away = rules.tables.enemies[enemy.kind].keeps_away > Length::ZERO;
        let dash = (keeps_away || is_resting_boss(enemy, rules))
            && hero.can_dash(rules)
            && !stand(facing).is_within(DASH_DISTANCE, hero.position);
        return Some(Plan { dash, swing: Some(facing), ..Plan::walk_to(stand(facing)) });
    }
    let walk = (enemy.position() - hero.position).direction();
    let step = pathfinder.find(scene, |at| swing_direction(enemy, at, length, rules).is_some());
    let step = step.input_or(Input { walk, ..Input::default() })?;
    Some(Plan::follow(step, pathfinder.first_segment, scene))
}
