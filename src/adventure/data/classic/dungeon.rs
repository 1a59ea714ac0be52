//! The classic dungeon: which rooms there are, and making their doors and stairs agree.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::chart::Chart;
use super::folder::Folder;
use super::legend::{BASEMENT_EXIT, ENEMIES};
use super::room::{Background, ClassicRoom};
use crate::adventure::data::dungeon::DUNGEON_FOLDER;
use crate::adventure::data::{Cell, DoorKind, EnemyTable, Notebook, Notes, Scaffold};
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

pub(super) fn convert(
    folder: &Folder,
    enemy_table: &EnemyTable,
    scaffold: &mut Scaffold,
    problems: &mut Problems,
) -> Option<()> {
    let mut rooms =
        problems.strictly(|problems| Some(read_rooms(folder, enemy_table, problems)))?;
    pair_doors(&mut rooms, problems);
    rooms.values_mut().for_each(|room| room.clear_thresholds(problems));
    let entrance = mark_start(&mut rooms, problems)?;
    join_stairs(&mut rooms, entrance, problems);

    let mut notebook = Notebook::default();
    for (&id, room) in &rooms {
        scaffold.add_room(id, &room.plan.cells, enemy_table);
        notebook.rooms.insert(id.to_string(), room.notes());
    }
    notebook.rooms.retain(|_, notes| *notes != Notes::default());
    scaffold.add(Notebook::path(DUNGEON_FOLDER), notebook.canonical());
    Some(())
}

fn read_rooms(folder: &Folder, enemy_table: &EnemyTable, problems: &mut Problems) -> Rooms {
    let enabled = read_grid(folder, "DungeonEnabledRooms.csv", 0..=2, problems);
    let enemies = read_grid(folder, "DungeonEnemies.csv", -1..=ENEMIES.len() as i64 - 1, problems);
    let backgrounds = read_grid(folder, "DungeonRoomBackgrounds.csv", 0..=2, problems);
    let files = folder.rooms();
    if let Some(grid) = &enabled {
        for (spot, _) in grid.numbers().filter(|&(_, value)| value != NO_ROOM) {
            let id = RoomId { row: spot.row as u16, column: spot.column as u16 };
            if !files.contains_key(&id) {
                let message = format_args!("there is no Rooms/{id}.csv, so {id} was left out");
                grid.warn(problems, spot, message);
            }
        }
    }
    let rooms = files.into_iter().filter_map(|(id, path)| {
        let spot = CellPos::new(id.column.into(), id.row.into());
        let value = |grid: &Option<Chart>| grid.as_ref()?.number(spot);
        if enabled.is_some() && value(&enabled).unwrap_or(NO_ROOM) == NO_ROOM {
            return None;
        }
        let chart = Chart::read(path, problems)?;
        let background = match value(&backgrounds) {
            Some(1) => Background::Basement,
            Some(2) => Background::Black,
            None if chart.numbers().any(|(_, id)| id == BASEMENT_EXIT) => Background::Basement,
            _ => Background::Standard,
        };
        let enemy = value(&enemies)
            .and_then(|number| enemy_table.find(ENEMIES.get(usize::try_from(number).ok()?)?));
        let off_map = value(&enabled) == Some(OFF_MAP);
        Some((id, ClassicRoom::new(chart, background, enemy, off_map, problems)?))
    });
    rooms.collect()
}

/// One of the grids that have a value for each room.
fn read_grid(
    folder: &Folder,
    name: &str,
    allowed: RangeInclusive<i64>,
    problems: &mut Problems,
) -> Option<Chart> {
    let grid = Chart::read(folder.find(name)?, problems)?;
    let (least, most) = (allowed.start(), allowed.end());
    for (spot, value) in grid.numbers().filter(|(_, value)| !allowed.contains(value)) {
        let message = format_args!("{value} means nothing here; use {least} to {most}");
        grid.report(problems, spot, message);
    }
    Some(grid)
}

/// Gives each door on the map a door that faces it, or walls it up if no room could have one.
fn pair_doors(rooms: &mut Rooms, problems: &mut Problems) {
    let on_map: Vec<_> =
        rooms.iter().filter(|(_, room)| !room.off_map).map(|(&id, _)| id).collect();
    for (id, side) in on_map.into_iter().flat_map(|id| Direction::ALL.map(|side| (id, side))) {
        let Some(kind) = rooms[&id].door(side) else { continue };
        let (name, facing) = (side.compass_name(), side.opposite());
        match id.next(side).and_then(|next| rooms.get_mut(&next)) {
            Some(other) if other.door(facing).is_some() => {}
            Some(other) if !other.off_map => {
                let is_shutter = matches!(kind, DoorKind::Shutter(_));
                other.set_doorway(
                    facing,
                    Cell::Door(if is_shutter { DoorKind::Plain } else { kind }),
                );
                let message =
                    format!("the {name} door of {id} had no partner, so one was put here");
                other.warn_of_door(problems, facing, &message);
            }
            _ => {
                let room = rooms.get_mut(&id).expect("it was listed");
                room.set_doorway(side, Cell::Wall);
                let message = format!("the {name} door led nowhere, so it became wall");
                room.warn_of_door(problems, side, &message);
            }
        }
    }
}

/// The room that the dungeon begins in: the usual one, or else the last on the map.
fn mark_start(rooms: &mut Rooms, problems: &mut Problems) -> Option<RoomId> {
    let (&id, room) =
        rooms.iter_mut().max_by_key(|(id, room)| (**id == ENTRANCE, !room.off_map))?;
    let spot = room.plan.mark(START, Cell::Start, "the start", problems)?;
    if id != ENTRANCE {
        let message = format!("there is no room {ENTRANCE}, so the dungeon starts here");
        room.plan.chart.warn(problems, spot, message);
    }
    Some(id)
}

/// The format has one basement. Should there be more, they go with the stairs in order.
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
                room.plan.chart.warn(problems, BASEMENT_STAIRS, message);
                room.plan.cells[BASEMENT_STAIRS] = Cell::Stairs(entrance);
            }
            room.lead_stairs_to(partner(id, &basements, &above).or(Some(entrance)), problems);
            room.plan.mark(BASEMENT_LANDING, Cell::Landing, "the landing", problems);
        } else {
            room.lead_stairs_to(partner(id, &above, &basements), problems);
            if room.has_stairs() {
                room.plan.mark(UPSTAIRS_LANDING, Cell::Landing, "the landing", problems);
            }
        }
    }
}
