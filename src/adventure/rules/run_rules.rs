//! The rules for one run: the tables, read for its mode and difficulty. This is the only file of
//! the simulation that tests the mode.

use std::sync::Arc;

use super::survival::percent_of;
use crate::adventure::data::{
    AdventureData, DebugGrant, Elites, KindId, RelicRun, Scaling, SceneRules, Start, SurvivalTable,
    Tables,
};
use crate::base::{DebugKey, HALF_TILE, Length, Mode, Setup};

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub tables: Arc<Tables>,
    pub mode: Mode,
    pub invincible: bool,
    pub scaling: Scaling,
    /// Whether relics are offered: in survival after each fight, and in the Depths by a pickup.
    pub has_relics: bool,
    /// What the wave file gives the hero at the start.
    pub start: Arc<Start>,
    /// The side of the largest hitbox of any kind.
    pub largest_enemy: Length,
    /// By kind. They are computed once, not for each enemy in each tick.
    movement: Arc<[(Length, Length)]>,
}

impl Rules {
    pub fn new(data: &AdventureData, mode: Mode, setup: &Setup) -> Self {
        let tables = data.tables.clone();
        let settings = data.waves().map(|waves| &waves.settings);
        let has_waves_with_relics = settings.is_some_and(|settings| settings.has_relics);
        let has_relics =
            tables.survival.is_some() && (has_waves_with_relics || tables.depths.is_some());
        let has_survival_speeds = mode == Mode::Survival || tables.depths.is_some();
        let scaling = tables.modes.scaling(setup.difficulty);
        let movement = tables.enemies.iter().map(|(_, _, kind)| {
            let survival = if has_survival_speeds { kind.survival.as_ref() } else { None };
            let (speed, range) = survival.map_or((kind.speed, kind.range), |s| (s.speed, s.range));
            (speed.percent(scaling.speed).min(HALF_TILE), range)
        });

        let sizes = tables.enemies.iter().map(|(_, _, kind)| kind.size);

        Self {
            largest_enemy: sizes.max().unwrap_or_default(),
            movement: movement.collect(),
            tables,
            mode,
            invincible: setup.invincible,
            scaling,
            has_relics,
            start: settings.map(|settings| settings.start.clone()).unwrap_or_default().into(),
        }
    }

    /// Survival's own table, which the Depths use too. Runs from release 0.1.0 have none.
    pub fn survival(&self) -> Option<&SurvivalTable> {
        self.tables.survival.as_ref()
    }

    pub fn relic_run(&self) -> Option<&RelicRun> {
        self.survival().filter(|_| self.has_relics).map(|table| &table.relic_run)
    }

    /// A wave file can ask for elites even if it has no relics.
    pub fn elites(&self) -> Option<&Elites> {
        self.survival().map(|table| &table.relic_run.elites)
    }

    /// The hearts that a ranked run starts with, before its kit.
    pub fn default_hearts(&self) -> u8 {
        self.start.hearts().unwrap_or(self.scene().hearts)
    }

    /// The rupees that open a barrier.
    pub fn barrier_price(&self) -> u16 {
        let price = self.tables.modes.survival.barrier_price;
        let Some(run) = self.relic_run() else { return price };
        // A higher price could never be paid.
        percent_of(price, run.barrier_percent.get()).min(self.tables.hero.most_rupees.max(price))
    }

    /// Whether the map is an open arena. A mode with rooms instead can be won.
    pub fn is_arena(&self) -> bool {
        self.mode == Mode::Survival
    }

    pub fn allows_revival(&self) -> bool {
        matches!(self.mode, Mode::Dungeon | Mode::Dark)
    }

    /// Whether the score is the number of floors cleared.
    pub fn scores_floors(&self) -> bool {
        self.mode == Mode::Depths
    }

    pub fn is_dark(&self) -> bool {
        self.mode == Mode::Dark
    }

    pub fn bow_needs_arrows(&self) -> bool {
        self.mode == Mode::Survival
    }

    pub fn every_enemy_drops(&self) -> bool {
        self.mode == Mode::Survival || self.tables.depths.is_some()
    }

    pub fn scene(&self) -> &SceneRules {
        let modes = &self.tables.modes;
        match &self.tables.depths {
            Some(depths) => &depths.scene,
            None if self.is_arena() => &modes.survival.scene,
            None => &modes.dungeon.scene,
        }
    }

    /// An enemy's speed, and the range within which it chases the hero.
    pub fn speed_and_range(&self, kind: KindId) -> (Length, Length) {
        self.movement[kind.index()]
    }

    /// What a debug key gives, if it does anything in this mode.
    pub fn debug_grant(&self, key: DebugKey) -> Option<&DebugGrant> {
        self.tables
            .cheats
            .grant(key)
            .filter(|grant| self.is_arena() || self.has_relics || !grant.survival_only)
    }

    pub fn damage_to_hero(&self, half_hearts: u16) -> u16 {
        let scaled = (u32::from(half_hearts) * u32::from(self.scaling.damage)).div_ceil(100);
        scaled.try_into().unwrap_or(u16::MAX)
    }
}
