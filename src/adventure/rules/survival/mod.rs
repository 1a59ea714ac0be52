//! Survival: one wave after another, with visits to the shop.

mod wave_spawner;

use std::sync::Arc;

use super::{Event, Hero, Pickup, PickupState, Place, Rules, Scene, Stage, items};
use crate::adventure::data::{Arena, Cell, Room, Wave, WaveKind};
use crate::base::{Direction, Input, Item, Point, Setup, TILE, Timer};
use wave_spawner::WaveSpawner;

#[derive(Clone, Debug)]
pub(crate) enum WavePhase {
    /// The banner is showing, and no enemy has spawned yet.
    Announcing(Timer),
    /// Enemies are alive or still to spawn.
    Fighting(WaveSpawner),
    /// The wave is cleared, and paid `bonus` rupees.
    Intermission { timer: Timer, bonus: u16 },
    /// `return_to` is where the hero left the arena.
    Shopping { return_to: Point },
}

#[derive(Clone, Debug)]
pub(crate) struct SurvivalState {
    pub arena: Arc<Arena>,
    pub phase: WavePhase,
    pub fights_cleared: u32,
    /// The line of the wave file. It counts from zero, and keeps growing on later laps.
    line: u32,
    /// Whichever of the arena and the shop the hero is not in.
    pub(super) other_map: (Stage, Vec<Pickup>),
}

impl SurvivalState {
    pub(super) fn begin(
        arena: Arc<Arena>,
        rules: &Rules,
        setup: &Setup,
        hero: Hero,
    ) -> (Self, Scene) {
        let mut scene = Scene::new(Stage::new(Place::Arena, arena.field.clone()), hero, setup.seed);
        if let Some(progress) = &setup.progress {
            scene.stage.restore(progress);
        }
        scene.pickups = Pickup::all_on(&scene.stage, rules);
        scene.hero.place_at(start_of(&arena.field));
        scene.hero.facing = Direction::Down;
        let shop = Stage::new(Place::Shop, arena.shop.clone());
        let goods = Pickup::all_on(&shop, rules);
        let mut survival = Self {
            arena,
            phase: WavePhase::Announcing(Timer::default()),
            fights_cleared: 0,
            line: setup.wave.unwrap_or(1).saturating_sub(1),
            other_map: (shop, goods),
        };
        survival.begin_line(&mut scene, rules);
        (survival, scene)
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
        wave_at(&self.arena, self.line)
    }

    pub fn is_shop_next(&self) -> bool {
        wave_at(&self.arena, self.line.saturating_add(1)).kind == WaveKind::Shop
    }

    pub fn is_party(&self) -> bool {
        self.wave().kind == WaveKind::Party
    }

    /// How many of this wave are alive or still to spawn.
    pub fn enemies_left(&self, scene: &Scene) -> u64 {
        let unspawned = match &self.phase {
            WavePhase::Announcing(_) => WaveSpawner::new(self.wave(), self.lap()).unspawned(),
            WavePhase::Fighting(spawner) => spawner.unspawned(),
            WavePhase::Intermission { .. } | WavePhase::Shopping { .. } => 0,
        };
        unspawned + scene.enemies.len() as u64
    }

    pub(super) fn step(&mut self, scene: &mut Scene, rules: &Rules, input: Input) {
        scene.step(rules, input);
        if scene.hero.health == 0 {
            return;
        }
        let lap = self.lap();
        let wave = wave_at(&self.arena, self.line);
        match &mut self.phase {
            WavePhase::Announcing(timer) => {
                if timer.tick() {
                    self.phase = WavePhase::Fighting(WaveSpawner::new(wave, lap));
                }
            }
            WavePhase::Fighting(spawner) => {
                spawner.spawn_due(wave, scene, rules);
                let left = self.enemies_left(scene);
                scene.enemies.hunting = left <= rules.tables.modes.survival.hunters.into();
                if left == 0 {
                    self.finish_wave(scene, rules);
                }
            }
            WavePhase::Intermission { timer, .. } => {
                let is_fetching =
                    scene.pickups.iter().any(|pickup| pickup.state == PickupState::Fetched);
                if timer.tick() && !is_fetching {
                    self.next_line(scene, rules);
                }
            }
            &mut WavePhase::Shopping { return_to } => {
                if scene.stage.cell(scene.hero_cell()) == Cell::Exit {
                    self.swap_maps(scene, return_to);
                    self.next_line(scene, rules);
                }
            }
        }
    }

    fn finish_wave(&mut self, scene: &mut Scene, rules: &Rules) {
        let table = &rules.tables.modes.survival;
        let [first, each] = table.bonus;
        let earlier = u16::try_from(self.fights_cleared).unwrap_or(u16::MAX);
        let bonus = first.saturating_add(each.saturating_mul(earlier));
        self.fights_cleared += 1;
        scene.hero.inventory.rupees.add(bonus);
        items::reveal_rewards(&mut scene.pickups, &mut scene.events);
        scene.events.push(Event::WaveCleared);
        if self.is_shop_next() {
            // The key flies to the hero, so that the player cannot miss it.
            let overhead = scene.hero.position.moved(Direction::Up, TILE * 5);
            scene.pickups.push(Pickup::new(Item::Key, overhead, PickupState::Fetched));
        }
        let ticks = if self.is_shop_next() { table.shop_lull_ticks } else { table.lull_ticks };
        self.phase = WavePhase::Intermission { timer: Timer::new(ticks), bonus };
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
            WavePhase::Shopping { return_to }
        } else {
            scene.events.push(Event::WaveBegan);
            WavePhase::Announcing(Timer::new(rules.tables.modes.survival.banner_ticks))
        };
    }

    fn swap_maps(&mut self, scene: &mut Scene, hero_at: Point) {
        let (stage, pickups) = self.other_map.clone();
        self.other_map = scene.change_stage(stage, pickups, hero_at);
    }
}

fn wave_at(arena: &Arena, line: u32) -> &Wave {
    let waves = arena.waves.all();
    &waves[line as usize % waves.len()]
}

fn start_of(room: &Room) -> Point {
    room.find(Cell::Start).next().unwrap_or_default().corner()
}
