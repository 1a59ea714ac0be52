//! One map and everything on it. The dungeon, the dark and survival all play this same scene.
//!
//! A scene only holds state. The work is done by systems: functions that take the parts of the
//! scene that they read and change. `Scene::step` calls them in order.

use super::collision::CollisionBuffers;
use super::enemies::{Enemies, Target};
use super::flow_field::FlowFields;
use super::puzzles::Strike;
use super::relics::Triggers;
use super::{
    Enemy, Event, Hazard, Hero, HeroState, Pickup, Rules, Shot, Stage, Tally, Weapon, collision,
    enemies, hazards, hero, items, projectiles, puzzles, relics, survival,
};
use crate::adventure::data::KindId;
use crate::base::{CellPos, Input, Item, Point, Rect, Rng, Ticks, Timer};

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub stage: Stage,
    pub hero: Hero,
    pub enemies: Enemies,
    pub shots: Vec<Shot>,
    pub pickups: Vec<Pickup>,
    pub hazards: Vec<Hazard>,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    /// Runs while the clock item freezes every enemy.
    pub freeze: Timer,
    pub kills: u32,
    pub tally: Tally,
    /// The ticks that it has played, without those in which it waited.
    pub(super) ticks: Ticks,
    pub(super) rng: Rng,
    /// Rolls the chances of relics.
    pub(super) relic_rng: Rng,
    pub(super) triggers: Triggers,
    /// The blows on switches and torches in this tick, for the dungeon to act on.
    pub(super) strikes: Vec<Strike>,
    pub(super) flows: FlowFields,
    pub(super) collision_buffers: CollisionBuffers,
}

impl Scene {
    pub(super) fn new(stage: Stage, hero: Hero, seed: u64) -> Self {
        let mut enemies = Enemies::default();
        enemies.clear(&stage);
        enemies.can_heal = true;
        Self {
            stage,
            hero,
            enemies,
            shots: Vec::new(),
            pickups: Vec::new(),
            hazards: Vec::new(),
            events: Vec::new(),
            freeze: Timer::default(),
            kills: 0,
            tally: Tally::default(),
            ticks: 0,
            rng: Rng::new(seed),
            relic_rng: Rng::stream(seed, "relic chances", 0),
            triggers: Triggers::default(),
            strikes: Vec::new(),
            flows: FlowFields::new(),
            collision_buffers: CollisionBuffers::default(),
        }
    }

    /// Plays one tick. Replays depend on this order, because the systems share one generator.
    pub fn step(&mut self, rules: &Rules, input: Input) {
        if let HeroState::Holding(_, timer) = &mut self.hero.state {
            if timer.tick() {
                self.hero.state = HeroState::Standing;
            }
            return;
        }
        self.ticks += 1;
        let Self { stage, hero, enemies, shots, events, freeze, rng, flows, .. } = self;
        hero::update_hero(hero, input, stage, shots, freeze, rules, events);
        events.extend(stage.slide_blocks().map(|pit| Event::PitFilled(pit.centre())));
        let is_frozen = !freeze.tick();
        let target = Target::new(hero, shots, stage);
        enemies::move_enemies(enemies, target, is_frozen, stage, flows, rules, rng);
        enemies::perform_actions(self, rules);
        if self.stage.has_puzzle {
            puzzles::update_falling(self, rules);
        }
        projectiles::move_shots(self, rules);
        items::move_pickups(&mut self.pickups, &self.hero, &self.stage, rules, &mut self.rng);
        if !is_frozen {
            hazards::update_hazards(self, rules);
        }

        let mut buffers = std::mem::take(&mut self.collision_buffers);
        collision::resolve_collisions(self, &mut buffers, rules);
        if rules.survival().is_some() || !self.hero.build.is_empty() {
            enemies::update_statuses(self, rules);
            relics::run_triggers(self, &buffers.grid, rules);
            relics::update_orbit(&self.hero, &mut self.shots, rules);
        }
        self.collision_buffers = buffers;

        enemies::remove_dead(self, rules);
        self.shots.retain(Shot::is_live);
        self.pickups.retain(Pickup::is_live);
    }

    /// If the sword button buys a good, the returned input has no swing.
    pub(super) fn buy_with_sword(&mut self, rules: &Rules, input: Input) -> Input {
        if input.sword
            && self.hero.is_free()
            && let Some(good) = self.good_in_reach(rules)
        {
            survival::buy(good, self, rules);
            return Input { sword: false, ..input };
        }
        input
    }

    /// Whether the clock holds enemy shots still and harmless.
    pub fn are_shots_frozen(&self, rules: &Rules) -> bool {
        self.freeze.is_running() && rules.survival().is_some()
    }

    /// Moves the hero to another stage, and returns the old stage with its pickups.
    pub(super) fn change_stage(
        &mut self,
        stage: Stage,
        pickups: Vec<Pickup>,
        hero_at: Point,
    ) -> (Stage, Vec<Pickup>) {
        self.hero.place_at(hero_at);
        self.enemies.clear(&stage);
        self.shots.clear();
        self.hazards.clear();
        self.freeze = Timer::default();
        self.flows.invalidate();
        self.events.push(Event::Arrived);
        (std::mem::replace(&mut self.stage, stage), std::mem::replace(&mut self.pickups, pickups))
    }

    pub(super) fn spawn(&mut self, rules: &Rules, kind: KindId, home: CellPos) -> &mut Enemy {
        self.enemies.spawn(kind, home, rules, &mut self.rng, &mut self.events)
    }

    /// The cell under the hero's feet.
    pub fn hero_cell(&self) -> CellPos {
        self.stage.cell_under(self.hero.position)
    }

    /// The part of the map that is on screen.
    pub fn viewport(&self) -> Rect {
        self.stage.viewport(self.hero.centre())
    }

    pub fn can_use(&self, item: Item, rules: &Rules) -> bool {
        items::can_use(item, &self.hero, &self.shots, self.freeze, rules)
    }

    pub fn can_fire_beam(&self) -> bool {
        self.hero.can_fire_beam(&self.shots)
    }

    pub fn has_in_flight(&self, weapon: Weapon) -> bool {
        weapon.is_in_flight(&self.shots)
    }

    /// The rectangle around all that a shot can touch.
    pub fn shot_bounds(&self, shot: &Shot, rules: &Rules) -> Rect {
        shot.bounds(&self.hero, &self.stage, rules)
    }
}
