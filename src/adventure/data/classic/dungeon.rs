//! Imports the classic dungeon: reads its rooms, and connects their doors and stairs.

use std::collections::BTreeMap;

use super::cell_ids::{BASEMENT_EXIT, ENEMIES};
use super::folder::ClassicFolder;
use super::number_grid::NumberGrid;
use super::room::{Background, ClassicRoom};
use crate::adventure::data::dungeon::DUNGEON_FOLDER;
use crate::adventure::data::{Cell, DoorKind, EnemyTable, Notes, NotesFile, Scaffold};
use crate::base::{CellPos, Direction, RoomId};
use crate::content::Problems;

const ENTRANCE: RoomId = RoomId { row: 5, column: 2 };
const START: CellPos = CellPos::new(7, 8);
const BASEMENT_STAIRS: CellPos = CellPos::new(3, 1);
const BASEMENT_LANDING: CellPos = CellPos::new(3, 2);
const UPSTAIRS_LANDING: CellPos = CellPos::new(6, 7);

const NO_ROOM: i64 = 0;
const OFF_MAP: i64 = 2;

type Rooms = BTreeMap<RoomId, ClassicRoom>;

pub fn convert(
    folder: &ClassicFolder,
    scaffold: &mut Scaffold,
    problems: &mut Problems,
) -> Option<()> {
    let mut rooms =
        problems.unless_errors(|all| Some(read_rooms(folder, &scaffold.enemies, all)))?;
    pair_doors(&mut rooms, problems);
    for room in rooms.values_mut() {
        room.clear_thresholds(problems);
    }
    let entrance = mark_start(&mut rooms, problems)?;
    join_stairs(&mut rooms, entrance, problems);

    let mut notes_file = NotesFile::default();
    for (&id, room) in &rooms {
        scaffold.add_room(id, &room.map.cells);
        notes_file.rooms.insert(id.to_string(), room.notes());
    }
    notes_file.rooms.retain(|_, notes| *notes != Notes::default());
    scaffold.add(NotesFile::path(DUNGEON_FOLDER), notes_file.canonical());
    Some(())
}

fn read_rooms(folder: &ClassicFolder, enemies: &EnemyTable, problems: &mut Problems) -> Rooms {
    // Each of these files has one value for each room.
    let mut read_grid = |name: &str, min: i64, max: i64| {
        let grid = NumberGrid::read(folder.find(name)?, problems)?;
        for (pos, value) in grid.numbers().filter(|(_, value)| !(min..=max).contains(value)) {
            let message = format_args!("{value} means nothing here; use {min} to {max}");
            grid.report(problems, pos, message);
        }
        Some(grid)
    };
    let enabled = read_grid("DungeonEnabledRooms.csv", 0, 2);
    let enemy_ids = read_grid("DungeonEnemies.csv", -1, ENEMIES.len() as i64 - 1);
    let backgrounds = read_grid("DungeonRoomBackgrounds.csv", 0, 2);
    let files = folder.rooms();
    if let Some(grid) = &enabled {
        for (pos, _) in grid.numbers().filter(|&(_, value)| value != NO_ROOM) {
            let id = RoomId { row: pos.row as u16, column: pos.column as u16 };
            if !files.contains_key(&id) {
                let message = format_args!("there is no Rooms/{id}.csv, so {id} was left out");
                grid.warn(problems, pos, message);
            }
        }
    }
    let rooms = files.into_iter().filter_map(|(id, path)| {
        let pos = CellPos::new(id.column.into(), id.row.into());
        let value = |grid: &Option<NumberGrid>| grid.as_ref()?.number(pos);
        if enabled.is_some() && value(&enabled).unwrap_or(NO_ROOM) == NO_ROOM {
            return None;
        }
        let source = NumberGrid::read(path, problems)?;
        let background = match value(&backgrounds) {
            Some(1) => Background::Basement,
            Some(2) => Background::Black,
            None if source.numbers().any(|(_, id)| id == BASEMENT_EXIT) => Background::Basement,
            _ => Background::Standard,
        };
        let enemy = value(&enemy_ids)
            .and_then(|number| enemies.find(ENEMIES.get(usize::try_from(number).ok()?)?));
        let off_map = value(&enabled) == Some(OFF_MAP);
        Some((id, ClassicRoom::new(source, background, enemy, off_map, problems)?))
    });
    rooms.collect()
}

/// Gives each door on the map a door that faces it, or walls it up if no room could have one.
fn pair_doors(rooms: &mut Rooms, problems: &mut Problems) {
    let on_map: Vec<_> = rooms.keys().copied().filter(|id| !rooms[id].off_map).collect();
    for (id, side) in on_map.into_iter().flat_map(|id| Direction::ALL.map(|side| (id, side))) {
        let Some(kind) = rooms[&id].door(side) else { continue };
        let (name, facing) = (side.compass_name(), side.opposite());
        match id.next(side).and_then(|next| rooms.get_mut(&next)) {
            Some(other) if other.door(facing).is_some() => {}
            Some(other) if !other.off_map => {
                let is_shutter = matches!(kind, DoorKind::Shutter(_));
                let kind = if is_shutter { DoorKind::Plain } else { kind };
                other.set_doorway(facing, Cell::Door(kind));
                let cause = format!("the {name} door of {id} had no partner");
                other.warn_about_door(problems, facing, &(cause + ", so one was put here"));
            }
            _ => {
                let room = rooms.get_mut(&id).expect("it was listed");
                room.set_doorway(side, Cell::Wall);
                let message = format!("the {name} door led nowhere, so it became wall");
                room.warn_about_door(problems, side, &message);
            }
        }
    }
}

/// Puts the start in `ENTRANCE`, or else in the last room on the map, and returns that room.
fn mark_start(rooms: &mut Rooms, problems: &mut Problems) -> Option<RoomId> {
    let (&id, room) =
        rooms.iter_mut().max_by_key(|(id, room)| (**id == ENTRANCE, !room.off_map))?;
    let pos = room.map.mark(START, Cell::Start, problems)?;
    if id != ENTRANCE {
        let message = format!("there is no room {ENTRANCE}, so the dungeon starts here");
        room.map.source.warn(problems, pos, message);
    }
    Some(id)
}

/// The format has one basement. If there are more, they are paired with the stairs in order.
fn join_stairs(rooms: &mut Rooms, entrance: RoomId, problems: &mut Problems) {
    let is_basement = |room: &ClassicRoom| room.background == Background::Basement;
    let (basements, mut above): (Vec<_>, Vec<_>) =
        rooms.keys().copied().partition(|id| is_basement(&rooms[id]));
    above.retain(|id| rooms[id].has_stairs());
    above.sort_by_key(|id| rooms[id].off_map);
    let partner = |id, own: &[RoomId], others: &[RoomId]| {
        others.get(own.iter().position(|&own| own == id)?).or(others.last()).copied()
    };
    for (&id, room) in rooms.iter_mut() {
        if is_basement(room) {
            if !room.has_stairs() {
                let message = "this basement had no exit, so one was put here";
                room.map.source.warn(problems, BASEMENT_STAIRS, message);
                room.map.cells[BASEMENT_STAIRS] = Cell::Stairs(entrance);
            }
            let destination = partner(id, &basements, &above).unwrap_or(entrance);
            room.set_stairs_destination(Some(destination), problems);
            room.map.mark(BASEMENT_LANDING, Cell::Landing, problems);
        } else {
            room.set_stairs_destination(partner(id, &above, &basements), problems);
            if room.has_stairs() {
                room.map.mark(UPSTAIRS_LANDING, Cell::Landing, problems);
            }
        }
    }
}
