//! A validated dungeon, in which the doors and stairs of all rooms connect.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{EnemyTable, NotesFile, Room};
use crate::base::{Direction, RoomId};

pub(super) const DUNGEON_FOLDER: &str = "maps/dungeon";

#[derive(Debug)]
pub(crate) struct Dungeon {
    pub rooms: BTreeMap<RoomId, Arc<Room>>,
    pub entrance: RoomId,
}

impl Dungeon {
    /// The room behind a door, and the side of that room where the hero enters.
    pub fn room_behind(&self, id: RoomId, side: Direction) -> (RoomId, Direction) {
        let facing = side.opposite();
        let has_door =
            |id: &RoomId| self.rooms.get(id).is_some_and(|room| room.door(facing).is_some());
        let partner = [id.next(side), Some(id)].into_iter().flatten().find(has_door);
        partner.map_or((id, side), |partner| (partner, facing))
    }

    pub fn canonical(&self, enemies: &EnemyTable) -> impl Iterator<Item = (String, String)> {
        let notes = self.rooms.iter().map(|(id, room)| (id.to_string(), room.notes.clone()));
        let notes_file = NotesFile { rooms: notes.collect() };
        let rooms = self.rooms.iter();
        rooms
            .map(|(id, room)| (format!("{DUNGEON_FOLDER}/{id}.csv"), room.canonical(enemies)))
            .chain([(NotesFile::path(DUNGEON_FOLDER), notes_file.canonical())])
    }
}
