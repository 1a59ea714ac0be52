//! Rooms and their cells. `room_loader` reads a Tiled map or a CSV into the same `Room`.

mod cell;
mod cell_set;
mod csv;
mod doorway;
mod footprint;
mod notes;
mod room_loader;
mod signal;
#[cfg(test)]
mod test_rooms;
mod tiled_validation;
mod tmx;
mod tmx_spans;

use std::fmt::Display;

use super::EnemyTable;
use crate::base::{CellPos, Direction, Grid};
use crate::content::{Problem, Problems, Severity, Source, Span};
pub(crate) use cell::{BarrierCost, Cell, DoorKind, ItemCondition, ShutterTrigger};
pub(crate) use cell_set::CellSet;
pub(crate) use doorway::{Doorway, ROOM_COLUMNS, ROOM_ROWS};
pub(crate) use notes::{Notes, NotesFile};
pub(crate) use room_loader::RoomLoader;
pub(crate) use signal::{Signal, Signals};
#[cfg(test)]
pub(crate) use test_rooms::{room, six_wings};
#[cfg(native)]
pub(super) use tiled_validation::JSON_MESSAGE;
pub(crate) use tmx::TileNames;
#[cfg(native)]
pub(crate) use tmx::check_tileset;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Room {
    pub cells: Grid<Cell>,
    pub notes: Notes,
}

impl Room {
    pub fn find(&self, wanted: Cell) -> impl Iterator<Item = CellPos> {
        self.cells.iter().filter(move |&(_, &cell)| cell == wanted).map(|(pos, _)| pos)
    }

    pub fn has(&self, is_wanted: impl Fn(Cell) -> bool) -> bool {
        self.cells.iter().any(|(_, &cell)| is_wanted(cell))
    }

    pub fn door(&self, side: Direction) -> Option<DoorKind> {
        let Cell::Door(kind) = *self.cells.get(Doorway(side).first_cell())? else { return None };
        Some(kind)
    }

    /// Puts a door in a wall or, with `None`, walls it up.
    pub fn set_door(&mut self, side: Direction, kind: Option<DoorKind>) {
        for pos in Doorway(side).area().cell_positions() {
            self.cells[pos] = kind.map_or(Cell::Wall, Cell::Door);
        }
    }

    pub fn cells_where(&self, is_wanted: impl Fn(Cell) -> bool) -> CellSet {
        self.cells.iter().filter(|&(_, &cell)| is_wanted(cell)).map(|(pos, _)| pos).collect()
    }

    /// Each row's cell names.
    pub fn names(&self, enemies: &EnemyTable) -> Vec<Vec<String>> {
        let names = |row: &[Cell]| row.iter().map(|cell| cell.csv_text(enemies)).collect();
        self.cells.lines().map(names).collect()
    }

    /// The room's canonical text: a CSV that is the same for every source format.
    pub fn canonical(&self, enemies: &EnemyTable) -> String {
        self.names(enemies).into_iter().map(|row| row.join(",") + "\n").collect()
    }
}

/// Each cell of a file (`None` if it is invalid), and its span in the text.
type SpannedCells = Grid<(Option<Cell>, Span)>;

/// A room with the source location of each cell, for error messages.
pub(crate) struct ParsedRoom {
    pub room: Room,
    source: Source,
    spanned: SpannedCells,
}

impl ParsedRoom {
    /// False for an invalid cell, which `room` holds as floor.
    pub fn is_valid(&self, pos: CellPos) -> bool {
        self.spanned.get(pos).is_none_or(|(cell, _)| cell.is_some())
    }

    pub fn is_complete(&self) -> bool {
        self.spanned.cell_positions().all(|pos| self.is_valid(pos))
    }

    pub fn report(&self, problems: &mut Problems, pos: CellPos, message: impl Display) {
        self.source.report_cell(problems, self.span(pos), pos, message);
    }

    pub fn warn(&self, problems: &mut Problems, pos: CellPos, message: impl Display) {
        let problem = || self.source.cell_problem(self.span(pos), pos, message);
        problems.push_with(Severity::Warning, problem);
    }

    pub fn file(&self) -> &str {
        self.source.name()
    }

    fn span(&self, pos: CellPos) -> Span {
        self.spanned.get(pos).map_or(0..0, |(_, span)| span.clone())
    }

    pub fn problem(&self, message: impl Display) -> Problem {
        Problem::in_file(self.file(), message)
    }
}

#[cfg(test)]
mod object_tests;
#[cfg(test)]
mod tests;
