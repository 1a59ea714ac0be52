//! The attacks and phases in an `attacker`'s row. Bosses and ordinary enemies share them.

use serde::Deserialize;

use crate::base::Length;
use crate::content::tables::{Within, units};

pub(crate) type Count = Within<1, 32>;

/// A part of a fight. It lasts until the health falls to the next phase's `from_percent`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Phase {
    pub from_percent: Within<1, 100>,
    pub rest: [u16; 2],
    /// The names of the attacks, which are used in turn.
    pub attacks: Vec<String>,
}

/// An attack is a wind-up, a move, some volleys of actions, and a recovery.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    /// It starts only with the hero this near.
    #[serde(deserialize_with = "units::distance")]
    pub within: Length,
    pub wind_up: u16,
    /// Which wind-up sprite shows: 1 is `NAME_windup`, and 2 is `NAME_windup2`.
    #[serde(default = "one")]
    pub pose: Within<1, 4>,
    #[serde(rename = "move")]
    pub movement: Option<AttackMove>,
    #[serde(default)]
    pub move_ticks: Within<0, 600>,
    /// The speed of a charge.
    #[serde(default, deserialize_with = "units::speed")]
    pub speed: Length,
    #[serde(default)]
    pub actions: Vec<AttackAction>,
    #[serde(default = "one")]
    pub volleys: Count,
    #[serde(default)]
    pub volley_ticks: u16,
    /// How long it stands harmless afterwards.
    #[serde(default)]
    pub recover: u16,
}

fn one<const MAX: u16>() -> Within<1, MAX> {
    Within::at(1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AttackMove {
    /// Runs along the line that it showed in the wind-up.
    Charge,
    /// Jumps to where the hero stands.
    Leap,
    /// Tunnels to where the hero stands.
    Burrow,
    /// Vanishes, and appears a few cells from the hero.
    Teleport,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum AttackAction {
    /// Shots at the hero, this many degrees apart.
    Fan {
        count: Count,
        degrees: Within<0, 180>,
    },
    /// Shots in every direction.
    Ring {
        count: Count,
    },
    /// Hurts the hero at once within a circle around the enemy.
    Slam {
        #[serde(deserialize_with = "units::size")]
        radius: Length,
    },
    /// Marks circles that are hit after `ticks`: one under the hero, and the others nearby.
    Mark {
        count: Count,
        #[serde(deserialize_with = "units::size")]
        radius: Length,
        ticks: u16,
    },
    /// Marks parallel lines that are hit after `ticks`. Each volley crosses the one before.
    Beams {
        count: Count,
        ticks: u16,
    },
    Summon(Minions),
    /// Heals the other enemies nearby, by a percentage of their full health.
    Heal {
        percent: Within<1, 100>,
        #[serde(deserialize_with = "units::size")]
        radius: Length,
    },
}

/// The enemies that another one summons, or splits into.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Minions {
    pub enemy: String,
    pub count: Count,
}

impl Attack {
    /// The radius of its slam, or zero.
    pub fn slam_radius(&self) -> Length {
        for action in &self.actions {
            if let AttackAction::Slam { radius } = action {
                return *radius;
            }
        }
        Length::ZERO
    }
}
