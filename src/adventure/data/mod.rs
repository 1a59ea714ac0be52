//! Loads and validates the adventure's rooms, waves and tables.
//! The room loader is `rooms/room_loader.rs`.

mod arena;
#[cfg(native)]
pub(crate) mod classic;
mod depths;
mod dungeon;
mod parsed_dungeon;
mod quest;
mod room_checks;
mod rooms;
#[cfg(native)]
mod scaffold;
mod tables;
#[cfg(native)]
mod unused_files;
mod waves;
mod wiring;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::content::{FileOverrides, Pack, Problems};
pub(crate) use arena::Arena;
pub(crate) use depths::{Depths, TOOLS, Templates};
#[cfg(native)]
pub(crate) use depths::{RoomKind, Template};
pub(crate) use dungeon::Dungeon;
pub(crate) use parsed_dungeon::ParsedDungeon;
pub(crate) use quest::{Quest, QuestEntry, QuestFile};
pub(crate) use room_checks::MAX_CRATES;
pub(crate) use rooms::{
    BarrierCost, Cell, CellSet, DoorKind, Doorway, ItemCondition, Notes, NotesFile, ParsedRoom,
    ROOM_COLUMNS, ROOM_ROWS, Room, RoomLoader, ShutterTrigger, Signal, Signals,
};
#[cfg(native)]
pub(crate) use rooms::{TileNames, check_tileset};
#[cfg(test)]
pub(crate) use rooms::{room, six_wings};
#[cfg(native)]
pub(crate) use scaffold::{Scaffold, starter};
pub(crate) use tables::{
    Aim, Attack, AttackAction, AttackId, AttackMove, Behaviour, BoomerangEffect, CheatCode,
    DamageSource, DebugGrant, Drops, Effect, EnemyKind, EnemyTable, HeroTable, KindId, Kit,
    Minions, Moves, Points, Rarity, Relic, RelicId, RelicRun, RelicShot, RelicTable, Scaling,
    SceneRules, Stat, SurvivalTable, SwordDamage, Tables, TargetCondition, TriggerKind,
    WeaponStats,
};
#[cfg(native)]
pub(crate) use unused_files::{check_unused_files, containing_pack};
#[cfg(native)]
pub(crate) use waves::MAX_WAVE_FILE_MB;
pub(crate) use waves::{Wave, WaveKind, Waves};
pub(crate) use wiring::{Circuit, Fixtures, Wiring};

#[derive(Clone, Debug)]
pub(crate) enum Maps {
    Quest(Arc<Quest>),
    Depths(Arc<Depths>),
    Survival(Arc<Arena>),
}

/// The tables and maps of one adventure mode: the dungeon, the dark, survival or the Depths.
#[derive(Clone, Debug)]
pub(crate) struct AdventureData {
    pub tables: Arc<Tables>,
    pub maps: Maps,
}

impl AdventureData {
    pub fn load_dungeon(
        pack: &Pack,
        overrides: &FileOverrides,
        problems: &mut Problems,
    ) -> Option<Self> {
        let file = QuestFile::load(pack, problems)?;
        let tables = Tables::load_for_quest(pack, file.as_ref(), problems)?;
        let quest = match &overrides.room {
            Some(path) => {
                let room = RoomLoader::new(pack, &tables.enemies).load(path, problems)?;
                let dungeon = ParsedDungeon::of_one_room(path, room, problems).link(problems)?;
                // The quest's file stays, so that a replay has the same rules.
                let entry = QuestEntry { folder: "dungeon".into(), name: None };
                let file = file.map(|file| QuestFile { dungeons: vec![entry], ..file });
                Quest { file, ..Quest::of_one(dungeon) }
            }
            None => Quest::load(pack, file, &tables.enemies, problems)?,
        };
        Some(Self { tables: tables.into(), maps: Maps::Quest(quest.into()) })
    }

    pub fn load_depths(pack: &Pack, problems: &mut Problems) -> Option<Self> {
        let tables = Tables::load_with_depths(pack, problems)?;
        let depths = Depths::load(pack, &tables, problems)?;
        Some(Self { tables: tables.into(), maps: Maps::Depths(depths.into()) })
    }

    /// Also returns the name of the wave file.
    pub fn load_survival(
        pack: &Pack,
        overrides: &FileOverrides,
        problems: &mut Problems,
    ) -> Option<(Self, String)> {
        let tables = Tables::load_with_survival(pack, problems)?;
        let (arena, name) = Arena::load(pack, overrides, &tables.enemies, problems)?;
        Some((Self { tables: tables.into(), maps: Maps::Survival(arena.into()) }, name))
    }

    pub fn canonical(&self) -> BTreeMap<String, String> {
        let mut files = self.tables.canonical.clone();
        match &self.maps {
            Maps::Quest(quest) => files.extend(quest.canonical(&self.tables.enemies)),
            Maps::Depths(depths) => files.extend(depths.templates.canonical()),
            Maps::Survival(arena) => files.extend(arena.canonical(&self.tables.enemies)),
        }
        files
    }
}

#[cfg(test)]
mod manual_tests;
#[cfg(test)]
mod name_tests;
