//! The ways to play, and the one table that describes them. Generic code reads the table.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, VariantNames};

use super::WorldId;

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
    /// Five generated floors, with one life.
    Depths,
    /// Six levels of room combat in a text terminal.
    Gauntlet,
    /// A maze chase.
    Maze,
    /// Tanks, for one player.
    Tanks,
}

/// The order of a mode's boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ranking {
    /// Only wins count, and the quickest is first.
    Time,
    /// The highest score is first, then the shortest time.
    Score,
    /// The highest score is first, then the most points, then the shortest time.
    ScoreThenPoints,
    /// The same, except that points do not count in a win, whose score is the number of levels.
    ScoreThenPointsUnlessWon,
}

#[derive(Debug)]
pub(crate) struct ModeInfo {
    pub label: &'static str,
    /// The text in its menu. `{confirm}` stands for the key that chooses.
    pub description: &'static str,
    /// Its sprite in the arcade's menu. A mode without one is on the title menu.
    pub arcade_picture: Option<&'static str>,
    /// Its sprite on the web pages.
    #[cfg_attr(web, expect(dead_code, reason = "only a server reads it"))]
    pub emblem: &'static str,
    /// Its sprite on the name entry screen, and the ticks for each frame of that.
    pub portrait: (&'static str, u32),
    pub world: WorldId,
    /// The rules that a new run plays by. Raise it when a change in the code would alter a stored
    /// run, and keep the old behaviour for a run whose `Content::rules_version` is lower.
    rules_version: u32,
    /// Another mode in which the same inputs give the same run.
    #[cfg_attr(web, expect(dead_code, reason = "only a server reads it"))]
    pub same_rules_as: Option<Mode>,
    pub ranking: Ranking,
    /// The ranking as a sentence for the web pages.
    #[cfg_attr(web, expect(dead_code, reason = "only a server reads it"))]
    pub ranking_text: &'static str,
    /// If not, a score is sent at once under the player's last name.
    pub asks_for_name: bool,
    /// How many levels it can be started at.
    pub levels: u8,
    /// Whether each level is a ranked game of its own. If not, choosing one is a custom start.
    pub has_level_boards: bool,
    /// The levels whose runs have dark in them. A run that names no level is on level 1.
    pub dark_levels: &'static [u8],
    /// Whether it is played in the dungeon's rooms.
    pub has_rooms: bool,
    /// Whether it is played on a wave file.
    pub has_waves: bool,
    /// Whether it has kits and relics.
    pub has_relics: bool,
    /// Whether players see its seed, and can type one.
    pub shows_seed: bool,
    /// Whether it has the hero and the items.
    pub has_hero: bool,
    /// Whether `--room FILE` can replace its map.
    pub takes_room_file: bool,
}

const DUNGEON: ModeInfo = ModeInfo {
    label: "Dungeon",
    description: "Find the triforce. {confirm} to begin",
    arcade_picture: None,
    emblem: "triforce",
    portrait: ("hero_hold", u32::MAX),
    world: WorldId::Playing,
    rules_version: 1,
    same_rules_as: None,
    ranking: Ranking::Time,
    ranking_text: "The quickest to the triforce wins.",
    asks_for_name: true,
    levels: 0,
    has_level_boards: false,
    dark_levels: &[],
    has_rooms: true,
    has_waves: false,
    has_relics: false,
    shows_seed: false,
    has_hero: true,
    takes_room_file: true,
};

const DARK: ModeInfo = ModeInfo {
    label: "Dark",
    description: "The same keep, by lantern light",
    emblem: "keese",
    world: WorldId::Dark,
    rules_version: 1,
    same_rules_as: Some(Mode::Dungeon),
    dark_levels: &[1],
    ..DUNGEON
};

const SURVIVAL: ModeInfo = ModeInfo {
    label: "Survival",
    description: "Wave after wave, and a shop between",
    emblem: "stalfos",
    portrait: ("hero_walk_down", 10),
    world: WorldId::Survival,
    rules_version: 1,
    ranking: Ranking::ScoreThenPoints,
    ranking_text: "The score is the fights cleared. Ties go to more points, and then to less time.",
    has_rooms: false,
    has_waves: true,
    has_relics: true,
    ..DUNGEON
};

const DEPTHS: ModeInfo = ModeInfo {
    label: "Depths",
    description: "Five new floors each time, and one life",
    emblem: "boss_key",
    world: WorldId::Depths,
    rules_version: 1,
    ranking: Ranking::ScoreThenPointsUnlessWon,
    ranking_text: "The score is the floors cleared. Wins are in order of time, and other runs of points.",
    levels: Mode::DEPTHS_FLOORS,
    shows_seed: true,
    dark_levels: &[1, 2, 3, 4, 5],
    has_waves: false,
    takes_room_file: false,
    ..SURVIVAL
};

const GAUNTLET: ModeInfo = ModeInfo {
    label: "Gauntlet",
    description: "Shoot your way through six rooms of letters, to the face that waits in the last.",
    arcade_picture: Some("arcade_gauntlet"),
    emblem: "arcade_gauntlet",
    portrait: ("arcade_gauntlet", u32::MAX),
    world: WorldId::Gauntlet,
    rules_version: 1,
    same_rules_as: None,
    ranking: Ranking::Time,
    ranking_text: "The quickest through all six levels wins.",
    asks_for_name: true,
    levels: Mode::GAUNTLET_LEVELS,
    has_level_boards: false,
    dark_levels: &[],
    has_rooms: false,
    has_waves: false,
    has_relics: false,
    shows_seed: false,
    has_hero: false,
    takes_room_file: false,
};

const MAZE: ModeInfo = ModeInfo {
    label: "Maze",
    description: "Gather every note in the library, with four ghosts at your heels. Then try it by lantern.",
    arcade_picture: Some("arcade_maze"),
    emblem: "student_right",
    portrait: ("student_right", 8),
    world: WorldId::Maze,
    rules_version: 1,
    ranking: Ranking::Score,
    ranking_text: "The highest score wins. Ties go to less time.",
    asks_for_name: false,
    levels: 2,
    has_level_boards: true,
    dark_levels: &[2],
    takes_room_file: true,
    ..GAUNTLET
};

const TANKS: ModeInfo = ModeInfo {
    label: "Tanks",
    description: if cfg!(web) {
        "A tank never stops. Fight ever larger rounds of computer tanks."
    } else {
        "A tank never stops. Fight ever larger rounds alone, or other people online."
    },
    arcade_picture: Some("arcade_tanks"),
    emblem: "tank_own",
    portrait: ("tank_own", 6),
    world: WorldId::Tanks,
    rules_version: 1,
    ranking: Ranking::Score,
    ranking_text: "A point for each tank destroyed. Ties go to less time.",
    levels: 0,
    ..GAUNTLET
};

impl Mode {
    // These are lengths of arrays. An optimised build fails with a query cycle if such a length
    // calls a function, so they are not read from `info`.
    pub(crate) const DEPTHS_FLOORS: u8 = 5;
    pub(crate) const GAUNTLET_LEVELS: u8 = 6;

    /// A test sets this to a mode's name in a child process, to stand in for a later release.
    #[cfg(test)]
    pub(crate) const RAISE_RULES_VARIABLE: &str = "EAGLEKEEP_TEST_RAISE_RULES";

    pub(crate) const fn info(self) -> &'static ModeInfo {
        match self {
            Self::Dungeon => &DUNGEON,
            Self::Dark => &DARK,
            Self::Survival => &SURVIVAL,
            Self::Depths => &DEPTHS,
            Self::Gauntlet => &GAUNTLET,
            Self::Maze => &MAZE,
            Self::Tanks => &TANKS,
        }
    }

    pub(crate) fn rules_version(self) -> u32 {
        #[cfg(test)]
        if std::env::var(Self::RAISE_RULES_VARIABLE).is_ok_and(|mode| mode == self.to_string()) {
            return self.info().rules_version + 1;
        }
        self.info().rules_version
    }

    pub(crate) fn is_ranked_by_time(self) -> bool {
        self.info().ranking == Ranking::Time
    }

    /// What the score counts in a mode that has points, in the singular and the plural.
    pub(crate) fn cleared_units(self) -> [&'static str; 2] {
        if self.info().has_waves { ["fight", "fights"] } else { ["floor", "floors"] }
    }

    pub(crate) fn has_points(self) -> bool {
        matches!(self.info().ranking, Ranking::ScoreThenPoints | Ranking::ScoreThenPointsUnlessWon)
    }
}
