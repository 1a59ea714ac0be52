//! The survival bot. It reacts to what is on screen, and does not run the rules ahead. It also
//! plays the fights of the Depths.

use super::pathfinder::{PathStep, Pathfinder};
use super::plan::{Plan, is_direct};
use super::relic_choice::RelicChooser;
use super::threats::Threats;
use super::{STEP_TICKS, aim, dodging, item_use, melee, shopping};
use crate::adventure::data::BarrierCost;
use crate::adventure::rules::{
    Adventure, Enemy, HeroState, PickupState, Rules, Scene, SurvivalState, WavePhase,
};
use crate::base::{CellPos, Input, Length, Rng, TICKS_PER_SECOND, Ticks, px};

/// With no enemy this near, the bot collects items and opens barriers.
const SAFE_DISTANCE: Length = px(44);
const FIGHTS_PER_BARRIER: u32 = 3;
const PATIENCE_TICKS: Ticks = 3 * 60 * TICKS_PER_SECOND;

/// In a fight, the bot decides once in this many steps on average, and follows its plan in between.
/// That is about a fifth of a second, so that its results are close to a person's.
const REACTION_STEPS: u32 = 4;
/// The most steps that the bot takes on one decision, when no enemy is near.
const MAX_CALM_STEPS: usize = 6;

#[derive(Debug, Default)]
pub(super) struct SurvivalBot {
    pub relic_chooser: RelicChooser,
    pathfinder: Pathfinder,
    threats: Threats,
    plan: Plan,
    /// The ticks since the last decision.
    plan_ticks: usize,
    /// The spawn point that the bot walks to while it sees no enemy.
    patrol: Option<CellPos>,
    barriers_opened: u32,
    /// The arena's revision at the last decision. It changes when a barrier opens.
    arena_revision: u32,
    /// Whether the shop had a better sword at the last visit.
    is_saving_for_sword: bool,
    /// The number of the present wave, and the tick at which the bot first saw it.
    wave_start: (u32, Ticks),
}

impl SurvivalBot {
    /// Drops its plan, because another part of the bot is giving the input.
    pub fn stop(&mut self) {
        self.plan = Plan::default();
    }

    pub fn forget_room(&mut self) {
        self.pathfinder = Pathfinder::default();
    }

    pub fn input(&mut self, game: &Adventure, rng: &mut Rng) -> Input {
        if self.is_time_to_decide(&game.scene, rng) {
            self.plan = self.decide(game, rng);
            self.plan_ticks = 0;
        }
        self.plan_ticks += 1;
        self.plan.next_input(game)
    }

    fn is_time_to_decide(&self, scene: &Scene, rng: &mut Rng) -> bool {
        let hero = &scene.hero;
        let can_act = hero.is_free() || matches!(hero.state, HeroState::Swinging { .. });
        if !can_act || !self.plan_ticks.is_multiple_of(STEP_TICKS) {
            return false;
        }
        let is_near = |enemy: &Enemy| enemy.centre().is_within(SAFE_DISTANCE * 2, hero.centre());
        let is_in_danger = !scene.hazards.is_empty()
            || scene.enemies.iter().any(is_near)
            || scene.shots.iter().any(|shot| shot.weapon.is_hostile());
        if is_in_danger {
            rng.one_in(REACTION_STEPS)
        } else {
            self.plan.is_done() || self.plan_ticks >= MAX_CALM_STEPS * STEP_TICKS
        }
    }

    fn decide(&mut self, game: &Adventure, rng: &mut Rng) -> Plan {
        let (scene, rules) = (&game.scene, &game.rules);
        self.pathfinder.crosses_goods = rules.survival().is_some();
        if game.survival().is_some_and(|it| matches!(it.phase, WavePhase::Shopping { .. })) {
            self.is_saving_for_sword = shopping::is_saving_for_sword(scene, rules);
            return shopping::shop(scene, rules, &mut self.pathfinder).unwrap_or_default();
        }
        if self.arena_revision != scene.stage.revision() {
            self.arena_revision = scene.stage.revision();
            self.barriers_opened += 1;
        }
        // The minimap shows every enemy. Without one, arrows point to the last few.
        let (hero, screen) = (scene.hero.centre(), scene.viewport());
        let sees_all = scene.enemies.hunting || rules.survival().is_some();
        let is_known = |enemy: &&Enemy| sees_all || screen.contains(enemy.centre());
        let attackable = scene.enemies.iter().filter(|enemy| aim::is_attackable(enemy));
        let known: Vec<_> = attackable.filter(is_known).collect();
        let is_safe = !known.iter().any(|enemy| enemy.centre().is_within(SAFE_DISTANCE, hero));
        let target = melee::choose_target(&known, scene, rules);
        let stay_near = target.map_or(scene.hero.position, Enemy::position);

        self.threats.find(scene, rules);
        if let Some(input) = item_use::escape(scene, rules, &known) {
            return Plan::press(input);
        }
        if !is_safe
            && !target.is_some_and(|enemy| melee::is_resting_boss(enemy, rules))
            && let Some(plan) = dodging::attacking_dash(stay_near, &self.threats, scene, rules)
        {
            return plan;
        }
        let plan = melee::attack(&known, scene, rules)
            .or_else(|| item_use::shoot(scene, rules, &known).map(Plan::press))
            .or_else(|| if is_safe { self.collect(scene, rules, game.survival()?) } else { None })
            .or_else(|| melee::approach(target?, scene, rules, &mut self.pathfinder))
            .or_else(|| self.patrol(scene, rules, rng))
            .unwrap_or_default();
        if self.is_out_of_patience(game) {
            return plan;
        }
        dodging::make_safe(plan, stay_near, &self.threats, scene, rules)
    }

    /// In a very long fight the bot stops dodging, or it could hide from a crowd for ever.
    fn is_out_of_patience(&mut self, game: &Adventure) -> bool {
        let Some(survival) = game.survival() else { return false };
        if self.wave_start.0 != survival.number() {
            self.wave_start = (survival.number(), game.ticks);
        }
        game.ticks - self.wave_start.1 > PATIENCE_TICKS
    }

    fn collect(&mut self, scene: &Scene, rules: &Rules, survival: &SurvivalState) -> Option<Plan> {
        let (hero, screen, pathfinder) = (&scene.hero, scene.viewport(), &mut self.pathfinder);
        // A player knows where the map's own items lie, but sees drops only on screen.
        let loot = scene.pickups.iter().filter(|pickup| {
            let is_known = match pickup.state {
                PickupState::Placed => true,
                PickupState::Dropped(_) => screen.contains(pickup.centre()),
                _ => false,
            };
            is_known
                && hero.deny_reason(pickup.item).is_none()
                && pathfinder.can_reach(scene, pickup.centre())
        });
        if let Some(pickup) = loot.min_by_key(|it| it.position.manhattan_distance(hero.position)) {
            if is_direct(pickup.position, scene, rules) {
                return Some(Plan::walk_to(pickup.position));
            }
            if let Some(step) = pathfinder.fetch(scene, pickup) {
                return Some(Plan::follow(step, pathfinder.first_segment, scene));
            }
        }
        let is_due = self.barriers_opened < survival.fights_cleared / FIGHTS_PER_BARRIER;
        let can_pay = hero.inventory.rupees.count() >= rules.barrier_price();
        if !is_due || !can_pay || self.is_saving_for_sword {
            return None;
        }
        shopping::open_barrier(scene, BarrierCost::Rupees, hero.position, pathfinder)
    }

    fn patrol(&mut self, scene: &Scene, rules: &Rules, rng: &mut Rng) -> Option<Plan> {
        // With the minimap, the bot waits for enemies that are about to arrive or to come back.
        let is_coming = |enemy: &Enemy| {
            let is_attacking = enemy.attack_state(&rules.tables.enemies[enemy.kind]).is_some();
            is_attacking || enemy.appearing.is_running()
        };
        if rules.survival().is_some() && scene.enemies.iter().all(is_coming) {
            return None;
        }
        if self.patrol.is_none() {
            let spawns = scene.stage.room.cells.iter().filter(|(_, cell)| cell.is_spawn());
            let points: Vec<_> = spawns.map(|(pos, _)| pos).collect();
            self.patrol = rng.pick(points.into_iter());
        }
        let point = self.patrol?.corner();
        let step = self.pathfinder.find(scene, |at| at.is_within(SAFE_DISTANCE * 2, point));
        let PathStep::Walk(direction) = step else {
            self.patrol = None;
            return None;
        };
        Some(Plan::follow(Input::walk(direction), self.pathfinder.first_segment, scene))
    }
}
