//! A validated dungeon, in which the doors and stairs of all rooms connect.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{EnemyTable, NotesFile, Room, Wiring};
use crate::base::{Direction, Item, RoomId};

pub(super) const DUNGEON_FOLDER: &str = "maps/dungeon";

#[derive(Debug)]
pub(crate) struct Dungeon {
    pub rooms: BTreeMap<RoomId, Arc<Room>>,
    pub entrance: RoomId,
    pub wiring: Wiring,
}

impl Dungeon {
    pub fn new(rooms: BTreeMap<RoomId, Arc<Room>>, entrance: RoomId) -> Self {
        Self { wiring: Wiring::of(&rooms), rooms, entrance }
    }

    /// The room behind a door, and the side of that room where the hero enters.
    pub fn room_behind(&self, id: RoomId, side: Direction) -> (RoomId, Direction) {
        let facing = side.opposite();
        let has_door =
            |id: &RoomId| self.rooms.get(id).is_some_and(|room| room.door(facing).is_some());
        let partner = [id.next(side), Some(id)].into_iter().flatten().find(has_door);
        partner.map_or((id, side), |partner| (partner, facing))
    }

    /// The rooms that a room's doors and stairs lead to.
    pub fn neighbours(&self, id: RoomId) -> Vec<RoomId> {
        let room = &self.rooms[&id];
        let doors = Direction::ALL.into_iter().filter(|&side| room.door(side).is_some());
        let mut rooms: Vec<_> = doors.map(|side| self.room_behind(id, side).0).collect();
        rooms.extend(room.cells.iter().filter_map(|(_, cell)| cell.stairs_target()));
        rooms.retain(|room| self.rooms.contains_key(room));
        rooms
    }

    pub fn holds(&self, item: Item) -> bool {
        self.rooms.values().any(|room| room.has(|cell| cell.item() == Some(item)))
    }

    pub fn notes_file(&self) -> NotesFile {
        let notes = self.rooms.iter().map(|(id, room)| (id.to_string(), room.notes.clone()));
        NotesFile { rooms: notes.collect() }
    }

    pub fn canonical(&self, folder: &str, enemies: &EnemyTable) -> Vec<(String, String)> {
        let mut files = vec![(NotesFile::path(folder), self.notes_file().canonical())];
        for (id, room) in &self.rooms {
            files.push((format!("{folder}/{id}.csv"), room.canonical(enemies)));
        }
        files
    }
}
