//! The ways to play, and what is known of each without its rules.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, VariantNames};

/// A way to play.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumIter,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// Find the triforce.
    Dungeon,
    /// The dungeon with the lights out.
    Dark,
    /// Waves of enemies until the hero falls.
    Survival,
    /// Six levels of room combat in a text terminal.
    Gauntlet,
    /// A maze chase.
    Maze,
    /// Tanks, for one player.
    Tanks,
}

impl Mode {
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Dungeon => "Dungeon",
            Self::Dark => "Dark",
            Self::Survival => "Survival",
            Self::Gauntlet => "Gauntlet",
            Self::Maze => "Maze",
            Self::Tanks => "Tanks",
        }
    }

    /// The rules that a new run plays by. Raise it when a change in the code would alter a stored
    /// run, and keep the old behaviour for a run whose `Content::rules_version` is lower.
    pub(crate) fn rules_version(self) -> u32 {
        #[cfg(test)]
        if std::env::var(Self::RAISE_RULES_VARIABLE).is_ok_and(|mode| mode == self.to_string()) {
            return 2;
        }
        match self {
            Self::Dungeon | Self::Dark | Self::Survival => 1,
            Self::Gauntlet | Self::Maze | Self::Tanks => 1,
        }
    }

    /// A test sets this to a mode's name in a child process, to stand in for a later release.
    #[cfg(test)]
    pub(crate) const RAISE_RULES_VARIABLE: &str = "EAGLEKEEP_TEST_RAISE_RULES";

    /// Whether its boards take only wins, quickest first. The others go by score.
    pub(crate) fn is_race(self) -> bool {
        matches!(self, Self::Dungeon | Self::Dark | Self::Gauntlet)
    }

    /// Whether it is played in the dungeon's rooms.
    pub(crate) fn has_rooms(self) -> bool {
        matches!(self, Self::Dungeon | Self::Dark)
    }

    /// Whether it has the hero, with his items.
    pub(crate) fn is_quest(self) -> bool {
        self.has_rooms() || self == Self::Survival
    }

    pub(crate) fn takes_a_room_file(self) -> bool {
        self.is_quest() || self == Self::Maze
    }

    /// How many levels it can be started at.
    pub(crate) const fn levels(self) -> u8 {
        match self {
            Self::Gauntlet => 6,
            Self::Maze => 2,
            _ => 0,
        }
    }
}
