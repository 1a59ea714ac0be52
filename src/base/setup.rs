//! What is fixed before a run's first tick: its mode, seed, options and starting point.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use super::{Daily, Direction, Fingerprint, Item, Mode, PlayerId, RoomId};

/// As many hearts as the HUD has room for.
pub(crate) const MAX_HEARTS: u8 = 20;

/// A row of the difficulty table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
// These give the names that the command line uses.
#[derive(Display, EnumString, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Difficulty {
    /// Slower, weaker enemies that drop more.
    Easy,
    /// The tables as written.
    #[default]
    Normal,
    /// Faster, stronger enemies that drop less.
    Hard,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Normal => "Normal",
            Self::Hard => "Hard",
        }
    }
}

/// The seed, options and starting point of a run. Start from the default and set fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// The seed for all random numbers in the run.
    pub seed: u64,
    /// Scales enemy speed, damage and drops.
    pub difficulty: Difficulty,
    /// Hearts to start with, from 1 to 20, in place of the mode's own number.
    pub hearts: Option<u8>,
    /// Whether nothing can hurt the hero.
    pub invincible: bool,
    /// The dungeon room to start in.
    pub room: Option<RoomId>,
    /// The survival wave to start at, counting from 1.
    pub wave: Option<u32>,
    /// The level of Gauntlet or Maze, or the floor of the Depths, to start at, counting from 1.
    pub level: Option<u8>,
    /// Items to start with.
    pub give: Vec<Item>,
    /// The kit to start survival or the Depths with, in place of the default one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kit: Option<String>,
    /// The names of relics to start with.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub relics: Vec<String>,
    /// Whether a program is playing. Such a run is unranked.
    pub bot: bool,
    /// The progress of the previous run, if this run began because content was reloaded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) progress: Option<HeroProgress>,
    /// The key of the player that the run belongs to. A guest has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) player: Option<PlayerId>,
    /// The daily challenge that the run attempts. Its seed chooses the kit and a twist.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) daily: Option<Daily>,
}

impl Setup {
    /// The seed for enemies' choices and drops. It depends on the player's key, so that one
    /// player's inputs do not work for another. Layouts, waves and offers use `seed` itself.
    pub(crate) fn play_seed(&self, mode: Mode) -> u64 {
        if self.player.is_none() {
            return self.seed;
        }
        let mut hash = Fingerprint::default();
        self.hash_player(mode, &mut hash);
        hash.numbers([self.seed.cast_signed()]);
        hash.value()
    }

    /// Adds the key, the mode and the bot flag. It adds nothing for a guest.
    pub(crate) fn hash_player(&self, mode: Mode, hash: &mut Fingerprint) {
        if let Some(PlayerId(key)) = self.player {
            hash.numbers(key);
            hash.text(&mode.to_string());
            hash.numbers([self.bot]);
        }
    }

    pub(crate) fn has_custom_start(&self, mode: Mode) -> bool {
        let skips_ahead =
            self.wave.is_some() || (self.level.is_some() && !mode.info().has_level_boards);
        let has_gifts = !self.give.is_empty() || !self.relics.is_empty();
        skips_ahead || self.room.is_some() || has_gifts || self.progress.is_some()
    }
}

/// What the hero has gained. It is carried into a new run when edited content is reloaded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct HeroProgress {
    pub health: u16,
    pub max_health: u16,
    pub rupees: u16,
    pub keys: u16,
    pub bombs: u16,
    pub items: Vec<Item>,
    pub selected: Option<Item>,
    /// The index of the dungeon in its quest.
    pub dungeon: usize,
    pub open_doors: Vec<(RoomId, Direction)>,
    /// The column and row of each barrier cell of the arena that is open.
    pub open_barriers: Vec<(i32, i32)>,
}
