//! A dungeon: rooms whose walls, doors and stairs agree with one another.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::rooms::{Cell, Doorway, Draft, Notebook, ROOM_COLUMNS, ROOM_ROWS, Room, RoomLoader};
use super::tables::Bestiary;
use super::{Address, Pack, Problem, Problems};
use crate::base::{Direction, Rect, RoomId};

const FOLDER: &str = "maps/dungeon";
const MOST_ROOMS: usize = 1024;

#[derive(Debug)]
pub(crate) struct Dungeon {
    pub rooms: BTreeMap<RoomId, Arc<Room>>,
    pub entrance: RoomId,
}

impl Dungeon {
    pub fn load(pack: &Pack, bestiary: &Bestiary, problems: &mut Problems) -> Option<Self> {
        let mut layers = pack.layered_lists(FOLDER);
        let files =
            layers.find(|files| files.iter().any(RoomLoader::is_room_file)).unwrap_or_default();
        let has_notes = files.contains(&Address::packed(Notebook::path(FOLDER)));
        let notebook = has_notes.then(|| problems.note(Notebook::load(pack, FOLDER)));
        let mut notebook = notebook.flatten().unwrap_or_default();
        let files = RoomLoader::files_by_stem(files, problems);
        if files.len() > MOST_ROOMS {
            let message = format!("a dungeon may have {MOST_ROOMS} rooms; remove some");
            problems.push(Problem::in_file(FOLDER, message));
            return None;
        }

        let loader = RoomLoader::new(pack, bestiary);
        let mut drafts = BTreeMap::new();
        for (stem, address) in files {
            let id = stem.parse().ok().filter(|id: &RoomId| id.to_string() == stem);
            let Some(id) = id else {
                let message = "name a room's file by its row and column, like 5-2.tmx";
                problems.push(Problem::in_file(address.path().display(), message));
                continue;
            };
            let mut draft = load_room(&loader, &address, problems);
            let notes = notebook.take(&stem);
            draft.iter_mut().for_each(|draft| draft.room.notes = notes.clone());
            drafts.insert(id, draft);
        }
        for room in notebook.rooms.keys() {
            let message = format!("there is no room {room}; rename or remove [rooms.{room}]");
            problems.push(Problem::in_file(Notebook::path(FOLDER), message));
        }
        Self::link(drafts, problems)
    }

    /// One room by itself. It is off the map, so its doors and stairs lead back into it.
    pub fn of_one_room(
        pack: &Pack,
        address: &Address,
        bestiary: &Bestiary,
        problems: &mut Problems,
    ) -> Option<Self> {
        let mut draft = load_room(&RoomLoader::new(pack, bestiary), address, problems)?;
        draft.room.notes.off_map = true;
        Self::link([(address.stem().parse().unwrap_or_default(), Some(draft))].into(), problems)
    }

    /// A room that failed to load is `None`, so that it is not also blamed on its neighbours.
    fn link(drafts: BTreeMap<RoomId, Option<Draft>>, problems: &mut Problems) -> Option<Self> {
        let mut entrance = None;
        for (&id, draft) in &drafts {
            let Some(draft) = draft else { continue };
            for spot in draft.room.find(Cell::Start) {
                if let Some(first) = entrance.replace(id) {
                    let message = format!("room {first} has a start already; keep only one");
                    draft.report(problems, spot, message);
                }
            }
            check_exits(id, draft, &drafts, problems);
        }
        let alone = drafts.keys().next().copied().filter(|_| drafts.len() == 1);
        let rooms = drafts
            .into_iter()
            .map(|(id, draft)| Some((id, Arc::new(draft.filter(Draft::is_whole)?.room))));
        let rooms = rooms.collect::<Option<_>>()?;
        let Some(entrance) = entrance.or(alone) else {
            problems.push(Problem::in_file(
                FOLDER,
                "no room has a start cell; put one in the first room",
            ));
            return None;
        };
        Some(Self { rooms, entrance })
    }

    /// The room behind a door, and the wall of it that the hero comes in by.
    pub fn beyond(&self, id: RoomId, side: Direction) -> (RoomId, Direction) {
        let facing = side.opposite();
        let has_door =
            |id: &RoomId| self.rooms.get(id).is_some_and(|room| room.door(facing).is_some());
        let partner = [id.next(side), Some(id)].into_iter().flatten().find(has_door);
        partner.map_or((id, side), |partner| (partner, facing))
    }

    pub fn canonical(&self, bestiary: &Bestiary) -> impl Iterator<Item = (String, String)> {
        let notes = self.rooms.iter().map(|(id, room)| (id.to_string(), room.notes.clone()));
        let notebook = Notebook { rooms: notes.collect() };
        let rooms = self.rooms.iter();
        rooms
            .map(|(id, room)| (format!("{FOLDER}/{id}.csv"), room.canonical(bestiary)))
            .chain([(Notebook::path(FOLDER), notebook.canonical())])
    }
}

fn load_room(loader: &RoomLoader<'_>, address: &Address, problems: &mut Problems) -> Option<Draft> {
    let draft = loader.salvage(address, problems)?;
    let cells = &draft.room.cells;
    let (columns, rows) = (cells.columns(), cells.rows());
    if (columns, rows) != (ROOM_COLUMNS, ROOM_ROWS) {
        let cure = format!("make it {ROOM_COLUMNS} by {ROOM_ROWS}");
        problems.push(draft.problem(format!("this room is {columns} by {rows} cells; {cure}")));
        return None;
    }
    if cells.iter().all(|(_, cell)| cell.is_solid()) {
        problems.push(draft.problem("there is nowhere to stand in this room; give it some floor"));
    }
    check_walls(&draft, problems);
    Some(draft)
}

fn check_walls(draft: &Draft, problems: &mut Problems) {
    let cells = &draft.room.cells;
    let has = |wanted: fn(&Cell) -> bool| cells.iter().any(|(_, cell)| wanted(cell));
    // With no doors and an open border, a cell that could not be read may well be the stairs.
    let gaps = cells
        .iter()
        .filter(|&(spot, cell)| !Doorway::floor().contains(spot.corner()) && *cell != Cell::Wall);
    let may_have_stairs = !draft.is_whole() && gaps.count() > 1;
    let is_basement = (may_have_stairs || has(|cell| matches!(cell, Cell::Stairs(_))))
        && !has(|cell| matches!(cell, Cell::Door(_)));
    for (spot, cell) in cells.iter().filter(|&(spot, _)| draft.was_read(spot)) {
        let is_in_wall = !Doorway::floor().contains(spot.corner());
        match (cell, Doorway::at(spot)) {
            (Cell::Door(_), None) => {
                let message = "a door goes in columns 7-8 of the north or south wall, \
                               or in row 5 of the west or east wall";
                draft.report(problems, spot, message);
            }
            (_, Some(doorway)) if !draft.was_read(doorway.first_spot()) => {}
            (_, Some(doorway)) if *cell != cells[doorway.first_spot()] && !is_basement => {
                let (side, first) = (doorway.0.compass_name(), doorway.first_spot());
                let message = format!("the {side} doorway is of two kinds; match cell {first}");
                draft.report(problems, spot, message);
            }
            (Cell::Door(_), Some(doorway)) if spot == doorway.first_spot() => {
                let mut inside = Rect::tile(doorway.threshold()).spots();
                if let Some(spot) = inside.find(|&spot| cells[spot].is_solid()) {
                    draft.report(problems, spot, "this blocks the door beside it; make it floor");
                }
            }
            (Cell::Wall | Cell::Door(_), _) => {}
            (Cell::Barrier(_) | Cell::Exit, _) => {
                draft.report(problems, spot, "barriers and exits belong in survival; use a door");
            }
            _ if is_in_wall && !is_basement => {
                draft.report(problems, spot, "this is a gap in the wall; make it wall or a door");
            }
            _ => {}
        }
    }
}

fn check_exits(
    id: RoomId,
    draft: &Draft,
    drafts: &BTreeMap<RoomId, Option<Draft>>,
    problems: &mut Problems,
) {
    if draft.room.notes.side_view
        && Direction::ALL.iter().any(|&side| draft.room.door(side).is_some())
    {
        problems.push(draft.problem("a side_view room is left by stairs; remove its doors"));
    }
    for side in Direction::ALL.into_iter().filter(|&side| draft.room.door(side).is_some()) {
        let cure = match id.next(side).and_then(|next| Some((next, drafts.get(&next)?))) {
            None => "add the room behind it, or make it wall".to_owned(),
            Some((next, Some(other)))
                if other.room.door(side.opposite()).is_none()
                    && other.was_read(Doorway(side.opposite()).first_spot()) =>
            {
                format!("put a door in the {} wall of {next}", side.opposite().compass_name())
            }
            Some(_) => continue,
        };
        if !draft.room.notes.off_map {
            let message = format!("the {} door has no partner; {cure}", side.compass_name());
            draft.report(problems, Doorway(side).first_spot(), message);
        }
    }
    for (spot, cell) in draft.room.cells.iter() {
        if let Cell::Stairs(to) = cell
            && !drafts.contains_key(to)
            && drafts.len() > 1
        {
            draft.report(
                problems,
                spot,
                format!("there is no room {to}; add it, or lead elsewhere"),
            );
        }
    }
}
