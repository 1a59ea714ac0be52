//! A dungeon's rooms as they were read, possibly with errors, and the checks that they must pass.

use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;

use super::dungeon::DUNGEON_FOLDER;
use super::{
    Cell, Doorway, Dungeon, EnemyTable, NotesFile, ParsedRoom, ROOM_COLUMNS, ROOM_ROWS, RoomLoader,
};
use crate::base::{CellPos, Direction, Rect, RoomId};
use crate::content::{ContentPath, Pack, Problem, Problems};

const MAX_ROOMS: usize = 1024;
const NO_START: &str = "no room has a start cell; put one in the first room";

/// A room that failed to load is `None`, so that its neighbours do not report errors about it.
type ParsedRooms = BTreeMap<RoomId, Option<ParsedRoom>>;

pub(crate) struct ParsedDungeon(ParsedRooms);

impl ParsedDungeon {
    #[cfg(native)]
    pub const FOLDER: &str = DUNGEON_FOLDER;

    pub fn read(pack: &Pack, enemies: &EnemyTable, problems: &mut Problems) -> Option<Self> {
        let mut layers = pack.layered_lists(DUNGEON_FOLDER);
        let files =
            layers.find(|files| files.iter().any(RoomLoader::is_room_file)).unwrap_or_default();
        let has_notes = files.contains(&ContentPath::packed(NotesFile::path(DUNGEON_FOLDER)));
        let notes = if has_notes { NotesFile::load(pack, DUNGEON_FOLDER, problems) } else { None };
        // If rooms.toml is unreadable, any room may be off the map, so doors need no partner.
        let off_map = has_notes && notes.is_none();
        let mut notes_file = notes.unwrap_or_default();
        let files = RoomLoader::files_by_stem(files, problems);
        if files.len() > MAX_ROOMS {
            let message = format!("a dungeon may have {MAX_ROOMS} rooms; remove some");
            problems.push(Problem::in_file(DUNGEON_FOLDER, message));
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
        notes_file.report_unknown_rooms(DUNGEON_FOLDER, problems);
        Some(Self(rooms))
    }

    /// A dungeon of one room. The room is off the map, so its doors and stairs lead back into it.
    pub fn of_one_room(
        path: &ContentPath,
        mut parsed: ParsedRoom,
        problems: &mut Problems,
    ) -> Self {
        parsed.room.notes.off_map = true;
        let parsed = check_shape(&parsed, problems).then_some(parsed);
        Self([(path.stem().parse().unwrap_or_default(), parsed)].into())
    }

    /// The rooms that could be read, at least in part.
    pub fn parsed_rooms(&self) -> impl Iterator<Item = (RoomId, &ParsedRoom)> {
        self.0.iter().filter_map(|(&id, parsed)| Some((id, parsed.as_ref()?)))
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
            check_exits(id, parsed, &self.0, problems);
        }
        let mut rooms = BTreeMap::new();
        for (&id, parsed) in &self.0 {
            let parsed = parsed.as_ref().filter(|parsed| parsed.is_complete())?;
            rooms.insert(id, Arc::new(parsed.room.clone()));
        }
        if rooms.len() == 1 {
            entrance = rooms.keys().next().copied();
        }
        let entrance = entrance.ok_or_else(|| Problem::in_file(DUNGEON_FOLDER, NO_START));
        Some(Dungeon { rooms, entrance: problems.ok_or_report(entrance)? })
    }

    /// Checks the start and stairs of a dungeon that has one room. `link` skips these checks, so
    /// that any room can be played by itself.
    #[cfg(native)]
    pub fn check_single_room(&self, problems: &mut Problems) {
        if let Some((_, parsed)) = self.parsed_rooms().next()
            && self.0.len() == 1
            && parsed.is_complete()
        {
            check_stairs(parsed, &self.0, problems);
            if parsed.room.find(Cell::Start).next().is_none() {
                problems.push(Problem::in_file(DUNGEON_FOLDER, NO_START));
            }
        }
    }
}

impl Index<RoomId> for ParsedDungeon {
    type Output = ParsedRoom;
    fn index(&self, id: RoomId) -> &ParsedRoom {
        self.0[&id].as_ref().expect("every room of a linked dungeon was parsed")
    }
}

/// Checks what does not depend on other rooms. Returns false if the room has the wrong size.
fn check_shape(parsed: &ParsedRoom, problems: &mut Problems) -> bool {
    let cells = &parsed.room.cells;
    let (columns, rows) = (cells.columns(), cells.rows());
    if (columns, rows) != (ROOM_COLUMNS, ROOM_ROWS) {
        let fix = format!("make it {ROOM_COLUMNS} by {ROOM_ROWS}");
        problems.push(parsed.problem(format!("this room is {columns} by {rows} cells; {fix}")));
        return false;
    }
    if cells.iter().all(|(_, cell)| cell.is_solid()) {
        problems.push(parsed.problem("there is nowhere to stand in this room; give it some floor"));
    }
    check_walls(parsed, problems);
    true
}

fn check_walls(parsed: &ParsedRoom, problems: &mut Problems) {
    let cells = &parsed.room.cells;
    let is_in_wall = |pos: CellPos| !Doorway::floor().contains(pos.corner());
    // If the room has no doors and an open border, an unreadable cell may be the stairs.
    let gaps = cells.iter().filter(|&(pos, cell)| is_in_wall(pos) && *cell != Cell::Wall);
    let has_stairs =
        parsed.room.has(Cell::is_stairs) || (!parsed.is_complete() && gaps.count() > 1);
    let is_basement = has_stairs && !parsed.room.has(Cell::is_door);
    for (pos, cell) in cells.iter().filter(|&(pos, _)| parsed.is_valid(pos)) {
        match (cell, Doorway::at(pos)) {
            (Cell::Door(_), None) => {
                let message = "a door goes in columns 7-8 of the north or south wall, \
                               or in row 5 of the west or east wall";
                parsed.report(problems, pos, message);
            }
            (_, Some(doorway)) if !parsed.is_valid(doorway.first_cell()) => {}
            (_, Some(doorway)) if *cell != cells[doorway.first_cell()] && !is_basement => {
                let (side, first) = (doorway.0.compass_name(), doorway.first_cell());
                let message = format!("the {side} doorway is of two kinds; match cell {first}");
                parsed.report(problems, pos, message);
            }
            (Cell::Door(_), Some(doorway)) if pos == doorway.first_cell() => {
                let mut inside = Rect::tile(doorway.threshold()).cell_positions();
                if let Some(pos) = inside.find(|&pos| cells[pos].is_solid()) {
                    parsed.report(problems, pos, "this blocks the door beside it; make it floor");
                }
            }
            (Cell::Wall | Cell::Door(_), _) => {}
            (Cell::Barrier(_) | Cell::Exit, _) => {
                parsed.report(problems, pos, "barriers and exits belong in survival; use a door");
            }
            _ if is_in_wall(pos) && !is_basement => {
                parsed.report(problems, pos, "this is a gap in the wall; make it wall or a door");
            }
            _ => {}
        }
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
