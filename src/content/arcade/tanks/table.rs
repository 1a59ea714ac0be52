//! `tanks.toml`. Every number is bounded, so that no table can overflow or stall the rules.

use serde::Deserialize;

use crate::base::Difficulty;
use crate::content::tables::ByDifficulty;
use crate::content::tables::bounded::{span, within};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TankTable {
    pub rules: TankRules,
    pub player: Player,
    pub walls: Walls,
    pub food: Food,
    pub rounds: Rounds,
    pub wits: Wits,
    foes: Foes,
    difficulty: ByDifficulty<TankScaling>,
}

/// What single player and the server share. Speeds are in pixels a second.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TankRules {
    #[serde(deserialize_with = "within::<_, 1, 200>")]
    pub tank_speed: u16,
    #[serde(deserialize_with = "within::<_, 1, 400>")]
    pub bullet_speed: u16,
    #[serde(deserialize_with = "within::<_, 1, 20>")]
    pub health: u16,
    #[serde(deserialize_with = "within::<_, 10, 3600>")]
    pub reload_ticks: u16,
    #[serde(deserialize_with = "within::<_, 1, 1600>")]
    pub bullet_range: u16,
    #[serde(deserialize_with = "within::<_, 0, 300>")]
    pub clearance: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Player {
    pub safe_ticks: u16,
    pub crash_ticks: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Walls {
    #[serde(deserialize_with = "within::<_, 0, 40>")]
    pub count: u16,
    #[serde(deserialize_with = "span::<_, 1, 20>")]
    pub length: [u16; 2],
    #[serde(deserialize_with = "span::<_, 1, 4>")]
    pub thickness: [u16; 2],
    #[serde(deserialize_with = "within::<_, 0, 300>")]
    pub clearance: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Food {
    #[serde(deserialize_with = "span::<_, 30, 36000>")]
    pub wait_ticks: [u16; 2],
    pub stay_ticks: u16,
    #[serde(deserialize_with = "within::<_, 100, 300>")]
    pub boost_percent: u16,
    pub boost_ticks: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rounds {
    #[serde(deserialize_with = "within::<_, 1, 100>")]
    pub first: u16,
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub more: u16,
    #[serde(deserialize_with = "within::<_, 1, 30>")]
    pub most_at_once: u16,
    #[serde(deserialize_with = "within::<_, 30, 3600>")]
    pub lull_ticks: u16,
    #[serde(deserialize_with = "within::<_, 10, 3600>")]
    pub arrival_ticks: u16,
    #[serde(deserialize_with = "within::<_, 0, 300>")]
    pub clearance: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wits {
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub caution: u16,
    #[serde(deserialize_with = "within::<_, 0, 300>")]
    pub lane: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum FoeKind {
    Scout,
    Hunter,
    Heavy,
}

impl FoeKind {
    pub const ALL: [Self; 3] = [Self::Scout, Self::Hunter, Self::Heavy];
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Foes {
    scout: FoeStats,
    hunter: FoeStats,
    heavy: FoeStats,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FoeStats {
    pub from_round: u16,
    #[serde(deserialize_with = "within::<_, 1, 20>")]
    pub health: u16,
    #[serde(deserialize_with = "within::<_, 10, 150>")]
    pub speed: u16,
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub hunts: u16,
    #[serde(deserialize_with = "span::<_, 1, 3600>")]
    pub think_ticks: [u16; 2],
    #[serde(deserialize_with = "within::<_, 30, 3600>")]
    pub reload_ticks: u16,
}

/// Percentages of what the rest of the table says.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TankScaling {
    #[serde(deserialize_with = "within::<_, 25, 150>")]
    pub speed: u16,
    #[serde(deserialize_with = "within::<_, 50, 400>")]
    pub reload: u16,
    #[serde(deserialize_with = "within::<_, 25, 400>")]
    pub food_wait: u16,
}

impl TankTable {
    pub fn foe(&self, kind: FoeKind) -> &FoeStats {
        match kind {
            FoeKind::Scout => &self.foes.scout,
            FoeKind::Hunter => &self.foes.hunter,
            FoeKind::Heavy => &self.foes.heavy,
        }
    }

    pub fn scaling(&self, difficulty: Difficulty) -> TankScaling {
        self.difficulty[difficulty]
    }
}
