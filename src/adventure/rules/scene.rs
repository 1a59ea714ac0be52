//! One map and everything on it. The dungeon, the dark and survival all play this same scene.
//!
//! A scene only holds state. The work is done by systems: functions that take the parts of the
//! scene that they read and change. `Scene::step` calls them in order.

use super::collision::CollisionBuffers;
use super::enemies::{Enemies, Target};
use super::flow_field::FlowFields;
use super::{
    Event, Hero, HeroState, Pickup, Rules, Shot, Stage, Weapon, collision, enemies, hero, items,
    projectiles,
};
use crate::adventure::data::KindId;
use crate::base::{CellPos, Input, Item, Point, Rect, Rng, Timer};

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub stage: Stage,
    pub hero: Hero,
    pub enemies: Enemies,
    pub shots: Vec<Shot>,
    pub pickups: Vec<Pickup>,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    /// Runs while the clock item freezes every enemy.
    pub freeze: Timer,
    pub kills: u32,
    pub(super) rng: Rng,
    pub(super) flows: FlowFields,
    pub(super) collision_buffers: CollisionBuffers,
}

impl Scene {
    pub(super) fn new(stage: Stage, hero: Hero, seed: u64) -> Self {
        let mut enemies = Enemies::default();
        enemies.clear(&stage);
        Self {
            stage,
            hero,
            enemies,
            shots: Vec::new(),
            pickups: Vec::new(),
            events: Vec::new(),
            freeze: Timer::default(),
            kills: 0,
            rng: Rng::new(seed),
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
        let Self { stage, hero, enemies, shots, pickups, events, freeze, rng, flows, .. } = self;
        hero::update_hero(hero, input, stage, shots, freeze, rules, events);
        stage.slide_blocks();
        let is_frozen = !freeze.tick();
        let target = Target::new(hero, shots, stage);
        enemies::move_enemies(enemies, target, is_frozen, stage, flows, rules, rng);
        enemies::perform_actions(enemies, hero, stage, shots, rules, events);
        projectiles::move_shots(shots, hero, enemies, stage, rules, events);
        items::move_pickups(pickups, hero, stage, rules, rng);

        collision::resolve_collisions(self, rules);

        let Self { stage, hero, enemies, shots, pickups, events, rng, flows, .. } = self;
        self.kills += enemies::remove_dead(enemies, rules, events, |at| {
            pickups.extend(items::roll_drop(at, hero, stage, &mut flows.walk, rules, rng));
        });
        shots.retain(Shot::is_live);
        pickups.retain(Pickup::is_live);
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
        self.freeze = Timer::default();
        self.flows.invalidate();
        self.events.push(Event::Arrived);
        (std::mem::replace(&mut self.stage, stage), std::mem::replace(&mut self.pickups, pickups))
    }

    pub(super) fn spawn(&mut self, rules: &Rules, kind: KindId, home: CellPos) {
        self.enemies.spawn(kind, home, rules, &mut self.rng, &mut self.events);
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
