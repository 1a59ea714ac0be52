//! The survival bot. It only reacts to what is on screen, and never looks into the future.

use super::pathfinder::Pathfinder;
use super::{aim, quest::STEP_TICKS, shopper};
use crate::base::{Dice, Direction, Input, Item, Length, Point, Spot, px};
use crate::content::rooms::{Cell, Toll};
use crate::sim::{Enemy, Phase, Presence, Rules, Scene, Siege};

/// How many ticks ahead it judges a missile's path.
const DODGE_TICKS: [i32; 4] = [4, 9, 15, 22];
const SHOT_REACH: Length = px(104);
/// With nothing this near, it has time for loot and barriers.
const ELBOW_ROOM: Length = px(44);
/// It does not walk on blindly when something is this near.
const ARMS_LENGTH: Length = px(28);
/// This many enemies within twice its elbow room call for a one-use good.
const MOB: usize = 7;
/// It opens one barrier for each this many fights.
const FIGHTS_A_BARRIER: u32 = 3;

/// In a fight it takes stock once in this many steps on average, and otherwise carries on. That is
/// about a fifth of a second, so that it fares like a person and can stand in for one.
const REACTION_STEPS: u32 = 4;
/// The most steps that it walks without looking, when nothing is near.
const LONGEST_STROLL: i32 = 6;

#[derive(Debug, Default)]
pub(super) struct Survivor {
    walk: Option<Direction>,
    /// The spawn point that it is going to look at, when nothing is in sight.
    patrol: Option<Spot>,
    barriers_opened: u32,
    /// The arena's revision when it last looked, which changes when a barrier opens.
    arena_revision: u32,
}

impl Survivor {
    /// The next step, and how many times to take it before looking again.
    pub fn react(
        &mut self,
        siege: &Siege,
        scene: &Scene,
        rules: &Rules,
        pathfinder: &mut Pathfinder,
        dice: &mut Dice,
    ) -> (Input, usize) {
        let hero = scene.hero.centre();
        let has_within =
            |range| scene.enemies.iter().any(|enemy| enemy.centre().is_within(range, hero));
        let is_calm = !has_within(ELBOW_ROOM * 2);
        if !is_calm && !dice.one_in(REACTION_STEPS) {
            return (
                Input { walk: self.walk.filter(|_| !has_within(ARMS_LENGTH)), ..Input::default() },
                1,
            );
        }
        pathfinder.first_leg = None;
        let step = self.decide(siege, scene, rules, pathfinder, dice);
        self.walk = step.walk.filter(|&walk| step == Input::walk(walk));
        let leg = pathfinder.first_leg.filter(|leg| is_calm && Some(leg.direction) == self.walk);
        let stride = (rules.tables.hero.speed * STEP_TICKS as i32).max(px(1));
        (
            step,
            leg.map_or(1, |leg| {
                (leg.length - px(4)).steps(stride).clamp(1, LONGEST_STROLL) as usize
            }),
        )
    }

    fn decide(
        &mut self,
        siege: &Siege,
        scene: &Scene,
        rules: &Rules,
        pathfinder: &mut Pathfinder,
        dice: &mut Dice,
    ) -> Input {
        if !scene.hero.is_free() {
            return Input::default();
        }
        if matches!(siege.phase, Phase::Shopping { .. }) {
            return shopper::shop(scene, pathfinder).unwrap_or_default();
        }
        if std::mem::replace(&mut self.arena_revision, scene.stage.revision())
            != scene.stage.revision()
        {
            self.barriers_opened += 1;
        }
        let screen = scene.viewport();
        // The last few are pointed out at the screen's edge.
        let is_seen = |enemy: &&Enemy| scene.enemies.hunting || screen.contains(enemy.centre());
        let seen: Vec<_> =
            scene.enemies.iter().filter(|enemy| aim::is_target(enemy)).filter(is_seen).collect();
        let nearest = aim::nearest(scene, seen.iter().copied());
        let is_pressed =
            nearest.is_some_and(|enemy| enemy.centre().is_within(ELBOW_ROOM, scene.hero.centre()));

        dodge(scene, rules)
            .or_else(|| emergency(scene, rules, &seen))
            .or_else(|| aim::strike(scene, rules))
            .or_else(|| shoot(scene, rules, &seen))
            .or_else(|| (!is_pressed).then(|| self.errand(siege, scene, rules, pathfinder))?)
            .or_else(|| aim::approach(scene, rules, nearest?, pathfinder))
            .or_else(|| self.patrol(scene, pathfinder, dice))
            .unwrap_or_default()
    }

    fn errand(
        &self,
        siege: &Siege,
        scene: &Scene,
        rules: &Rules,
        pathfinder: &mut Pathfinder,
    ) -> Option<Input> {
        let (hero, screen) = (&scene.hero, scene.viewport());
        let loot = scene.pickups.iter().filter(|pickup| {
            matches!(pickup.presence, Presence::Placed | Presence::Dropped(_))
                && screen.contains(pickup.centre())
                && hero.objection_to(pickup.item).is_none()
        });
        let mut loot: Vec<_> = loot.collect();
        loot.sort_by_key(|pickup| pickup.position.walk_to(hero.position));
        loot.into_iter().take(2).find_map(|pickup| pathfinder.fetch(scene, pickup)).or_else(|| {
            let is_due = self.barriers_opened < siege.fights_cleared / FIGHTS_A_BARRIER;
            let can_pay =
                hero.inventory.rupees.count() >= rules.tables.modes.survival.barrier_price;
            (is_due && can_pay).then(|| shopper::open_barrier(scene, Toll::Rupees, pathfinder))?
        })
    }

    fn patrol(
        &mut self,
        scene: &Scene,
        pathfinder: &mut Pathfinder,
        dice: &mut Dice,
    ) -> Option<Input> {
        if self.patrol.is_none() {
            let points: Vec<_> = scene.stage.room.find(Cell::Spawn).collect();
            self.patrol = dice.pick(points.into_iter());
        }
        let point = self.patrol?.corner();
        let way = pathfinder.find(scene, |at| at.is_within(ELBOW_ROOM * 2, point));
        let step = way.then(Input::default()).filter(|step| step.walk.is_some());
        self.patrol = self.patrol.filter(|_| step.is_some());
        step
    }
}

/// Steps aside from any missile that would hit him if he stood still.
fn dodge(scene: &Scene, rules: &Rules) -> Option<Input> {
    let (hero, speed) = (&scene.hero, rules.tables.hero.speed);
    let hits = |walk: Option<Direction>| {
        let missiles = scene.shots.iter().filter(|shot| shot.weapon.is_hostile());
        let meetings = missiles.flat_map(|shot| DODGE_TICKS.map(|ticks| (shot, ticks))).filter(
            |&(shot, ticks)| {
                let his = walk.map_or(Point::ZERO, |walk| Point::along(walk, speed * ticks));
                let its = Point::new(shot.velocity.x * ticks, shot.velocity.y * ticks);
                scene
                    .shot_bounds(shot, rules)
                    .shifted(its)
                    .grown(px(2))
                    .overlaps(hero.hitbox().shifted(his))
            },
        );
        meetings.count()
    };
    if !hero.can_be_hurt(rules) || hits(None) == 0 {
        return None;
    }
    let is_open = |&walk: &Direction| {
        let to = hero.hitbox().shifted(Point::along(walk, px(12)));
        scene.stage.hero_fits(hero.position.moved(walk, px(8)))
            && !scene
                .enemies
                .iter()
                .any(|enemy| enemy.is_present() && aim::hitbox(enemy, rules).overlaps(to))
    };
    let best = Direction::ALL.into_iter().filter(is_open).min_by_key(|&walk| hits(Some(walk)))?;
    (hits(Some(best)) < hits(None)).then_some(Input::walk(best))
}

fn usable(scene: &Scene, rules: &Rules, items: &[Item]) -> Option<Item> {
    let on_button = items.iter().filter_map(|&item| scene.hero.inventory.on_button_as(item));
    on_button.into_iter().find(|&item| scene.can_use(item, rules))
}

fn emergency(scene: &Scene, rules: &Rules, seen: &[&Enemy]) -> Option<Input> {
    let hero = scene.hero.centre();
    let mob = || seen.iter().filter(|enemy| enemy.centre().is_within(ELBOW_ROOM * 2, hero));
    let is_safe = scene.hero.kills_by_touch() || scene.freeze.is_running();
    if mob().count() < MOB || is_safe {
        return None;
    }
    let item = usable(scene, rules, &Item::ONE_USE)?;
    let facing = (aim::nearest(scene, mob().copied())?.centre() - hero).direction()?;
    Some(Input::walk(facing).with_item().selecting(item))
}

/// Uses the best weapon that has a line on something.
fn shoot(scene: &Scene, rules: &Rules, seen: &[&Enemy]) -> Option<Input> {
    let hero = scene.hero.centre();
    let in_line = seen.iter().filter(|enemy| enemy.is_vulnerable()).find_map(|enemy| {
        let facing = aim::shoot_at(aim::hitbox(enemy, rules), scene, SHOT_REACH)?;
        let is_tough = enemy.health > Some(scene.hero.sword_damage(rules));
        let weapons: &[Item] = match (is_tough, enemy.stun.is_running()) {
            (true, true) => &[Item::BombLauncher, Item::Bow],
            (true, false) => &[Item::WorldBoomerang, Item::BombLauncher, Item::Bow],
            (false, true) => &[],
            (false, false) => &[Item::WorldBoomerang, Item::Firebow],
        };
        let is_close = enemy.centre().is_within(rules.tables.weapons.boomerang.range, hero);
        let last_resort = || {
            usable(scene, rules, &[Item::Boomerang])
                .filter(|_| is_close && !enemy.stun.is_running())
        };
        Some((facing, usable(scene, rules, weapons).or_else(last_resort)?))
    });
    let coins = || {
        let nearest = aim::nearest(scene, seen.iter().copied())?;
        let facing = (nearest.centre() - hero).direction()?;
        let has_time = !nearest.centre().is_within(ARMS_LENGTH, hero);
        Some((facing, usable(scene, rules, &[Item::AlchemyCoin]).filter(|_| has_time)?))
    };
    let (facing, item) = in_line.or_else(coins)?;
    Some(Input::walk(facing).with_item().selecting(item))
}
