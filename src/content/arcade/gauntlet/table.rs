//! `gauntlet.toml`: the player, each kind of enemy, the levels and the difficulties.

use serde::Deserialize;

use crate::base::Difficulty;
use crate::content::tables::{Between, Within};

type Health = Within<1, 99>;
/// In columns a second. Anything faster would skip cells.
type Speed = Within<1, 60>;
type Wait = Between<1, 3600>;
type Odds = Within<1, 1000>;

const MOST_KINDS: usize = 16;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GauntletTable {
    pub player: PlayerStats,
    pub enemies: Pauses,
    pub walker: WalkerStats,
    pub stalker: StalkerStats,
    pub popup: PopupStats,
    pub snake: SnakeStats,
    pub boss: BossStats,
    #[serde(rename = "level")]
    pub levels: [LevelPlan; 5],
    difficulty: Difficulties,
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
    pub bounce: Within<0, 20>,
    pub clearance: Within<3, 24>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pauses {
    pub ready_ticks: u16,
    pub hatch_ticks: u16,
    pub daze_ticks: u16,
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
    pub walker_one_in: Odds,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PopupStats {
    pub health: Health,
    pub points: u16,
    pub closed_ticks: Wait,
    pub open_ticks: Wait,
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
    pub crowd: Within<1, 30>,
    pub roar_ticks: u16,
    pub peaceful: BossPhase,
    pub raging: BossPhase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BossPhase {
    pub health: Health,
    pub speed: Speed,
    pub summons: Roster,
    pub summon_ticks: Wait,
    pub litter: Within<0, 8>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelPlan {
    pub kinds: Roster,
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

/// Kinds that take turns. One that is listed twice comes twice as often.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Vec<Minion>")]
pub(crate) struct Roster(Vec<Minion>);

impl Roster {
    /// Each kind in turn, without end.
    pub fn nth(&self, index: usize) -> Minion {
        self.0[index % self.0.len()]
    }
}

impl TryFrom<Vec<Minion>> for Roster {
    type Error = String;

    fn try_from(kinds: Vec<Minion>) -> Result<Self, String> {
        if (1..=MOST_KINDS).contains(&kinds.len()) {
            Ok(Self(kinds))
        } else {
            Err(format!("list 1 to {MOST_KINDS} kinds of enemy"))
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Difficulties {
    easy: GauntletScaling,
    normal: GauntletScaling,
    hard: GauntletScaling,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GauntletScaling {
    pub speed: Within<10, 400>,
    pub fires: Within<0, 400>,
    pub health_one_in: Odds,
}

impl GauntletTable {
    pub fn scaling(&self, difficulty: Difficulty) -> GauntletScaling {
        match difficulty {
            Difficulty::Easy => self.difficulty.easy,
            Difficulty::Normal => self.difficulty.normal,
            Difficulty::Hard => self.difficulty.hard,
        }
    }
}
