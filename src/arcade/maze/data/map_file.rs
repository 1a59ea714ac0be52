//! Reads a maze's CSV file, which holds the top-left quarter with one digit for each cell.

use strum::FromRepr;

use super::MazeSize;
#[cfg(native)]
use crate::adventure::data::{ROOM_COLUMNS, ROOM_ROWS};
use crate::base::{CellPos, Grid};
use crate::content::{Field, Problem, Problems, Source, Span, quoted, spreadsheet};

/// The limits on a quarter's width and height, in cells.
const MIN_SIDE: i32 = 4;
const MAX_SIDE: i32 = 32;
const LEGEND: &str = "0 empty, 1 outer corner, 2 outer wall, 3 inner corner, 4 inner wall, \
                      5 pellet, 6 power pellet, 7 junction or 8 gate";

#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(u8)]
pub(crate) enum Piece {
    Empty = 0,
    OuterCorner = 1,
    OuterWall = 2,
    InnerCorner = 3,
    InnerWall = 4,
    Pellet = 5,
    PowerPellet = 6,
    Junction = 7,
    /// A way through the wall of the ghosts' house.
    Gate = 8,
}

impl Piece {
    fn of(field: &Field<'_>) -> Option<Self> {
        Self::from_repr(spreadsheet::whole_number(field.text)?.try_into().ok()?)
    }

    pub fn is_food(self) -> bool {
        matches!(self, Self::Pellet | Self::PowerPellet)
    }

    pub fn is_wall(self) -> bool {
        !matches!(self, Self::Empty | Self::Gate) && !self.is_food()
    }
}

/// The pieces, each with its place in the file.
pub(super) struct Quarter<'a> {
    pub size: MazeSize,
    source: &'a Source,
    cells: Grid<(Piece, Span)>,
}

impl<'a> Quarter<'a> {
    pub fn read(source: &'a Source, problems: &mut Problems) -> Option<Self> {
        problems.unless_errors(|problems| {
            let rows = read_rows(source, problems)?;
            let Some(width) = spreadsheet::check_widths(source, &rows, problems) else {
                let message = "there are no cells here; write the maze's top-left quarter";
                source.report(problems, 0..0, message);
                return None;
            };
            let cells = Grid::from_fn(width as i32, rows.len() as i32, |pos| {
                let row = rows.get(pos.row as usize);
                let Some(field) = row.and_then(|row| row.get(pos.column as usize)) else {
                    return (Piece::Empty, 0..0);
                };
                let piece = Piece::of(field);
                if piece.is_none() && !field.text.is_empty() {
                    let message =
                        format!("\"{}\" is not a piece; use {LEGEND}", quoted(field.text));
                    source.report_cell(problems, field.span.clone(), pos, message);
                }
                (piece.unwrap_or(Piece::Empty), field.span.clone())
            });
            let cells = top_left_quarter(&cells);
            let (columns, rows) = (cells.columns(), cells.rows());
            if columns.min(rows) < MIN_SIDE || columns.max(rows) > MAX_SIDE {
                let message = format!(
                    "this is {rows} rows of {columns} cells; \
                     a maze's top-left quarter has {MIN_SIDE} to {MAX_SIDE} of each"
                );
                source.report(problems, cells[CellPos::new(0, 0)].1.clone(), message);
            }
            Some(Self { size: MazeSize::of_quarter(columns, rows), source, cells })
        })
    }

    pub fn mirrored(&self) -> Grid<Piece> {
        Grid::from_fn(self.size.columns, self.size.rows, |pos| {
            self.cells[self.size.original(pos)].0
        })
    }

    /// A problem with a cell of the whole maze, reported at its place in the file.
    pub fn problem(&self, pos: CellPos, message: impl std::fmt::Display) -> Problem {
        let pos = self.size.original(pos);
        self.source.cell_problem(self.cells[pos].1.clone(), pos, message)
    }

    pub fn canonical(&self) -> String {
        let line = |cells: &[(Piece, Span)]| {
            cells.iter().map(|&(piece, _)| (piece as u8).to_string()).collect::<Vec<_>>().join(",")
        };
        self.cells.lines().map(|cells| line(cells) + "\n").collect()
    }
}

/// Whether a file is meant to be a maze, even if it has errors. A room may be written in numbers
/// too, so this checks for a quarter's size and pellets, or else for an outer wall along the top.
#[cfg(native)]
pub(super) fn looks_like_a_maze(source: &Source) -> bool {
    if source.text().trim_start().starts_with('<') {
        // Tiled's own format, in which 2 is the wall.
        return false;
    }
    let rows = read_rows(source, &mut Problems::default()).unwrap_or_default();
    let Some(top) = rows.first() else { return false };
    let count = |row: &[Field<'_>], piece| {
        row.iter().filter(|field| Piece::of(field) == Some(piece)).count()
    };
    let has_outer_wall = 2 * count(top, Piece::OuterWall) > top.len();
    let (columns, height) = (top.len() as i32, rows.len() as i32);
    if columns == ROOM_COLUMNS {
        let has_corner = Piece::of(&top[0]) == Some(Piece::OuterCorner);
        return height != ROOM_ROWS && has_outer_wall && has_corner;
    }
    let has_pellets = rows.iter().any(|row| count(row, Piece::Pellet) > 0);
    has_outer_wall || has_pellets && MazeSize::of_quarter(columns, height) == MazeSize::DEFAULT
}

fn read_rows<'a>(source: &'a Source, problems: &mut Problems) -> Option<Vec<Vec<Field<'a>>>> {
    spreadsheet::read_map(source, problems, |field| Piece::of(field).is_some())
}

/// A file may hold a whole maze or half of one. A side that is longer than the default quarter's,
/// and that already mirrors itself, is cut in half so that it is not mirrored twice.
fn top_left_quarter(cells: &Grid<(Piece, Span)>) -> Grid<(Piece, Span)> {
    let (size, default) = (MazeSize::of(cells), MazeSize::DEFAULT.centre());
    let mirrors = |index: usize| {
        cells.iter().all(|(pos, (piece, _))| cells[size.reflections(pos)[index]].0 == *piece)
    };
    let (mut columns, mut rows) = (size.columns, size.rows);
    if columns > default.column + 1 && columns % 2 == 0 && mirrors(1) {
        columns /= 2;
    }
    if rows > default.row + 1 && rows % 2 == 1 && mirrors(2) {
        rows = rows / 2 + 1;
    }
    Grid::from_fn(columns, rows, |pos| cells[pos].clone())
}
