//! The room loader: a Tiled map or a CSV becomes the same `Room`.

mod cell;
mod csv;
mod doorway;
mod footprint;
mod notes;
mod outline;
#[cfg(test)]
pub(crate) mod sketch;
mod tiled_guard;
mod tmx;

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::fmt::Display;

use super::EnemyTable;
use crate::base::{CellPos, Direction, Grid};
use crate::content::{ContentPath, MAX_FILE_MB, Pack, Problem, Problems, Severity, Source, Span};
pub(crate) use cell::{Cell, DoorKind, Latch, Terms, Toll};
pub(crate) use doorway::{Doorway, ROOM_COLUMNS, ROOM_ROWS};
pub(crate) use notes::{Notebook, Notes};
#[cfg(test)]
pub(crate) use sketch::{room, six_wings};
pub(super) use tiled_guard::JSON_MESSAGE;
pub(crate) use tmx::{TileNames, check_tileset};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Room {
    pub cells: Grid<Cell>,
    pub notes: Notes,
}

impl Room {
    pub fn find(&self, wanted: Cell) -> impl Iterator<Item = CellPos> {
        self.cells.iter().filter(move |&(_, &cell)| cell == wanted).map(|(spot, _)| spot)
    }

    pub fn door(&self, side: Direction) -> Option<DoorKind> {
        match self.cells.get(Doorway(side).first_spot())? {
            Cell::Door(kind) => Some(*kind),
            _ => None,
        }
    }

    /// Each row's cell names.
    pub fn names(&self, enemy_table: &EnemyTable) -> Vec<Vec<String>> {
        let names = |row: &[Cell]| row.iter().map(|cell| cell.spelled(enemy_table)).collect();
        self.cells.lines().map(names).collect()
    }

    /// The room as a clean CSV, which is the same whatever it was loaded from.
    pub fn canonical(&self, enemy_table: &EnemyTable) -> String {
        self.names(enemy_table).into_iter().map(|row| row.join(",") + "\n").collect()
    }
}

/// Each cell of a file, if it could be read, and its place in the text.
type Placed = Grid<(Option<Cell>, Span)>;

/// A room that still knows where in its file each cell came from.
pub(crate) struct Draft {
    pub room: Room,
    source: Source,
    placed: Placed,
}

impl Draft {
    fn new(source: Source, placed: Placed) -> Self {
        let cells = placed.map(|_, (cell, _)| cell.unwrap_or(Cell::Floor));
        Self { room: Room { cells, notes: Notes::default() }, source, placed }
    }

    /// Whether a cell is what its author meant, and not floor standing in for a mistake.
    pub fn was_read(&self, spot: CellPos) -> bool {
        self.placed.get(spot).is_none_or(|(cell, _)| cell.is_some())
    }

    pub fn is_whole(&self) -> bool {
        self.placed.cell_positions().all(|spot| self.was_read(spot))
    }

    pub fn report(&self, problems: &mut Problems, spot: CellPos, message: impl Display) {
        self.source.report_cell(problems, self.span(spot), spot, message);
    }

    pub fn warn(&self, problems: &mut Problems, spot: CellPos, message: impl Display) {
        let problem = || self.source.cell_problem(self.span(spot), spot, message);
        problems.push_with(Severity::Warning, problem);
    }

    pub fn file(&self) -> &str {
        self.source.name()
    }

    fn span(&self, spot: CellPos) -> Span {
        self.placed.get(spot).map_or(0..0, |(_, span)| span.clone())
    }

    pub fn problem(&self, message: impl Display) -> Problem {
        Problem::in_file(self.file(), message)
    }
}

pub(crate) struct RoomLoader<'a> {
    pack: &'a Pack,
    enemy_table: &'a EnemyTable,
    /// Read when a CSV first gives a tile by its id.
    tile_names: OnceCell<Result<TileNames, Problem>>,
}

impl<'a> RoomLoader<'a> {
    pub fn new(pack: &'a Pack, enemy_table: &'a EnemyTable) -> Self {
        Self { pack, enemy_table, tile_names: OnceCell::new() }
    }

    pub fn is_room_file(address: &ContentPath) -> bool {
        address.has_extension("tmx") || address.has_extension("csv")
    }

    /// Tells a room from a wave file by what is in it, since either may be called `.csv`.
    pub fn holds_a_room(&self, address: &ContentPath) -> bool {
        let Ok(source) = self.pack.source(address, MAX_FILE_MB) else {
            return Self::is_room_file(address);
        };
        is_tiled(address, &source) || csv::is_mostly_ground(self, &source)
    }

    /// The room even if some cells are mistakes, so that the rest can be checked in the same pass.
    pub fn load(&self, address: &ContentPath, problems: &mut Problems) -> Option<Draft> {
        let source = problems.note(self.pack.source(address, MAX_FILE_MB))?;
        let placed = if is_tiled(address, &source) {
            tmx::read(self, address, &source, problems)
        } else {
            csv::read(self, &source, problems)
        }?;
        Some(Draft::new(source, placed))
    }

    /// The room files of one layer by name. A room that is there twice is an error.
    pub fn files_by_stem(
        files: Vec<ContentPath>,
        problems: &mut Problems,
    ) -> BTreeMap<String, ContentPath> {
        let mut by_stem = BTreeMap::new();
        for address in files.into_iter().filter(Self::is_room_file) {
            if let Some(twin) = by_stem.insert(address.stem().into_owned(), address) {
                let message = "this room is here as both .tmx and .csv; move one of them away";
                problems.push(Problem::in_file(twin.path().display(), message));
            }
        }
        by_stem
    }

    fn tile_names(&self) -> Result<&TileNames, &Problem> {
        self.tile_names.get_or_init(|| TileNames::load(self.pack)).as_ref()
    }
}

fn is_tiled(address: &ContentPath, source: &Source) -> bool {
    let text = source.text().trim_start();
    let is_json_map = text.starts_with('{') && text.contains("\"layers\"");
    address.has_extension("tmx") || text.starts_with('<') || is_json_map
}

#[cfg(test)]
mod object_tests;
#[cfg(test)]
mod tests;
