//! A dungeon: rooms whose walls, doors and stairs agree with one another.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{DungeonDraft, EnemyTable, Notebook, Room, RoomLoader};
use crate::base::{Direction, RoomId};
use crate::content::{ContentPath, Pack, Problems};

pub(super) const DUNGEON_FOLDER: &str = "maps/dungeon";

#[derive(Debug)]
pub(crate) struct Dungeon {
    pub rooms: BTreeMap<RoomId, Arc<Room>>,
    pub entrance: RoomId,
}

impl Dungeon {
    pub fn load(pack: &Pack, enemy_table: &EnemyTable, problems: &mut Problems) -> Option<Self> {
        DungeonDraft::read(pack, enemy_table, problems)?.link(problems)
    }

    /// One room by itself. It is off the map, so its doors and stairs lead back into it.
    pub fn of_one_room(
        pack: &Pack,
        address: &ContentPath,
        enemy_table: &EnemyTable,
        problems: &mut Problems,
    ) -> Option<Self> {
        let draft = RoomLoader::new(pack, enemy_table).load(address, problems)?;
        DungeonDraft::of_one_room(address, draft, problems).link(problems)
    }

    /// The room behind a door, and the wall of it that the hero comes in by.
    pub fn beyond(&self, id: RoomId, side: Direction) -> (RoomId, Direction) {
        let facing = side.opposite();
        let has_door =
            |id: &RoomId| self.rooms.get(id).is_some_and(|room| room.door(facing).is_some());
        let partner = [id.next(side), Some(id)].into_iter().flatten().find(has_door);
        partner.map_or((id, side), |partner| (partner, facing))
    }

    pub fn canonical(&self, enemy_table: &EnemyTable) -> impl Iterator<Item = (String, String)> {
        let notes = self.rooms.iter().map(|(id, room)| (id.to_string(), room.notes.clone()));
        let notebook = Notebook { rooms: notes.collect() };
        let rooms = self.rooms.iter();
        rooms
            .map(|(id, room)| (format!("{DUNGEON_FOLDER}/{id}.csv"), room.canonical(enemy_table)))
            .chain([(Notebook::path(DUNGEON_FOLDER), notebook.canonical())])
    }
}
