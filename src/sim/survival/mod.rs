//! Directs the scene through survival: one wave after another, with visits to the shop.

mod muster;

use std::sync::Arc;

use self::muster::Muster;
use super::{Event, Hero, Pickup, Place, Presence, Rules, Scene, Stage};
use crate::base::{Direction, Input, Item, Point, Setup, TILE, Timer};
use crate::content::rooms::{Cell, Room};
use crate::content::{Arena, Wave, WaveKind};

#[derive(Clone, Debug)]
pub(crate) enum Phase {
    /// The banner is up, and nobody has come yet.
    Announcing(Timer),
    Fighting(Muster),
    /// The wave is beaten, and paid this many rupees.
    Lull {
        timer: Timer,
        bonus: u16,
    },
    /// He goes back to the arena at the place where he left it.
    Shopping {
        return_to: Point,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Siege {
    pub arena: Arc<Arena>,
    pub phase: Phase,
    pub fights_cleared: u32,
    /// Counted from zero, and on through every lap of the file.
    line: u32,
    /// Whichever of the arena and the shop he is not in.
    pub(super) elsewhere: (Stage, Vec<Pickup>),
}

impl Siege {
    pub(super) fn begin(
        arena: Arc<Arena>,
        rules: &Rules,
        setup: &Setup,
        hero: Hero,
    ) -> (Self, Scene) {
        let mut scene = Scene::new(Stage::new(Place::Arena, arena.field.clone()), hero, setup.seed);
        setup.progress.iter().for_each(|progress| scene.stage.inherit(progress));
        scene.pickups = Pickup::all_on(&scene.stage, rules);
        scene.hero.put_down(start_of(&arena.field));
        scene.hero.facing = Direction::Down;
        let shop = Stage::new(Place::Shop, arena.shop.clone());
        let goods = Pickup::all_on(&shop, rules);
        let mut siege = Self {
            arena,
            phase: Phase::Announcing(Timer::default()),
            fights_cleared: 0,
            line: setup.wave.unwrap_or(1).saturating_sub(1),
            elsewhere: (shop, goods),
        };
        siege.begin_line(&mut scene, rules);
        (siege, scene)
    }

    /// The wave's number, as the player sees it.
    pub fn number(&self) -> u32 {
        self.line.saturating_add(1)
    }

    /// 1 on the first time through the file. Every count is multiplied by it.
    pub fn lap(&self) -> u32 {
        (self.line / self.arena.waves.all().len() as u32).saturating_add(1)
    }

    pub fn wave(&self) -> &Wave {
        self.wave_at(self.line)
    }

    pub fn is_shop_next(&self) -> bool {
        self.wave_at(self.line.saturating_add(1)).kind == WaveKind::Shop
    }

    pub fn is_party(&self) -> bool {
        self.wave().kind == WaveKind::Party
    }

    /// How many of this wave are alive or still to come.
    pub fn enemies_left(&self, scene: &Scene) -> u64 {
        let to_come = match &self.phase {
            Phase::Announcing(_) => Muster::new(self.wave(), self.lap()).to_come(),
            Phase::Fighting(muster) => muster.to_come(),
            Phase::Lull { .. } | Phase::Shopping { .. } => 0,
        };
        to_come + scene.enemies.len() as u64
    }

    fn wave_at(&self, line: u32) -> &Wave {
        let waves = self.arena.waves.all();
        &waves[line as usize % waves.len()]
    }

    pub(super) fn step(&mut self, scene: &mut Scene, rules: &Rules, input: Input) {
        scene.step(rules, input);
        if scene.hero.health == 0 {
            return;
        }
        let (arena, lap) = (&self.arena, self.lap());
        let wave = &arena.waves.all()[self.line as usize % arena.waves.all().len()];
        match &mut self.phase {
            Phase::Announcing(timer) => {
                if timer.tick() {
                    self.phase = Phase::Fighting(Muster::new(wave, lap));
                }
            }
            Phase::Fighting(muster) => {
                muster.send_in(wave, scene, rules);
                let left = self.enemies_left(scene);
                scene.enemies.hunting = left <= rules.tables.modes.survival.hunters.into();
                if left == 0 {
                    self.reward(scene, rules);
                }
            }
            Phase::Lull { timer, .. } => {
                let is_fetching =
                    scene.pickups.iter().any(|pickup| pickup.presence == Presence::Fetched);
                if timer.tick() && !is_fetching {
                    self.next_line(scene, rules);
                }
            }
            &mut Phase::Shopping { return_to } => {
                if scene.stage.cell(scene.hero_spot()) == Cell::Exit {
                    self.swap_maps(scene, return_to);
                    self.next_line(scene, rules);
                }
            }
        }
    }

    fn reward(&mut self, scene: &mut Scene, rules: &Rules) {
        let table = &rules.tables.modes.survival;
        let [first, each] = table.bonus;
        let earlier = u16::try_from(self.fights_cleared).unwrap_or(u16::MAX);
        let bonus = first.saturating_add(each.saturating_mul(earlier));
        self.fights_cleared += 1;
        scene.hero.inventory.rupees.add(bonus);
        scene.reveal_rewards();
        scene.events.push(Event::WaveCleared);
        if self.is_shop_next() {
            // It falls to him, so that it cannot be missed.
            let overhead = scene.hero.position.moved(Direction::Up, TILE * 5);
            scene.pickups.push(Pickup::new(Item::Key, overhead, Presence::Fetched));
        }
        let ticks = if self.is_shop_next() { table.shop_lull_ticks } else { table.lull_ticks };
        self.phase = Phase::Lull { timer: Timer::new(ticks), bonus };
    }

    fn next_line(&mut self, scene: &mut Scene, rules: &Rules) {
        self.line = self.line.saturating_add(1);
        self.begin_line(scene, rules);
    }

    fn begin_line(&mut self, scene: &mut Scene, rules: &Rules) {
        self.phase = if self.wave().kind == WaveKind::Shop {
            let return_to = scene.hero.position;
            self.swap_maps(scene, start_of(&self.arena.shop));
            scene.hero.facing = Direction::Up;
            Phase::Shopping { return_to }
        } else {
            scene.events.push(Event::WaveBegan);
            Phase::Announcing(Timer::new(rules.tables.modes.survival.banner_ticks))
        };
    }

    fn swap_maps(&mut self, scene: &mut Scene, hero_at: Point) {
        let (stage, pickups) = self.elsewhere.clone();
        self.elsewhere = scene.change_stage(stage, pickups, hero_at);
    }
}

fn start_of(room: &Room) -> Point {
    room.find(Cell::Start).next().unwrap_or_default().corner()
}
