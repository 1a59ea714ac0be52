//! What each effect of a relic does.

use super::Trigger;
use crate::adventure::data::{Aim, DamageSource, Effect, RelicShot, TriggerKind};
use crate::adventure::rules::collision::EnemyGrid;
use crate::adventure::rules::{Event, Rules, Scene, Shot, Weapon, combat, items};
use crate::base::{Length, Point, Rect, TILE, px};

/// Relics make no shots while this many of the hero's are in flight.
const MAX_SHOTS: usize = 96;
const MAX_AREA_TARGETS: usize = 32;
/// Relics drop no items while this many are on the map.
const MAX_PICKUPS: usize = 200;
const FAN_DEGREES: i32 = 12;
/// The search for the nearest enemy tries each of these ranges, so that it is short in a crowd.
const SEARCH_RANGES: [Length; 3] = [px(24), px(64), px(128)];

pub(super) fn apply(
    effect: Effect,
    trigger: Trigger,
    scene: &mut Scene,
    grid: &EnemyGrid,
    rules: &Rules,
) {
    match (effect, trigger.hit) {
        (Effect::Shoot { shot, count, aim }, _) => {
            shoot(shot, count.get().into(), aim, trigger, scene, grid, rules);
        }
        (Effect::Place { shot }, _) => {
            if room_for_shots(scene) > 0 {
                scene.shots.push(Shot::new(rules, Weapon::Relic(shot), trigger.at, Point::ZERO));
                scene.events.push(Event::Launched(Weapon::Relic(shot)));
            }
        }
        (Effect::Area { source, radius, damage }, _) => {
            hit_area(source, radius, damage, trigger.at, scene, grid, rules);
        }
        (Effect::Damage { amount }, Some((enemy, source))) => {
            combat::take_health(scene, rules, enemy, amount, source);
            scene.events.push(Event::CriticalHit(trigger.at));
        }
        (Effect::Burn, Some((enemy, _))) => combat::burn(scene, rules, enemy),
        (Effect::Freeze, Some((enemy, _))) => combat::freeze(scene, rules, enemy),
        (Effect::Damage { .. } | Effect::Burn | Effect::Freeze, None) => {}
        (Effect::Heal { half_hearts }, _) => {
            if (1..scene.hero.max_health).contains(&scene.hero.health) {
                scene.hero.heal(half_hearts);
                scene.events.push(Event::Healed(scene.hero.centre()));
            }
        }
        (Effect::Rupees { amount }, _) => {
            scene.hero.inventory.rupees.add(amount);
            scene.events.push(Event::Earned(trigger.at));
        }
        (Effect::Drop { item }, _) => {
            if scene.pickups.len() < MAX_PICKUPS {
                items::drop_item(item, trigger.at - Point::HALF_TILE, scene, rules);
            }
        }
        (Effect::Shield, _) => {
            if !scene.hero.build.has_shield {
                scene.hero.build.has_shield = true;
                scene.events.push(Event::ShieldRaised);
            }
        }
    }
}

fn room_for_shots(scene: &Scene) -> usize {
    MAX_SHOTS.saturating_sub(scene.shots.iter().filter(|shot| !shot.weapon.is_hostile()).count())
}

fn shoot(
    shot: RelicShot,
    count: i32,
    aim: Aim,
    trigger: Trigger,
    scene: &mut Scene,
    grid: &EnemyGrid,
    rules: &Rules,
) {
    let origin = trigger.hit.map(|(enemy, _)| enemy);
    let ahead = Point::along(scene.hero.facing, TILE);
    let (heading, degrees_apart) = match aim {
        Aim::Ahead => (ahead, FAN_DEGREES),
        Aim::Around => (ahead, 360 / count),
        Aim::Nearest => match nearest_enemy(trigger.at, origin, scene, grid) {
            Some(target) if target != trigger.at => (target - trigger.at, FAN_DEGREES),
            Some(_) => (ahead, FAN_DEGREES),
            None => return,
        },
    };
    let weapon = Weapon::Relic(shot);
    for aim in heading.fan(count, degrees_apart).take(room_for_shots(scene)) {
        let mut shot = Shot::new(rules, weapon, trigger.at, aim);
        shot.last_hit = origin.map(|enemy| scene.enemies[enemy].id);
        scene.shots.push(shot);
    }
    scene.events.push(Event::Launched(weapon));
}

/// The centre of the nearest living enemy other than `except`.
fn nearest_enemy(
    from: Point,
    except: Option<usize>,
    scene: &Scene,
    grid: &EnemyGrid,
) -> Option<Point> {
    SEARCH_RANGES.into_iter().find_map(|range| {
        let near = grid.touching(Rect::centred(from, range * 2, range * 2));
        let living = near.filter(|&(it, _)| Some(it) != except && !scene.enemies[it].is_dead());
        let centres = living.take(MAX_AREA_TARGETS).map(|(_, hitbox)| hitbox.centre());
        centres.min_by_key(|centre| centre.manhattan_distance(from))
    })
}

fn hit_area(
    source: DamageSource,
    mut radius: Length,
    mut damage: u16,
    at: Point,
    scene: &mut Scene,
    grid: &EnemyGrid,
    rules: &Rules,
) {
    if source == DamageSource::Sword {
        damage = damage.saturating_add(scene.hero.sword_damage(rules));
    }
    if source == DamageSource::Blast {
        radius = scene.hero.blast_size(radius);
        scene.triggers.push(Trigger::at(TriggerKind::Blast, at));
    }
    scene.events.push(Event::AreaHit { source, at, radius });
    let near = grid.touching(Rect::centred(at, radius * 2, radius * 2));
    let inside = near.filter(|(_, hitbox)| hitbox.nearest_to(at).is_within(radius, at));
    for (enemy, _) in inside.take(MAX_AREA_TARGETS) {
        if source == DamageSource::Fire {
            combat::burn(scene, rules, enemy);
        }
        if source == DamageSource::Frost {
            combat::freeze(scene, rules, enemy);
        }
        if damage > 0 {
            combat::hit_enemy(scene, rules, enemy, damage, source);
        }
    }
}
