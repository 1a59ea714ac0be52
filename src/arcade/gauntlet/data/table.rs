//! `gauntlet.toml`: the player, each kind of enemy, the levels and the difficulties.

use serde::Deserialize;

use crate::content::tables::{Between, ByDifficulty, Within};

type Health = Within<1, 99>;
/// In columns per second. A higher speed would skip cells.
type Speed = Within<1, 60>;
type TickRange = Between<1, 3600>;
type OneIn = Within<1, 1000>;

const MAX_KINDS: usize = 16;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GauntletTable {
    pub player: PlayerStats,
    pub enemies: EnemyDelays,
    pub walker: WalkerStats,
    pub stalker: StalkerStats,
    pub popup: PopupStats,
    pub snake: SnakeStats,
    pub boss: BossStats,
    #[serde(rename = "level")]
    pub levels: [LevelConfig; 5],
    pub difficulty: ByDifficulty<GauntletScaling>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlayerStats {
    pub health: Within<1, 20>,
    pub speed: Speed,
    pub tap_ticks: u16,
    pub safe_ticks: u16,
    pub reload_ticks: u16,
    pub shot_speed: Speed,
    #[serde(rename = "bounce")]
    pub knockback: Within<0, 20>,
    pub clearance: Within<3, 24>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EnemyDelays {
    pub ready_ticks: u16,
    #[serde(rename = "hatch_ticks")]
    pub spawn_ticks: u16,
    #[serde(rename = "daze_ticks")]
    pub stun_ticks: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WalkerStats {
    pub health: Health,
    pub points: u16,
    pub speed: Speed,
    pub steps: Between<1, 80>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StalkerStats {
    pub health: Health,
    pub points: u16,
    pub speed: Speed,
    pub walker_one_in: OneIn,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PopupStats {
    pub health: Health,
    pub points: u16,
    pub closed_ticks: TickRange,
    pub open_ticks: TickRange,
    pub volley_ticks: u16,
    pub shot_speed: Speed,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SnakeStats {
    pub health: Health,
    pub points: u16,
    pub speed: Speed,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BossStats {
    pub points: u16,
    #[serde(rename = "crowd")]
    pub max_enemies: Within<1, 30>,
    pub roar_ticks: u16,
    pub peaceful: BossPhase,
    pub raging: BossPhase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BossPhase {
    pub health: Health,
    pub speed: Speed,
    pub summons: SpawnList,
    pub summon_ticks: TickRange,
    #[serde(rename = "litter")]
    pub summon_count: Within<0, 8>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelConfig {
    pub kinds: SpawnList,
    pub enemies: Between<1, 30>,
    pub fires: Within<0, 60>,
}

/// Any enemy but the boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Minion {
    Walker,
    Stalker,
    Popup,
    Snake,
}

/// Kinds of enemy that spawn in turn. A kind that is listed twice spawns twice as often.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Vec<Minion>")]
pub(crate) struct SpawnList(Vec<Minion>);

impl SpawnList {
    /// The index wraps at the end of the list.
    pub fn nth(&self, index: usize) -> Minion {
        self.0[index % self.0.len()]
    }
}

impl TryFrom<Vec<Minion>> for SpawnList {
    type Error = String;

    fn try_from(kinds: Vec<Minion>) -> Result<Self, String> {
        if (1..=MAX_KINDS).contains(&kinds.len()) {
            Ok(Self(kinds))
        } else {
            Err(format!("list 1 to {MAX_KINDS} kinds of enemy"))
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GauntletScaling {
    pub speed: Within<10, 400>,
    pub fires: Within<0, 400>,
    pub health_one_in: OneIn,
}
