//! The numbers in force for one run: the tables, read for its mode and difficulty.

use std::sync::Arc;

use crate::base::{DebugKey, HALF_TILE, Length, Mode, Setup};
use crate::content::tables::{Grant, KindId, Scaling, SceneRules, Tables};

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub tables: Arc<Tables>,
    pub mode: Mode,
    pub invincible: bool,
    pub scaling: Scaling,
    /// By kind, worked out once rather than for each enemy in each tick.
    paces: Arc<[(Length, Length)]>,
}

impl Rules {
    pub fn new(tables: Arc<Tables>, mode: Mode, setup: &Setup) -> Self {
        let scaling = tables.modes.scaling(setup.difficulty);
        let paces = tables.enemies.iter().map(|(_, _, kind)| {
            let survival = kind.survival.as_ref().filter(|_| mode == Mode::Survival);
            let (speed, range) = survival.map_or((kind.speed, kind.range), |s| (s.speed, s.range));
            (speed.percent(scaling.speed).min(HALF_TILE), range)
        });
        Self { paces: paces.collect(), tables, mode, invincible: setup.invincible, scaling }
    }

    pub fn is_survival(&self) -> bool {
        self.mode == Mode::Survival
    }

    pub fn scene(&self) -> &SceneRules {
        let modes = &self.tables.modes;
        if self.is_survival() { &modes.survival.scene } else { &modes.dungeon.scene }
    }

    /// An enemy's speed, and the range within which it comes for the hero.
    pub fn pace(&self, kind: KindId) -> (Length, Length) {
        self.paces[kind.index()]
    }

    /// What a debug key gives, if it does anything in this mode.
    pub fn debug_grant(&self, key: DebugKey) -> Option<&Grant> {
        self.tables.cheats.grant(key).filter(|grant| self.is_survival() || !grant.survival_only)
    }

    pub fn damage_to_hero(&self, half_hearts: u16) -> u16 {
        let scaled = (u32::from(half_hearts) * u32::from(self.scaling.damage)).div_ceil(100);
        scaled.try_into().unwrap_or(u16::MAX)
    }
}
