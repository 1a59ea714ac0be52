//! What the view remembers of a survival fight: effects that have a size, and recent hits.

use std::collections::BTreeMap;

use crate::adventure::data::{AttackAction, AttackMove, DamageSource, EnemyKind, KindId};
use crate::adventure::rules::{Adventure, Enemy, Event, Hazard, HazardArea, HeroState};
use crate::base::{Direction, Point, Ticks};
use crate::content::art::Rgba;
use crate::render::colour;

/// More of the hero's area hits than this would hide the floor.
const MAX_AREA_HITS: usize = 12;
const MAX_BURSTS: usize = 80;
/// With reduced flashing a hit shows for this long, so that quick hits join into one.
const STEADY_HIT_TICKS: Ticks = 24;
/// The share of a boss's health that the pale part of its bar loses in a tick.
const BAR_DRAIN: f32 = 0.002;
/// A dying boss bursts at this age.
pub(super) const BOSS_DEATH_TICKS: Ticks = 110;

/// How a marked circle is hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strike {
    Slam,
    Rock,
    Lightning,
    Eruption,
    Explosion,
}

impl Strike {
    /// An enemy with beams strikes with lightning, and one that burrows strikes from below.
    pub fn of(hazard: &Hazard, owner: &EnemyKind) -> Self {
        let mut attacks = owner.attacks.iter().map(|(_, attack)| attack);
        let mut actions = attacks.clone().flat_map(|attack| &attack.actions);
        if hazard.from == hazard.area.centre() {
            Self::Explosion
        } else if actions.any(|action| matches!(action, AttackAction::Beams { .. })) {
            Self::Lightning
        } else if attacks.any(|attack| attack.movement == Some(AttackMove::Burrow)) {
            Self::Eruption
        } else {
            Self::Rock
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BurstKind {
    /// One of the hero's hits on a circle of this radius.
    Area(DamageSource, i32),
    Landed(HazardArea, Strike),
    /// A ring that grows to this radius.
    Wave(Rgba, i32),
    Afterimage(Direction),
    BossDeath(KindId),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Burst {
    pub kind: BurstKind,
    pub at: Point,
    pub age: Ticks,
    pub life: Ticks,
}

impl Burst {
    /// From 0 up to 1.
    pub fn progress(&self) -> f32 {
        self.age as f32 / self.life as f32
    }
}

#[derive(Debug, Default)]
pub(super) struct CombatEffects {
    pub bursts: Vec<Burst>,
    pub is_hero_moving: bool,
    /// The share of its health that the first boss had a moment ago.
    pub boss_bar_trail: f32,
    hero_position: Point,
    /// The hazards of the tick before, because an event does not say whose hazard has landed.
    hazards: Vec<Hazard>,
    /// The tick at which each recently hurt enemy last showed a hit, by its id.
    hit_ticks: BTreeMap<u32, Ticks>,
}

impl CombatEffects {
    pub fn show(&mut self, event: Event, game: &Adventure) {
        let (hero, tables) = (&game.scene.hero, &game.rules.tables);
        match event {
            Event::Arrived => self.bursts.clear(),
            Event::AreaHit { source, at, radius } => self.add_area(source, at, radius.pixels()),
            Event::Blasted(at) if !hero.build.is_empty() => {
                let radius = hero.blast_size(tables.weapons.blast.size).pixels() / 2;
                self.add_area(DamageSource::Blast, at, radius);
            }
            Event::HazardLanded(area) => {
                let hazard = self.hazards.iter().find(|hazard| hazard.area == area);
                let strike = hazard.map(|hazard| Strike::of(hazard, &tables.enemies[hazard.owner]));
                let kind = BurstKind::Landed(area, strike.unwrap_or(Strike::Slam));
                self.add(kind, area.centre(), 18);
            }
            Event::PhaseChanged(at) => self.add(BurstKind::Wave(colour::PINK, 90), at, 36),
            Event::Revived => self.add(BurstKind::Wave(colour::GOLD, 90), hero.centre(), 40),
            Event::ShieldBroke => self.add(BurstKind::Wave(colour::BLUE, 28), hero.centre(), 16),
            Event::RelicTaken(_) => self.add(BurstKind::Wave(colour::GOLD, 30), hero.centre(), 24),
            Event::BossKilled(kind, at) => {
                let life = BOSS_DEATH_TICKS + 30;
                self.bursts.push(Burst { kind: BurstKind::BossDeath(kind), at, age: 0, life });
            }
            _ => {}
        }
    }

    /// Updates the effects that depend on the state of the game, and not on an event.
    pub fn observe(&mut self, game: &Adventure) {
        let (scene, hero) = (&game.scene, &game.scene.hero);
        if matches!(hero.state, HeroState::Dashing { .. }) && game.ticks.is_multiple_of(2) {
            self.add(BurstKind::Afterimage(hero.facing), self.hero_position, 12);
        }
        self.is_hero_moving = hero.position != self.hero_position;
        self.hero_position = hero.position;

        self.hazards.clone_from(&scene.hazards);
        self.hit_ticks.retain(|_, tick| game.ticks < *tick + STEADY_HIT_TICKS);
        let mut boss_share = None;
        for enemy in scene.enemies.iter() {
            if enemy.status.flash.is_running() || enemy.safe.is_running() {
                self.hit_ticks.insert(enemy.id.0, game.ticks);
            }
            if boss_share.is_none() && game.rules.tables.enemies[enemy.kind].is_boss() {
                boss_share = Some(health_share(enemy));
            }
        }
        self.boss_bar_trail =
            boss_share.map_or(0.0, |share| share.max(self.boss_bar_trail - BAR_DRAIN));
    }

    pub fn animate(&mut self) {
        self.bursts.retain_mut(|burst| {
            burst.age += 1;
            burst.age < burst.life
        });
    }

    pub fn was_just_hit(&self, enemy_id: u32) -> bool {
        self.hit_ticks.contains_key(&enemy_id)
    }

    pub fn is_boss_dying(&self) -> bool {
        let mut deaths = self.bursts.iter().filter(|it| matches!(it.kind, BurstKind::BossDeath(_)));
        deaths.any(|death| death.age < BOSS_DEATH_TICKS)
    }

    fn add_area(&mut self, source: DamageSource, at: Point, radius: i32) {
        let shown = self.bursts.iter().filter(|it| matches!(it.kind, BurstKind::Area(..)));
        if shown.count() < MAX_AREA_HITS {
            let life = if source == DamageSource::Sword { 12 } else { 14 + radius as Ticks / 6 };
            self.add(BurstKind::Area(source, radius), at, life);
        }
    }

    fn add(&mut self, kind: BurstKind, at: Point, life: Ticks) {
        if self.bursts.len() < MAX_BURSTS {
            self.bursts.push(Burst { kind, at, age: 0, life });
        }
    }
}

/// From 0 to 1.
pub(super) fn health_share(enemy: &Enemy) -> f32 {
    f32::from(enemy.health.unwrap_or(0)) / f32::from(enemy.max_health.max(1))
}
