//! A dungeon's rooms as their files have them, faults and all, and the checks that they must pass.

use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;

use super::dungeon::DUNGEON_FOLDER;
use super::{
    Cell, Doorway, Draft, Dungeon, EnemyTable, Notebook, ROOM_COLUMNS, ROOM_ROWS, RoomLoader,
};
use crate::base::{Direction, Rect, RoomId};
use crate::content::{ContentPath, Pack, Problem, Problems};

const MOST_ROOMS: usize = 1024;
const NO_START: &str = "no room has a start cell; put one in the first room";

/// A room that failed to load is `None`, so that it is not also blamed on its neighbours.
type Drafts = BTreeMap<RoomId, Option<Draft>>;

pub(crate) struct DungeonDraft(Drafts);

impl DungeonDraft {
    pub const FOLDER: &str = DUNGEON_FOLDER;

    pub fn read(pack: &Pack, enemy_table: &EnemyTable, problems: &mut Problems) -> Option<Self> {
        let mut layers = pack.layered_lists(DUNGEON_FOLDER);
        let files =
            layers.find(|files| files.iter().any(RoomLoader::is_room_file)).unwrap_or_default();
        let has_notes = files.contains(&ContentPath::packed(Notebook::path(DUNGEON_FOLDER)));
        let notebook = has_notes.then(|| Notebook::load(pack, DUNGEON_FOLDER, problems));
        // With its notes unreadable, any room may be one that is excused from having neighbours.
        let off_map = matches!(notebook, Some(None));
        let mut notebook = notebook.flatten().unwrap_or_default();
        let files = RoomLoader::files_by_stem(files, problems);
        if files.len() > MOST_ROOMS {
            let message = format!("a dungeon may have {MOST_ROOMS} rooms; remove some");
            problems.push(Problem::in_file(DUNGEON_FOLDER, message));
            return None;
        }

        let loader = RoomLoader::new(pack, enemy_table);
        let mut drafts = BTreeMap::new();
        for (stem, address) in files {
            let id = stem.parse().ok().filter(|id: &RoomId| id.to_string() == stem);
            let Some(id) = id else {
                let message = "name a room's file by its row and column, like 5-2.tmx";
                problems.push(Problem::in_file(address.path().display(), message));
                continue;
            };
            let mut draft =
                loader.load(&address, problems).filter(|draft| check_shape(draft, problems));
            let mut notes = notebook.take(&stem);
            notes.off_map |= off_map;
            draft.iter_mut().for_each(|draft| draft.room.notes = notes.clone());
            drafts.insert(id, draft);
        }
        notebook.report_leftovers(DUNGEON_FOLDER, problems);
        Some(Self(drafts))
    }

    pub fn of_one_room(address: &ContentPath, mut draft: Draft, problems: &mut Problems) -> Self {
        draft.room.notes.off_map = true;
        let draft = check_shape(&draft, problems).then_some(draft);
        Self([(address.stem().parse().unwrap_or_default(), draft)].into())
    }

    /// The rooms that could be read, at least in part.
    pub fn drafts(&self) -> impl Iterator<Item = (RoomId, &Draft)> {
        self.0.iter().filter_map(|(&id, draft)| Some((id, draft.as_ref()?)))
    }

    /// Checks that the rooms agree. There is a dungeon if every cell was read and it has an entrance.
    pub fn link(&self, problems: &mut Problems) -> Option<Dungeon> {
        let mut entrance = None;
        for (id, draft) in self.drafts() {
            for spot in draft.room.find(Cell::Start) {
                if let Some(first) = entrance.replace(id) {
                    let message = format!("room {first} has a start already; keep only one");
                    draft.report(problems, spot, message);
                }
            }
            check_exits(id, draft, &self.0, problems);
        }
        let alone = self.0.keys().next().copied().filter(|_| self.0.len() == 1);
        let whole = |draft: &Draft| draft.is_whole().then(|| Arc::new(draft.room.clone()));
        let rooms = self.0.iter().map(|(&id, draft)| Some((id, whole(draft.as_ref()?)?)));
        let rooms = rooms.collect::<Option<_>>()?;
        let entrance = entrance.or(alone).ok_or_else(|| Problem::in_file(DUNGEON_FOLDER, NO_START));
        Some(Dungeon { rooms, entrance: problems.note(entrance)? })
    }

    /// A lone room can be played with no start and with stairs to nowhere, but is no dungeon so.
    pub fn check_if_alone(&self, problems: &mut Problems) {
        for (_, draft) in self.drafts().filter(|(_, draft)| self.0.len() == 1 && draft.is_whole()) {
            check_stairs(draft, &self.0, problems);
            if draft.room.find(Cell::Start).next().is_none() {
                problems.push(Problem::in_file(DUNGEON_FOLDER, NO_START));
            }
        }
    }
}

impl Index<RoomId> for DungeonDraft {
    type Output = Draft;
    fn index(&self, id: RoomId) -> &Draft {
        self.0[&id].as_ref().expect("every room of a linked dungeon has a draft")
    }
}

/// Checks what does not depend on other rooms, and says whether it is of a room's size.
fn check_shape(draft: &Draft, problems: &mut Problems) -> bool {
    let cells = &draft.room.cells;
    let (columns, rows) = (cells.columns(), cells.rows());
    if (columns, rows) != (ROOM_COLUMNS, ROOM_ROWS) {
        let cure = format!("make it {ROOM_COLUMNS} by {ROOM_ROWS}");
        problems.push(draft.problem(format!("this room is {columns} by {rows} cells; {cure}")));
        return false;
    }
    if cells.iter().all(|(_, cell)| cell.is_solid()) {
        problems.push(draft.problem("there is nowhere to stand in this room; give it some floor"));
    }
    check_walls(draft, problems);
    true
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
                let mut inside = Rect::tile(doorway.threshold()).cell_positions();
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

fn check_exits(id: RoomId, draft: &Draft, drafts: &Drafts, problems: &mut Problems) {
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
    if drafts.len() > 1 {
        check_stairs(draft, drafts, problems);
    }
}

fn check_stairs(draft: &Draft, drafts: &Drafts, problems: &mut Problems) {
    for (spot, cell) in draft.room.cells.iter() {
        if let Cell::Stairs(to) = cell
            && !drafts.contains_key(to)
        {
            let message = format!("there is no room {to}; add it, or lead elsewhere");
            draft.report(problems, spot, message);
        }
    }
}
