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

use crate::content::{FileOverrides, Pack, Problem, Problems};
#[cfg(native)]
pub(crate) use arena::load_maps as load_survival_maps;
pub(crate) use arena::{Arena, SurvivalMaps};
pub(crate) use depths::{Depths, TOOLS, Templates};
#[cfg(native)]
pub(crate) use depths::{RoomKind, Template};
pub(crate) use dungeon::Dungeon;
pub(crate) use parsed_dungeon::ParsedDungeon;
pub(crate) use quest::{Quest, QuestFile};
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
    DamageSource, DebugGrant, Drops, Effect, Elites, EnemyKind, EnemyTable, HeroTable, KindId, Kit,
    Minions, Moves, Points, Rarity, Relic, RelicId, RelicRun, RelicShot, RelicTable, Scaling,
    SceneRules, Stat, SurvivalTable, SwordDamage, Tables, TargetCondition, TriggerKind,
    WeaponStats,
};
#[cfg(native)]
pub(crate) use unused_files::{check_unused_files, containing_pack};
pub(crate) use waves::MAX_WAVE_FILE_MB;
#[cfg(test)]
pub(crate) use waves::language_tests as wave_examples;
pub(crate) use waves::{Entrance, Gift, Group, Start, Step, Wave, WaveKind, WaveNames, Waves};
#[cfg(native)]
pub(crate) use waves::{Outline, WaveOutline, WaveSettings};
#[cfg(web)]
pub(crate) use waves::{completion, link};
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
        if let Some(path) = overrides.room.as_ref().filter(|path| Templates::holds(path)) {
            return Self::load_template(pack, &path.stem(), problems);
        }
        let file = QuestFile::load(pack, problems)?;
        let tables = Tables::load_for_quest(pack, file.as_ref(), problems)?;
        let quest = match &overrides.room {
            Some(path) => {
                let room = RoomLoader::new(pack, &tables.enemies).load(path, problems)?;
                let dungeon = ParsedDungeon::of_one_room(path, room, problems).link(problems)?;
                // The quest's file stays, so that a replay has the same rules.
                let file = file.map(|file| QuestFile::of_one(file.depths_rules));
                Quest { file, ..Quest::of_one(dungeon) }
            }
            None => Quest::load(pack, file, &tables.enemies, problems)?,
        };
        Some(Self { tables: tables.into(), maps: Maps::Quest(quest.into()) })
    }

    /// One of the Depths' templates as a dungeon by itself, for its designer to try.
    fn load_template(pack: &Pack, stem: &str, problems: &mut Problems) -> Option<Self> {
        let tables = Tables::load_with_depths(pack, problems)?;
        let templates = Templates::load(pack, problems)?;
        let template = templates.all.iter().find(|it| it.stem.eq_ignore_ascii_case(stem));
        let missing = || {
            Problem::in_file(
                Templates::FOLDER,
                format!("there is no template {stem}; name its pack with --pack"),
            )
        };
        let room = problems.ok_or_report(template.ok_or_else(missing))?.trial_room(&tables);
        let dungeon = Dungeon::new([(Default::default(), room.into())].into(), Default::default());
        let quest = Quest { file: Some(QuestFile::of_one(true)), ..Quest::of_one(dungeon) };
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
        let maps = SurvivalMaps::load(pack, overrides.room.as_ref(), tables, problems)?;
        let default = || pack.by_stem(Waves::FOLDER, |_| true).remove(Waves::DEFAULT);
        let missing = || Problem::in_file(Waves::FOLDER, "add default.txt");
        let path = overrides.waves.clone().or_else(default).ok_or_else(missing);
        let path = problems.ok_or_report(path)?;
        let waves = Waves::load(pack, &path, &maps.names(), problems)?;
        let (tables, arena) = maps.with_waves(waves);
        Some((
            Self { tables: tables.into(), maps: Maps::Survival(arena.into()) },
            path.stem().into(),
        ))
    }

    /// Whether any room or wave is dark.
    pub fn has_darkness(&self) -> bool {
        match &self.maps {
            Maps::Quest(quest) => {
                let mut rooms = quest.dungeons.iter().flat_map(|dungeon| dungeon.rooms.values());
                rooms.any(|room| room.notes.dark)
            }
            Maps::Depths(_) => true,
            Maps::Survival(arena) => arena.waves.all().iter().any(|wave| wave.is_dark),
        }
    }

    pub fn waves(&self) -> Option<&Waves> {
        if let Maps::Survival(arena) = &self.maps { Some(&arena.waves) } else { None }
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
