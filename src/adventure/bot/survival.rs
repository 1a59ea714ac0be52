//! The survival bot. It reacts to what is on screen, and does not simulate ahead.

use strum::IntoEnumIterator;

use super::pathfinder::{PathStep, Pathfinder};
use super::relic_choice::RelicChooser;
use super::{STEP_TICKS, aim, shopping};
use crate::adventure::data::{BarrierCost, Cell};
use crate::adventure::rules::{
    Adventure, Enemy, PickupState, RelicOffer, Rules, Scene, SurvivalState, WavePhase,
};
use crate::base::{CellPos, Direction, Input, Item, Length, Point, Rng, px};

/// The bot predicts where a shot will be after each of these numbers of ticks.
const DODGE_TICKS: [i32; 4] = [4, 9, 15, 22];
const SHOT_REACH: Length = px(104);
/// With no enemy this near, the bot collects items and opens barriers.
const SAFE_DISTANCE: Length = px(44);
/// With an enemy this near, the bot stands still between decisions.
const DANGER_DISTANCE: Length = px(28);
/// With this many enemies within twice the safe distance, the bot uses a one-use item.
const CROWD_SIZE: usize = 7;
const FIGHTS_PER_BARRIER: u32 = 3;

/// In a fight, the bot decides once in this many steps on average, and keeps walking in between.
/// That is about a fifth of a second, so that its results are close to a person's.
const REACTION_STEPS: u32 = 4;
/// The most steps that the bot takes on one decision, when no enemy is near.
const MAX_REPEATED_STEPS: i32 = 6;

#[derive(Debug, Default)]
pub(super) struct SurvivalBot {
    pub relic_chooser: RelicChooser,
    pathfinder: Pathfinder,
    walk: Option<Direction>,
    /// The spawn point that the bot walks to while it sees no enemy.
    patrol: Option<CellPos>,
    barriers_opened: u32,
    /// The arena's revision at the last decision. It changes when a barrier opens.
    arena_revision: u32,
}

impl SurvivalBot {
    /// The next step, and how many times to take it before deciding again.
    pub fn next_step(
        &mut self,
        game: &Adventure,
        survival: &SurvivalState,
        rng: &mut Rng,
    ) -> (Input, usize) {
        if let Some(offer) = game.offer() {
            let price = RelicOffer::reroll_price(survival.rerolls, &game.rules);
            return (self.relic_chooser.next_step(offer, price, &game.scene, &game.rules, rng), 1);
        }
        let (enemies, hero) = (&game.scene.enemies, game.scene.hero.centre());
        let has_within = |range| enemies.iter().any(|enemy| enemy.centre().is_within(range, hero));
        let is_calm = !has_within(SAFE_DISTANCE * 2);
        if !is_calm && !rng.one_in(REACTION_STEPS) {
            let walk = if has_within(DANGER_DISTANCE) { None } else { self.walk };
            return (Input { walk, ..Input::default() }, 1);
        }
        self.pathfinder.first_segment = None;
        let step = self.decide(game, survival, rng);
        self.walk = step.walk.filter(|&walk| step == Input::walk(walk));
        match self.pathfinder.first_segment {
            Some(segment) if is_calm && self.walk == Some(segment.direction) => {
                let step_length = (game.rules.tables.hero.speed * STEP_TICKS as i32).max(px(1));
                let steps = (segment.length - px(4)).steps(step_length);
                (step, steps.clamp(1, MAX_REPEATED_STEPS) as usize)
            }
            _ => (step, 1),
        }
    }

    fn decide(&mut self, game: &Adventure, survival: &SurvivalState, rng: &mut Rng) -> Input {
        let (scene, rules) = (&game.scene, &game.rules);
        if !scene.hero.is_free() {
            return Input::default();
        }
        if matches!(survival.phase, WavePhase::Shopping { .. }) {
            return shopping::shop(scene, rules, &mut self.pathfinder).unwrap_or_default();
        }
        if self.arena_revision != scene.stage.revision() {
            self.arena_revision = scene.stage.revision();
            self.barriers_opened += 1;
        }
        let (hero, screen) = (scene.hero.centre(), scene.viewport());
        // The last few enemies count as visible, because arrows at the screen's edge point to them.
        let is_visible = |enemy: &&Enemy| scene.enemies.hunting || screen.contains(enemy.centre());
        let attackable = scene.enemies.iter().filter(|enemy| aim::is_attackable(enemy));
        let visible: Vec<_> = attackable.filter(is_visible).collect();
        let nearest = aim::nearest(scene, visible.iter().copied());
        let is_safe = nearest.is_none_or(|enemy| !enemy.centre().is_within(SAFE_DISTANCE, hero));

        dodge(scene, rules)
            .or_else(|| escape_crowd(scene, rules, &visible))
            .or_else(|| aim::sword_attack(scene, rules))
            .or_else(|| shoot(scene, rules, &visible))
            .or_else(|| if is_safe { self.collect(scene, rules, survival) } else { None })
            .or_else(|| aim::approach(scene, rules, nearest?, &mut self.pathfinder))
            .or_else(|| self.patrol(scene, rng))
            .unwrap_or_default()
    }

    fn collect(&mut self, scene: &Scene, rules: &Rules, survival: &SurvivalState) -> Option<Input> {
        let (hero, screen, pathfinder) = (&scene.hero, scene.viewport(), &mut self.pathfinder);
        let loot = scene.pickups.iter().filter(|pickup| {
            matches!(pickup.state, PickupState::Placed | PickupState::Dropped(_))
                && screen.contains(pickup.centre())
                && hero.deny_reason(pickup.item).is_none()
        });
        let mut loot: Vec<_> = loot.collect();
        loot.sort_by_key(|pickup| pickup.position.manhattan_distance(hero.position));
        if let Some(step) = loot.iter().take(2).find_map(|pickup| pathfinder.fetch(scene, pickup)) {
            return Some(step);
        }
        let is_due = self.barriers_opened < survival.fights_cleared / FIGHTS_PER_BARRIER;
        if !is_due || hero.inventory.rupees.count() < rules.tables.modes.survival.barrier_price {
            return None;
        }
        shopping::open_barrier(scene, BarrierCost::Rupees, pathfinder)
    }

    fn patrol(&mut self, scene: &Scene, rng: &mut Rng) -> Option<Input> {
        if self.patrol.is_none() {
            let points: Vec<_> = scene.stage.room.find(Cell::Spawn).collect();
            self.patrol = rng.pick(points.into_iter());
        }
        let point = self.patrol?.corner();
        match self.pathfinder.find(scene, |at| at.is_within(SAFE_DISTANCE * 2, point)) {
            PathStep::Walk(direction) => return Some(Input::walk(direction)),
            PathStep::Arrived | PathStep::NoPath => self.patrol = None,
        }
        None
    }
}

/// Steps aside from any shot that would hit the hero standing still.
fn dodge(scene: &Scene, rules: &Rules) -> Option<Input> {
    let (hero, speed) = (&scene.hero, rules.tables.hero.speed);
    let hits = |walk: Option<Direction>| {
        let mut count = 0;
        for shot in scene.shots.iter().filter(|shot| shot.weapon.is_hostile()) {
            let bounds = scene.shot_bounds(shot, rules).grown(px(2));
            for ticks in DODGE_TICKS {
                let walked = walk.map_or(Point::ZERO, |walk| Point::along(walk, speed * ticks));
                let flown = Point::new(shot.velocity.x * ticks, shot.velocity.y * ticks);
                count += u32::from(bounds.shifted(flown).overlaps(hero.hitbox().shifted(walked)));
            }
        }
        count
    };
    if !hero.can_be_hurt(rules) || hits(None) == 0 {
        return None;
    }
    let is_open = |&walk: &Direction| {
        let to = hero.hitbox().shifted(Point::along(walk, px(12)));
        let blocks = |enemy: &Enemy| enemy.is_present() && aim::hitbox(enemy, rules).overlaps(to);
        scene.stage.hero_fits(hero.position.moved(walk, px(8))) && !scene.enemies.iter().any(blocks)
    };
    let best = Direction::ALL.into_iter().filter(is_open).min_by_key(|&walk| hits(Some(walk)))?;
    (hits(Some(best)) < hits(None)).then_some(Input::walk(best))
}

fn first_usable(scene: &Scene, rules: &Rules, items: &[Item]) -> Option<Item> {
    let mut on_button = items.iter().filter_map(|&item| scene.hero.inventory.button_item(item));
    on_button.find(|&item| scene.can_use(item, rules))
}

fn escape_crowd(scene: &Scene, rules: &Rules, visible: &[&Enemy]) -> Option<Input> {
    let hero = scene.hero.centre();
    let crowd = || visible.iter().filter(|enemy| enemy.centre().is_within(SAFE_DISTANCE * 2, hero));
    let is_safe = scene.hero.kills_by_touch() || scene.freeze.is_running();
    if crowd().count() < CROWD_SIZE || is_safe {
        return None;
    }
    let one_use: Vec<_> = Item::iter().filter(|item| item.is_one_use()).collect();
    let item = first_usable(scene, rules, &one_use)?;
    let facing = (aim::nearest(scene, crowd().copied())?.centre() - hero).direction()?;
    Some(Input::walk(facing).with_item().selecting(item))
}

/// Fires the best weapon at an enemy in line with the hero, or else throws a coin at the nearest.
fn shoot(scene: &Scene, rules: &Rules, visible: &[&Enemy]) -> Option<Input> {
    let hero = scene.hero.centre();
    for enemy in visible.iter().filter(|enemy| enemy.is_vulnerable()) {
        let target = aim::hitbox(enemy, rules);
        let Some(facing) = aim::shot_direction(target, scene, SHOT_REACH) else { continue };
        let is_tough = enemy.health > Some(scene.hero.sword_damage(rules));
        let weapons: &[Item] = match (is_tough, enemy.stun.is_running()) {
            (true, true) => &[Item::BombLauncher, Item::Bow],
            (true, false) => &[Item::WorldBoomerang, Item::BombLauncher, Item::Bow],
            (false, true) => &[],
            (false, false) => &[Item::WorldBoomerang, Item::Firebow],
        };
        let is_close = enemy.centre().is_within(rules.tables.weapons.boomerang.range, hero);
        let mut item = first_usable(scene, rules, weapons);
        if item.is_none() && is_close && !enemy.stun.is_running() {
            item = first_usable(scene, rules, &[Item::Boomerang]);
        }
        if let Some(item) = item {
            return Some(Input::walk(facing).with_item().selecting(item));
        }
    }
    let nearest = aim::nearest(scene, visible.iter().copied())?.centre();
    if nearest.is_within(DANGER_DISTANCE, hero) {
        return None;
    }
    let coin = first_usable(scene, rules, &[Item::AlchemyCoin])?;
    Some(Input::walk((nearest - hero).direction()?).with_item().selecting(coin))
}
