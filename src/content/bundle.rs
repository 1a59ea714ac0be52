//! Everything that the rules of one mode read, loaded and checked together.

use std::collections::BTreeMap;
use std::sync::Arc;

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

/// The validated tables, maps and waves of one mode. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Content {
    pub(crate) mode: Mode,
    pub(crate) tables: Arc<Tables>,
    pub(crate) maps: Maps,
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
            let tables = Tables::load(pack, problems)?;
            let bestiary = &tables.enemies;
            let mut title = None;
            let maps = match (mode, &choice.room) {
                (Mode::Survival, _) => {
                    let (arena, name) = Arena::load(pack, choice, bestiary, problems)?;
                    title = Some(name);
                    Maps::Survival(arena.into())
                }
                (_, Some(room)) => {
                    Maps::Dungeon(Dungeon::of_one_room(pack, room, bestiary, problems)?.into())
                }
                (_, None) => Maps::Dungeon(Dungeon::load(pack, bestiary, problems)?.into()),
            };
            Some(Self { mode, tables: tables.into(), maps, title, choice: choice.clone() })
        })
    }

    /// The files of a pack that loads to the same content, in one spelling.
    pub(crate) fn canonical(&self) -> BTreeMap<String, String> {
        let mut files = self.tables.canonical.clone();
        match &self.maps {
            Maps::Dungeon(dungeon) => files.extend(dungeon.canonical(&self.tables.enemies)),
            Maps::Survival(arena) => files.extend(arena.canonical(&self.tables.enemies)),
        }
        files
    }
}
