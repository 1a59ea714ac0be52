//! `tanks.toml`. Every number is bounded, so that no table can overflow or stall the rules.

use serde::Deserialize;

use crate::content::tables::{Between, ByDifficulty, Within, within};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TankTable {
    pub rules: TankRules,
    pub player: PlayerStats,
    pub walls: WallConfig,
    pub food: FoodConfig,
    pub rounds: RoundConfig,
    #[serde(rename = "wits")]
    pub ai: AiConfig,
    #[serde(rename = "foes")]
    enemies: EnemyStatsByKind,
    pub difficulty: ByDifficulty<TankScaling>,
}

/// The rules that single player and the server share. Speeds are in pixels per second.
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
pub(crate) struct PlayerStats {
    pub safe_ticks: u16,
    pub crash_ticks: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WallConfig {
    pub count: Within<0, 40>,
    pub length: Between<1, 20>,
    pub thickness: Between<1, 4>,
    pub clearance: Within<0, 300>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FoodConfig {
    pub wait_ticks: Between<30, 36000>,
    pub stay_ticks: u16,
    pub boost_percent: Within<100, 300>,
    pub boost_ticks: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoundConfig {
    pub first: Within<1, 100>,
    pub more: Within<0, 100>,
    #[serde(rename = "most_at_once")]
    pub max_at_once: Within<1, 30>,
    #[serde(rename = "lull_ticks")]
    pub delay_ticks: Within<30, 3600>,
    #[serde(rename = "arrival_ticks")]
    pub spawn_ticks: Within<10, 3600>,
    pub clearance: Within<0, 300>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AiConfig {
    #[serde(rename = "caution")]
    pub look_ahead: Within<0, 100>,
    #[serde(rename = "lane")]
    pub aim_tolerance: Within<0, 300>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum EnemyKind {
    Scout,
    Hunter,
    Heavy,
}

impl EnemyKind {
    pub const ALL: [Self; 3] = [Self::Scout, Self::Hunter, Self::Heavy];
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct EnemyStatsByKind {
    scout: EnemyStats,
    hunter: EnemyStats,
    heavy: EnemyStats,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EnemyStats {
    pub from_round: u16,
    pub health: Within<1, 20>,
    pub speed: Within<10, 150>,
    #[serde(rename = "hunts")]
    pub hunt_percent: Within<0, 100>,
    pub think_ticks: Between<1, 3600>,
    pub reload_ticks: Within<30, 3600>,
}

/// Percentages that scale the other values in the table.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TankScaling {
    pub speed: Within<25, 150>,
    pub reload: Within<50, 400>,
    pub food_wait: Within<25, 400>,
}

impl TankTable {
    pub fn enemy(&self, kind: EnemyKind) -> &EnemyStats {
        match kind {
            EnemyKind::Scout => &self.enemies.scout,
            EnemyKind::Hunter => &self.enemies.hunter,
            EnemyKind::Heavy => &self.enemies.heavy,
        }
    }
}
