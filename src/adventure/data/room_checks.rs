//! The checks of one dungeon room that do not depend on any other.

use super::{Cell, Doorway, ParsedRoom, ROOM_COLUMNS, ROOM_ROWS};
use crate::base::CellPos;
use crate::content::Problems;

pub(crate) const MAX_CRATES: usize = 4;

/// Returns false if the room has the wrong size.
pub(super) fn check_shape(parsed: &ParsedRoom, problems: &mut Problems) -> bool {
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
    check_puzzle_pieces(parsed, problems);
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
                let mut inside = doorway.doorstep();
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

fn check_puzzle_pieces(parsed: &ParsedRoom, problems: &mut Problems) {
    let room = &parsed.room;
    for pos in room.find(Cell::Crate).skip(MAX_CRATES) {
        parsed.report(
            problems,
            pos,
            format!("a room may have {MAX_CRATES} crates; use a push_block"),
        );
    }
    for (pos, &cell) in room.cells.iter() {
        if cell.is_puzzle_piece() && room.notes.side_view {
            parsed.report(problems, pos, "puzzle cells do not work in a side_view room; remove it");
        }
        if let Cell::Gate { signal, .. } = cell {
            let mut around = CellPos::span(pos.offset(-1, -1), pos.offset(1, 1));
            if around.any(|near| room.cells.get(near) == Some(&Cell::Plate(signal))) {
                let message = "this gate touches its own plate, so the hero could stand on both; \
                               move one of them a cell away";
                parsed.report(problems, pos, message);
            }
        }
    }
}
