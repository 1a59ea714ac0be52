//! One place and everything in it. The dungeon, the dark and survival all direct this same scene.

use super::collision::Collisions;
use super::enemies::Horde;
use super::flow::Flow;
use super::{Event, Hero, HeroState, Mobility, Pickup, Rules, Shot, Stage};
use crate::base::{Dice, Input, Length, Point, Rect, Spot, Timer};

/// How much of a map the screen shows.
pub(crate) const VIEW: Point = Point::pixels(256, 176);

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub stage: Stage,
    pub hero: Hero,
    pub enemies: Horde,
    pub shots: Vec<Shot>,
    pub pickups: Vec<Pickup>,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    /// Runs while the clock holds every enemy still.
    pub freeze: Timer,
    pub kills: u32,
    pub(super) dice: Dice,
    pub(super) walk_flow: Flow,
    pub(super) fly_flow: Flow,
    pub(super) collisions: Collisions,
}

impl Scene {
    pub(super) fn new(stage: Stage, hero: Hero, seed: u64) -> Self {
        let mut enemies = Horde::default();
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
            dice: Dice::new(seed),
            walk_flow: Flow::new(Mobility::Walk),
            fly_flow: Flow::new(Mobility::Fly),
            collisions: Collisions::default(),
        }
    }

    /// One tick, in order.
    pub fn step(&mut self, rules: &Rules, input: Input) {
        if let HeroState::Holding(_, timer) = &mut self.hero.state {
            if timer.tick() {
                self.hero.state = HeroState::Standing;
            }
            return;
        }
        self.move_hero(rules, input);
        self.stage.slide_blocks();
        self.move_enemies(rules);
        self.move_shots(rules);
        self.move_pickups(rules);
        self.collide(rules);
        self.bury_the_dead(rules);
        self.shots.retain(Shot::is_live);
        self.pickups.retain(Pickup::remains);
    }

    /// Moves the hero to another stage, and hands back the old one with what lay on it.
    pub(super) fn change_stage(
        &mut self,
        stage: Stage,
        pickups: Vec<Pickup>,
        hero_at: Point,
    ) -> (Stage, Vec<Pickup>) {
        self.hero.put_down(hero_at);
        self.enemies.clear(&stage);
        self.shots.clear();
        self.freeze = Timer::default();
        self.walk_flow.forget();
        self.fly_flow.forget();
        self.events.push(Event::Arrived);
        (std::mem::replace(&mut self.stage, stage), std::mem::replace(&mut self.pickups, pickups))
    }

    /// The cell under the hero's feet.
    pub fn hero_spot(&self) -> Spot {
        self.stage.feet(self.hero.position).centre().spot()
    }

    /// The part of the map on screen: centred on the hero, and stopping at the map's edges.
    pub fn viewport(&self) -> Rect {
        let follow = |hero: Length, map: Length, view: Length| match map - view {
            spare if spare < Length::ZERO => spare / 2,
            spare => (hero - view / 2).clamp(Length::ZERO, spare),
        };
        let (hero, map) = (self.hero.centre(), self.stage.area().max);
        let corner = Point::new(follow(hero.x, map.x, VIEW.x), follow(hero.y, map.y, VIEW.y));
        Rect::new(corner, VIEW.x, VIEW.y)
    }
}
