//! A dungeon's rooms as they were read, possibly with errors, and the checks that they must pass.

use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;

use super::dungeon::DUNGEON_FOLDER;
use super::room_checks::check_shape;
use super::{Cell, Doorway, Dungeon, EnemyTable, NotesFile, ParsedRoom, RoomLoader};
use crate::base::{Direction, RoomId};
use crate::content::{ContentPath, Pack, Problem, Problems};

const MAX_ROOMS: usize = 1024;
const NO_START: &str = "no room has a start cell; put one in the first room";

/// A room that failed to load is `None`, so that its neighbours do not report errors about it.
type ParsedRooms = BTreeMap<RoomId, Option<ParsedRoom>>;

pub(crate) struct ParsedDungeon {
    pub folder: String,
    rooms: ParsedRooms,
    /// Whether it is one room that was named by itself, whose signals may come from elsewhere.
    is_lone_room: bool,
}

impl ParsedDungeon {
    #[cfg(native)]
    pub const FOLDER: &str = DUNGEON_FOLDER;

    pub fn read(
        pack: &Pack,
        folder: &str,
        enemies: &EnemyTable,
        problems: &mut Problems,
    ) -> Option<Self> {
        let mut layers = pack.layered_lists(folder);
        let files =
            layers.find(|files| files.iter().any(RoomLoader::is_room_file)).unwrap_or_default();
        let has_notes = files.contains(&ContentPath::packed(NotesFile::path(folder)));
        let notes = if has_notes { NotesFile::load(pack, folder, problems) } else { None };
        // If rooms.toml is unreadable, any room may be off the map, so doors need no partner.
        let off_map = has_notes && notes.is_none();
        let mut notes_file = notes.unwrap_or_default();
        let files = RoomLoader::files_by_stem(files, problems);
        if files.len() > MAX_ROOMS {
            let message = format!("a dungeon may have {MAX_ROOMS} rooms; remove some");
            problems.push(Problem::in_file(folder, message));
            return None;
        }

        let loader = RoomLoader::new(pack, enemies);
        let mut rooms = BTreeMap::new();
        for (stem, path) in files {
            let Some(id) = stem.parse().ok().filter(|id: &RoomId| id.to_string() == stem) else {
                let message = "name a room's file by its row and column, like 5-2.tmx";
                problems.push(Problem::in_file(path.path().display(), message));
                continue;
            };
            let mut notes = notes_file.take(&stem);
            notes.off_map |= off_map;
            let mut parsed = loader.load(&path, problems);
            if let Some(parsed) = &mut parsed {
                parsed.room.notes = notes;
            }
            rooms.insert(id, parsed.filter(|parsed| check_shape(parsed, problems)));
        }
        notes_file.report_unknown_rooms(folder, problems);
        Some(Self { folder: folder.into(), rooms, is_lone_room: false })
    }

    /// A dungeon of one room. The room is off the map, so its doors and stairs lead back into it.
    pub fn of_one_room(
        path: &ContentPath,
        mut parsed: ParsedRoom,
        problems: &mut Problems,
    ) -> Self {
        parsed.room.notes.off_map = true;
        let parsed = check_shape(&parsed, problems).then_some(parsed);
        let rooms = [(path.stem().parse().unwrap_or_default(), parsed)].into();
        Self { folder: DUNGEON_FOLDER.into(), rooms, is_lone_room: true }
    }

    /// The rooms that could be read, at least in part.
    pub fn parsed_rooms(&self) -> impl Iterator<Item = (RoomId, &ParsedRoom)> {
        self.rooms.iter().filter_map(|(&id, parsed)| Some((id, parsed.as_ref()?)))
    }

    /// Checks that the rooms connect. Returns `None` if a cell is invalid or there is no start.
    pub fn link(&self, problems: &mut Problems) -> Option<Dungeon> {
        let mut entrance = None;
        for (id, parsed) in self.parsed_rooms() {
            for pos in parsed.room.find(Cell::Start) {
                if let Some(first) = entrance.replace(id) {
                    let message = format!("room {first} has a start already; keep only one");
                    parsed.report(problems, pos, message);
                }
            }
            check_exits(id, parsed, &self.rooms, problems);
        }
        let mut rooms = BTreeMap::new();
        for (&id, parsed) in &self.rooms {
            let parsed = parsed.as_ref().filter(|parsed| parsed.is_complete())?;
            rooms.insert(id, Arc::new(parsed.room.clone()));
        }
        if rooms.len() == 1 {
            entrance = rooms.keys().next().copied();
        }
        let entrance = entrance.ok_or_else(|| Problem::in_file(&self.folder, NO_START));
        let dungeon = Dungeon::new(rooms, problems.ok_or_report(entrance)?);
        self.check_signals(&dungeon, problems);
        Some(dungeon)
    }

    fn check_signals(&self, dungeon: &Dungeon, problems: &mut Problems) {
        for (id, parsed) in self.parsed_rooms() {
            for (pos, signal) in dungeon.wiring.fixtures(id).readers() {
                if dungeon.wiring.can_turn_on(signal, id) {
                    continue;
                }
                let fix = format!(
                    "add switch:{signal} or torch:{signal}, or plate:{signal} in this room"
                );
                let message = format!("nothing gives the signal {signal}; {fix}");
                if self.is_lone_room {
                    parsed.warn(problems, pos, message);
                } else {
                    parsed.report(problems, pos, message);
                }
            }
        }
    }

    /// Checks the start and stairs of a dungeon that has one room. `link` skips these checks, so
    /// that any room can be played by itself.
    #[cfg(native)]
    pub fn check_single_room(&self, problems: &mut Problems) {
        if let Some((_, parsed)) = self.parsed_rooms().next()
            && self.rooms.len() == 1
            && parsed.is_complete()
        {
            check_stairs(parsed, &self.rooms, problems);
            if parsed.room.find(Cell::Start).next().is_none() {
                problems.push(Problem::in_file(&self.folder, NO_START));
            }
        }
    }
}

impl Index<RoomId> for ParsedDungeon {
    type Output = ParsedRoom;
    fn index(&self, id: RoomId) -> &ParsedRoom {
        self.rooms[&id].as_ref().expect("every room of a linked dungeon was parsed")
    }
}

fn check_exits(id: RoomId, parsed: &ParsedRoom, rooms: &ParsedRooms, problems: &mut Problems) {
    let doors = Direction::ALL.into_iter().filter(|&side| parsed.room.door(side).is_some());
    if parsed.room.notes.side_view && doors.clone().next().is_some() {
        problems.push(parsed.problem("a side_view room is left by stairs; remove its doors"));
    }
    for side in doors {
        let facing = side.opposite();
        let fix = match id.next(side).and_then(|next| Some((next, rooms.get(&next)?))) {
            None => "add the room behind it, or make it wall".to_owned(),
            Some((next, Some(other)))
                if other.room.door(facing).is_none()
                    && other.is_valid(Doorway(facing).first_cell()) =>
            {
                format!("put a door in the {} wall of {next}", facing.compass_name())
            }
            Some(_) => continue,
        };
        if !parsed.room.notes.off_map {
            let message = format!("the {} door has no partner; {fix}", side.compass_name());
            parsed.report(problems, Doorway(side).first_cell(), message);
        }
    }
    if rooms.len() > 1 {
        check_stairs(parsed, rooms, problems);
    }
}

fn check_stairs(parsed: &ParsedRoom, rooms: &ParsedRooms, problems: &mut Problems) {
    for (pos, cell) in parsed.room.cells.iter() {
        if let Cell::Stairs(to) = cell
            && !rooms.contains_key(to)
        {
            let message = format!("there is no room {to}; add it, or lead elsewhere");
            parsed.report(problems, pos, message);
        }
    }
}
