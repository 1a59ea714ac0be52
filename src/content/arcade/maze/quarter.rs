//! A maze's file: its top-left quarter, a digit to a cell.

use strum::FromRepr;

use super::{COLUMNS, ROWS};
use crate::base::{Grid, Spot};
use crate::content::names::quoted;
use crate::content::rooms::ROOM_COLUMNS;
use crate::content::sheet::{self, Field};
use crate::content::{Problem, Problems, Source, Span};

pub(super) const QUARTER_COLUMNS: i32 = COLUMNS / 2;
/// The last is the maze's middle row, which is not repeated.
pub(super) const QUARTER_ROWS: i32 = ROWS / 2 + 1;
const LEGEND: &str = "0 empty, 1 outer corner, 2 outer wall, 3 inner corner, 4 inner wall, \
                      5 pellet, 6 power pellet or 7 junction";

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
}

impl Piece {
    fn of(field: &Field<'_>) -> Option<Self> {
        Self::from_repr(sheet::whole_number(field.text)?.try_into().ok()?)
    }

    pub fn is_food(self) -> bool {
        matches!(self, Self::Pellet | Self::PowerPellet)
    }

    pub fn is_wall(self) -> bool {
        self != Self::Empty && !self.is_food()
    }
}

/// The pieces, each with its place in the file.
pub(super) struct Quarter<'a> {
    source: &'a Source,
    cells: Grid<(Piece, Span)>,
}

impl<'a> Quarter<'a> {
    pub fn read(source: &'a Source, problems: &mut Problems) -> Option<Self> {
        problems.strictly(|problems| {
            let rows = rows(source, problems)?;
            check_shape(source, &rows, problems);
            let cells = Grid::from_fn(QUARTER_COLUMNS, QUARTER_ROWS, |spot| {
                let row = rows.get(spot.row as usize);
                let Some(field) = row.and_then(|row| row.get(spot.column as usize)) else {
                    return (Piece::Empty, 0..0);
                };
                let piece = Piece::of(field);
                if piece.is_none() && !field.text.is_empty() {
                    let message = format!("\"{}\" is no piece; use {LEGEND}", quoted(field.text));
                    source.report_cell(problems, field.span.clone(), spot, message);
                }
                (piece.unwrap_or(Piece::Empty), field.span.clone())
            });
            Some(Self { source, cells })
        })
    }

    /// The cell of the quarter that a cell of the maze is a reflection of.
    pub fn original(Spot { column, row }: Spot) -> Spot {
        Spot::new(column.min(COLUMNS - 1 - column), row.min(ROWS - 1 - row))
    }

    pub fn mirrored(&self) -> Grid<Piece> {
        Grid::from_fn(COLUMNS, ROWS, |spot| self.cells[Self::original(spot)].0)
    }

    /// A problem with any cell of the maze, placed where it is written.
    pub fn problem(&self, spot: Spot, message: impl std::fmt::Display) -> Problem {
        let spot = Self::original(spot);
        self.source.cell_problem(self.cells[spot].1.clone(), spot, message)
    }

    pub fn canonical(&self) -> String {
        let line = |cells: &[(Piece, Span)]| {
            Vec::from_iter(cells.iter().map(|&(piece, _)| (piece as u8).to_string())).join(",")
        };
        self.cells.lines().map(|cells| line(cells) + "\n").collect()
    }
}

/// Whether a file is meant for a maze, however faulty. A room may be written in numbers too, so
/// this goes by a quarter's size and pellets, or else by the outer wall along its top.
pub(super) fn looks_like_a_maze(source: &Source) -> bool {
    if source.text().trim_start().starts_with('<') {
        // Tiled's own format, in which 2 is the wall.
        return false;
    }
    let rows = rows(source, &mut Problems::default()).unwrap_or_default();
    let Some(top) = rows.first() else { return false };
    let count = |row: &[Field<'_>], piece| {
        row.iter().filter(|field| Piece::of(field) == Some(piece)).count()
    };
    match (top.len() as i32, rows.len() as i32) {
        (ROOM_COLUMNS, _) => false,
        _ if 2 * count(top, Piece::OuterWall) > top.len() => true,
        (QUARTER_COLUMNS, QUARTER_ROWS) => rows.iter().any(|row| count(row, Piece::Pellet) > 0),
        _ => false,
    }
}

fn rows<'a>(source: &'a Source, problems: &mut Problems) -> Option<Vec<Vec<Field<'a>>>> {
    sheet::read_map(source, problems, |field| Piece::of(field).is_some())
}

fn check_shape(source: &Source, rows: &[Vec<Field<'_>>], problems: &mut Problems) {
    let (width, height) = (QUARTER_COLUMNS as usize, QUARTER_ROWS as usize);
    let cure = format!("write the maze's top-left quarter, {height} rows of {width} cells");
    let Some(last) = rows.get(height).or(rows.last()) else {
        return source.report(problems, 0..0, format!("there are no cells here; {cure}"));
    };
    if rows.len() != height {
        let message = format!("there are {} rows; {cure}", rows.len());
        source.report(problems, last[0].span.clone(), message);
    }
    // If every row is alike, it is one mistake.
    let is_even = rows.iter().all(|row| row.len() == last.len());
    let misfits = rows.iter().filter(|row| row.len() != width);
    for row in misfits.take(if is_even { 1 } else { height }) {
        let message = format!("this row has {} cells; {cure}", row.len());
        source.report(problems, row[width.min(row.len() - 1)].span.clone(), message);
    }
}
