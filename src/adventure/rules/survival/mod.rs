//! Survival: one wave after another, with relics to choose and visits to the shop.

mod growth;
mod relic_offer;
mod shop;
mod spawn_points;
mod wave_spawner;

use std::sync::Arc;

use super::relics::Trigger;
use super::{Event, Hero, Pickup, PickupState, Place, Rules, Scene, Stage, Terrain, gifts, items};
use crate::adventure::data::{Arena, BarrierCost, Cell, Room, Step, TriggerKind, Wave, WaveKind};
use crate::base::{Direction, Input, Item, Point, Rng, Setup, Timer};
pub(crate) use relic_offer::RelicOffer;
pub(super) use shop::buy;
use wave_spawner::WaveSpawner;

/// In a run with relics, no key is given to a hero who holds this many.
const MAX_GIVEN_KEYS: u16 = 3;

#[derive(Clone, Debug)]
pub(crate) enum WavePhase {
    /// The banner is showing, and no enemy has spawned yet.
    Announcing(Timer),
    /// Enemies are alive or still to spawn.
    Fighting(WaveSpawner),
    /// The wave is cleared, and paid `bonus` rupees and perhaps a key.
    Intermission { timer: Timer, bonus: u16, gave_key: bool },
    /// The scene waits while the player chooses a relic.
    Choosing(RelicOffer),
    /// `return_to` is where the hero left the arena. The usual goods are put away for a visit that
    /// has its own stock.
    Shopping { return_to: Point, usual_goods: Option<Vec<Pickup>> },
}

#[derive(Clone, Debug)]
pub(crate) struct SurvivalState {
    pub arena: Arc<Arena>,
    pub phase: WavePhase,
    pub fights_cleared: u32,
    /// Whether the hero has won the last fight of a file that has a victory.
    pub has_won: bool,
    /// Whether the last line of a file with `ending=win` is over.
    pub is_finished: bool,
    pub rerolls: u16,
    seed: u64,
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
        let mut scene = Scene::new(
            Stage::new(Place::Arena, arena.field.clone()),
            hero,
            setup.play_seed(rules.mode),
        );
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
            has_won: false,
            is_finished: false,
            rerolls: 0,
            seed: setup.seed,
            line: setup.wave.unwrap_or(1).saturating_sub(1),
            other_map: (shop, goods),
        };
        survival.begin_line(&mut scene, rules);
        (survival, scene)
    }

    /// The number of the current fight, from 1. Shops do not count, so in a shop it is the last one.
    pub fn fight(&self) -> u32 {
        let waves = &self.arena.waves;
        let this_lap = waves.fights_before(self.line as usize % waves.all().len() + 1);
        (self.lap() - 1).saturating_mul(waves.fights_per_lap()).saturating_add(this_lap)
    }

    /// Whether this is the first lap's last fight, and it is a boss.
    pub fn is_final_boss(&self) -> bool {
        self.wave().kind == WaveKind::Boss && self.fight() == self.arena.waves.fights_per_lap()
    }

    /// Whether winning this fight is the run's victory.
    pub fn is_victory_fight(&self) -> bool {
        let waves = &self.arena.waves;
        self.wave().kind != WaveKind::Shop
            && waves.has_victory()
            && self.fight() == waves.fights_per_lap()
    }

    /// Whether the run is won when this line is over.
    fn is_last_line(&self) -> bool {
        let waves = &self.arena.waves;
        waves.settings.ends_in_win && (self.number() as usize).is_multiple_of(waves.all().len())
    }

    /// The light comes back as soon as a dark wave is cleared.
    pub fn is_dark(&self) -> bool {
        matches!(self.phase, WavePhase::Announcing(_) | WavePhase::Fighting(_))
            && self.wave().is_dark
    }

    /// The number of the current line, from 1. Shops count.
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
        !self.is_last_line()
            && wave_at(&self.arena, self.line.saturating_add(1)).kind == WaveKind::Shop
    }

    pub fn is_party(&self) -> bool {
        self.wave().kind == WaveKind::Party
    }

    /// How many of this wave are alive or still to spawn.
    pub fn enemies_left(&self, scene: &Scene, rules: &Rules) -> u64 {
        let unspawned = match &self.phase {
            WavePhase::Announcing(_) => self.new_spawner(rules).unspawned(),
            WavePhase::Fighting(spawner) => spawner.unspawned(),
            WavePhase::Intermission { .. }
            | WavePhase::Choosing(_)
            | WavePhase::Shopping { .. } => 0,
        };
        unspawned + scene.enemies.len() as u64
    }

    fn new_spawner(&self, rules: &Rules) -> WaveSpawner {
        let times = growth::multiplier(self.wave(), self.lap(), &self.arena.waves, rules);
        let has_elites =
            rules.relic_run().is_some_and(|run| self.fight() >= run.elites.from_fight.into());
        WaveSpawner::new(
            self.wave(),
            times,
            ["counts", "elites"].map(|it| self.rng_for(it)),
            has_elites,
        )
    }

    /// Its numbers depend only on the seed and the line, and not on how the player fought.
    fn rng_for(&self, purpose: &str) -> Rng {
        Rng::stream(self.seed, purpose, self.line)
    }

    pub(super) fn step(&mut self, scene: &mut Scene, rules: &Rules, input: Input) {
        if let WavePhase::Choosing(offer) = &mut self.phase {
            if offer.step(input, &mut self.rerolls, scene, rules) {
                self.next_line(scene, rules);
            }
            return;
        }
        let input = scene.buy_with_sword(rules, input);
        scene.step(rules, input);
        if scene.hero.health == 0 {
            return;
        }
        match &mut self.phase {
            WavePhase::Announcing(timer) => {
                if timer.tick() {
                    scene.enemies.strength =
                        growth::strength(self.fight(), &self.arena.waves, rules);
                    self.phase = WavePhase::Fighting(self.new_spawner(rules));
                }
            }
            WavePhase::Fighting(spawner) => {
                spawner.step(scene, rules);
                let is_over = spawner.is_wave_over(scene);
                let left = self.enemies_left(scene, rules);
                scene.enemies.hunting = left <= rules.tables.modes.survival.hunters.into();
                if is_over {
                    self.finish_wave(scene, rules);
                }
            }
            WavePhase::Intermission { timer, .. } => {
                let is_fetching =
                    scene.pickups.iter().any(|pickup| pickup.state == PickupState::Fetched);
                if timer.tick() && !is_fetching {
                    self.offer_relics(scene, rules);
                }
            }
            WavePhase::Shopping { return_to, usual_goods } => {
                if scene.stage.cell(scene.hero_cell()) == Cell::Exit {
                    if let Some(goods) = usual_goods.take() {
                        scene.pickups = goods;
                    }
                    let return_to = *return_to;
                    self.swap_maps(scene, return_to);
                    self.next_line(scene, rules);
                }
            }
            WavePhase::Choosing(_) => {}
        }
    }

    fn finish_wave(&mut self, scene: &mut Scene, rules: &Rules) {
        let table = &rules.tables.modes.survival;
        let [first, each] = table.bonus;
        let earlier = u16::try_from(self.fights_cleared).unwrap_or(u16::MAX);
        let mut bonus = first.saturating_add(each.saturating_mul(earlier));
        if let Some(run) = rules.relic_run() {
            bonus = percent_of(bonus, run.bonus_percent.get());
            scene.hero.heal(run.heal_after_fight);
            scene.triggers.push(Trigger::at(TriggerKind::FightEnd, scene.hero.centre()));
        }
        self.fights_cleared += 1;
        scene.hero.inventory.rupees.add(bonus);
        items::reveal_rewards(&mut scene.pickups, &mut scene.events);
        scene.events.push(Event::WaveCleared);
        clear_arena(scene, rules);
        let has_usual_stock = wave_at(&self.arena, self.line.saturating_add(1)).stock.is_empty();
        let gave_key = self.is_shop_next() && has_usual_stock && self.needs_key(scene, rules);
        if gave_key {
            gifts::send_item(Item::Key, scene);
        }
        for gift in &self.wave().rewards {
            gifts::give_reward(gift, scene, rules);
        }

        let ticks = if self.is_shop_next() { table.shop_lull_ticks } else { table.lull_ticks };
        let mut timer = pause(ticks, rules);
        if self.wave().kind == WaveKind::Boss {
            // A boss's death takes longer to show.
            timer = Timer::new(table.shop_lull_ticks);
        }
        if self.is_victory_fight() {
            self.has_won = true;
            scene.events.push(Event::Victory);
            // A run that ends here goes on to its result screen sooner.
            let long_pause = rules.survival().filter(|_| !self.is_last_line());
            timer =
                Timer::new(long_pause.map_or(table.shop_lull_ticks, |it| it.pace.victory_ticks));
        }
        self.phase = WavePhase::Intermission { timer, bonus, gave_key };
    }

    /// A run with relics gives no key once the shop has no lock left for it.
    fn needs_key(&self, scene: &Scene, rules: &Rules) -> bool {
        let mut terrain = self.other_map.0.grid().iter();
        let has_lock = terrain.any(|(_, &terrain)| terrain == Terrain::Barrier(BarrierCost::Key));
        !rules.has_relics || (has_lock && scene.hero.inventory.keys.count() < MAX_GIVEN_KEYS)
    }

    fn offer_relics(&mut self, scene: &mut Scene, rules: &Rules) {
        if rules.has_relics
            && !self.is_last_line()
            && let Some(offer) = RelicOffer::new(&scene.hero.build, rules, self.rng_for("offers"))
        {
            scene.hero.place_at(scene.hero.position);
            scene.events.push(Event::RelicsOffered);
            self.phase = WavePhase::Choosing(offer);
        } else {
            self.next_line(scene, rules);
        }
    }

    fn next_line(&mut self, scene: &mut Scene, rules: &Rules) {
        if self.is_last_line() {
            self.is_finished = true;
            return;
        }
        self.line = self.line.saturating_add(1);
        self.begin_line(scene, rules);
    }

    fn begin_line(&mut self, scene: &mut Scene, rules: &Rules) {
        self.phase = if self.wave().kind == WaveKind::Shop {
            let return_to = scene.hero.position;
            self.swap_maps(scene, start_of(&self.arena.shop));
            scene.hero.facing = Direction::Up;
            let mut usual_goods = None;
            if !self.wave().stock.is_empty() {
                let stock = shop::listed_stock(&self.wave().stock, &self.arena);
                usual_goods = Some(std::mem::replace(&mut scene.pickups, stock));
            } else if let Some(table) = rules.survival() {
                shop::change_stock(scene, table, self.rng_for("stock"));
            }
            let first_line = self.wave().steps.iter().position(|step| matches!(step, Step::Say(_)));
            scene.events.extend(first_line.map(Event::Said));
            WavePhase::Shopping { return_to, usual_goods }
        } else {
            scene.events.push(Event::WaveBegan);
            WavePhase::Announcing(pause(rules.tables.modes.survival.banner_ticks, rules))
        };
    }

    fn swap_maps(&mut self, scene: &mut Scene, hero_at: Point) {
        let (stage, pickups) = self.other_map.clone();
        self.other_map = scene.change_stage(stage, pickups, hero_at);
    }
}

/// Removes a boss's followers and whatever could still hurt the hero, and sends the loot to the hero.
pub(super) fn clear_arena(scene: &mut Scene, rules: &Rules) {
    for enemy in scene.enemies.iter() {
        scene.events.push(Event::Killed { at: enemy.centre(), large: false });
    }
    scene.enemies.remove_where(|_| true);
    scene.hazards.clear();
    if rules.survival().is_some() {
        scene.shots.retain(|shot| !shot.weapon.is_hostile());
        items::fetch_all_loot(&mut scene.pickups, &scene.hero);
    }
}

/// A run with relics has shorter pauses, because choosing a relic is a pause too.
fn pause(ticks: u16, rules: &Rules) -> Timer {
    Timer::new(rules.relic_run().map_or(ticks, |run| percent_of(ticks, run.pause_percent.get())))
}

pub(super) fn percent_of(amount: u16, percent: u16) -> u16 {
    (u32::from(amount) * u32::from(percent) / 100).try_into().unwrap_or(u16::MAX)
}

fn wave_at(arena: &Arena, line: u32) -> &Wave {
    let waves = arena.waves.all();
    &waves[line as usize % waves.len()]
}

fn start_of(room: &Room) -> Point {
    room.find(Cell::Start).next().unwrap_or_default().corner()
}
