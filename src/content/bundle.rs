//! Everything that the rules of one mode read, loaded and checked together.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::arcade::{GauntletData, MazeData, TanksData};
use super::tables::Tables;
use super::{Address, Arena, Dungeon, Pack, Problems};
use crate::base::Mode;

/// Files that the player named, to stand in for the pack's.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choice {
    pub room: Option<Address>,
    pub waves: Option<Address>,
}

#[derive(Clone, Debug)]
pub(crate) enum Maps {
    Dungeon(Arc<Dungeon>),
    Survival(Arc<Arena>),
}

/// What the dungeon, the dark and survival are played with.
#[derive(Clone, Debug)]
pub(crate) struct Quest {
    pub tables: Arc<Tables>,
    pub maps: Maps,
}

#[derive(Clone, Debug)]
pub(crate) enum Material {
    Quest(Quest),
    Gauntlet(Arc<GauntletData>),
    Maze(Arc<MazeData>),
    Tanks(Arc<TanksData>),
}

/// The validated tables, maps and waves of one mode. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Content {
    pub(crate) mode: Mode,
    /// The mode's latest, unless this content came from a replay.
    pub(crate) rules_version: u32,
    pub(crate) material: Material,
    /// The wave file's name, without its extension.
    pub(crate) title: Option<String>,
    /// The files that stood in for the pack's, to load it again by.
    pub(crate) choice: Choice,
}

impl Content {
    /// Loads what `mode` needs from a pack, or reports everything that is wrong with it.
    pub fn load(pack: &Pack, mode: Mode) -> Result<Self, Problems> {
        Self::load_chosen(pack, mode, &Choice::default()).map(|(content, _)| content)
    }

    /// The content and any warnings about it.
    pub(crate) fn load_chosen(
        pack: &Pack,
        mode: Mode,
        choice: &Choice,
    ) -> Result<(Self, Problems), Problems> {
        Problems::gather(|problems| {
            let mut title = None;
            let material = match mode {
                Mode::Dungeon | Mode::Dark => {
                    let tables = Tables::load(pack, problems)?;
                    let dungeon = match &choice.room {
                        Some(room) => Dungeon::of_one_room(pack, room, &tables.enemies, problems)?,
                        None => Dungeon::load(pack, &tables.enemies, problems)?,
                    };
                    Material::Quest(Quest {
                        tables: tables.into(),
                        maps: Maps::Dungeon(dungeon.into()),
                    })
                }
                Mode::Survival => {
                    let tables = Tables::load(pack, problems)?;
                    let (arena, name) = Arena::load(pack, choice, &tables.enemies, problems)?;
                    title = Some(name);
                    Material::Quest(Quest {
                        tables: tables.into(),
                        maps: Maps::Survival(arena.into()),
                    })
                }
                Mode::Gauntlet => Material::Gauntlet(GauntletData::load(pack, problems)?.into()),
                Mode::Maze => Material::Maze(MazeData::load(pack, choice, problems)?.into()),
                Mode::Tanks => Material::Tanks(TanksData::load(pack, problems)?.into()),
            };
            let rules_version = mode.rules_version();
            Some(Self { mode, rules_version, material, title, choice: choice.clone() })
        })
    }

    pub(crate) fn quest(&self) -> Option<&Quest> {
        if let Material::Quest(quest) = &self.material { Some(quest) } else { None }
    }

    /// The files of a pack that loads to the same content, in one spelling.
    pub(crate) fn canonical(&self) -> BTreeMap<String, String> {
        match &self.material {
            Material::Quest(Quest { tables, maps }) => {
                let mut files = tables.canonical.clone();
                match maps {
                    Maps::Dungeon(dungeon) => files.extend(dungeon.canonical(&tables.enemies)),
                    Maps::Survival(arena) => files.extend(arena.canonical(&tables.enemies)),
                }
                files
            }
            Material::Gauntlet(data) => data.canonical(),
            Material::Maze(data) => data.canonical(),
            Material::Tanks(data) => data.canonical(),
        }
    }
}
