//! Loads and validates the adventure's rooms, waves and tables.
//! The room loader is `rooms/room_loader.rs`.

mod arena;
#[cfg(native)]
pub(crate) mod classic;
mod dungeon;
mod parsed_dungeon;
mod rooms;
#[cfg(native)]
mod scaffold;
mod tables;
#[cfg(native)]
mod unused_files;
mod waves;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::content::{FileOverrides, Pack, Problems};
pub(crate) use arena::Arena;
pub(crate) use dungeon::Dungeon;
pub(crate) use parsed_dungeon::ParsedDungeon;
pub(crate) use rooms::{
    BarrierCost, Cell, DoorKind, Doorway, ItemCondition, NotesFile, ParsedRoom, ROOM_COLUMNS,
    ROOM_ROWS, Room, RoomLoader, ShutterTrigger,
};
#[cfg(native)]
pub(crate) use rooms::{Notes, TileNames, check_tileset};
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

#[derive(Clone, Debug)]
pub(crate) enum Maps {
    Dungeon(Arc<Dungeon>),
    Survival(Arc<Arena>),
}

/// The tables and maps of one adventure mode: the dungeon, the dark or survival.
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
        let tables = Tables::load(pack, problems)?;
        let parsed = match &overrides.room {
            Some(path) => {
                let room = RoomLoader::new(pack, &tables.enemies).load(path, problems)?;
                ParsedDungeon::of_one_room(path, room, problems)
            }
            None => ParsedDungeon::read(pack, &tables.enemies, problems)?,
        };
        let dungeon = parsed.link(problems)?;
        Some(Self { tables: tables.into(), maps: Maps::Dungeon(dungeon.into()) })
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
            Maps::Dungeon(dungeon) => files.extend(dungeon.canonical(&self.tables.enemies)),
            Maps::Survival(arena) => files.extend(arena.canonical(&self.tables.enemies)),
        }
        files
    }
}

#[cfg(test)]
mod manual_tests;
#[cfg(test)]
mod name_tests;
