//! A classic file converted to the game's cells. It keeps the file, so that warnings can point at it.

use super::cell_ids::{self, ClassicCell, EMPTY_ID};
use super::number_grid::NumberGrid;
use crate::adventure::data::Cell;
use crate::base::{CellPos, Grid};
use crate::content::Problems;

pub(super) struct ConvertedMap {
    pub source: NumberGrid,
    pub cells: Grid<Cell>,
}

impl ConvertedMap {
    /// Calls `convert` for every cell. Returns `None` if the file has an unknown id.
    pub fn new(
        source: NumberGrid,
        (columns, rows): (i32, i32),
        problems: &mut Problems,
        mut convert: impl FnMut(&NumberGrid, CellPos, ClassicCell, &mut Problems) -> Cell,
    ) -> Option<Self> {
        problems.unless_errors(|problems| {
            for (pos, id) in source.numbers().filter(|&(_, id)| cell_ids::decode(id).is_none()) {
                let message = format_args!("{id} is not a classic cell; use -1 for floor");
                source.report(problems, pos, message);
            }
            Some(())
        })?;
        let cells = Grid::from_fn(columns, rows, |pos| {
            let classic = source.number(pos).and_then(cell_ids::decode);
            convert(&source, pos, classic.unwrap_or(ClassicCell::Cell(Cell::Floor)), problems)
        });
        Some(Self { source, cells })
    }

    /// Puts a start or a landing at `wanted`, or on the nearest floor or sand.
    pub fn mark(
        &mut self,
        wanted: CellPos,
        cell: Cell,
        problems: &mut Problems,
    ) -> Option<CellPos> {
        let what = if cell == Cell::Start { "the start" } else { "the landing" };
        let bare = self.cells.iter().filter(|(_, cell)| matches!(cell, Cell::Floor | Cell::Sand));
        let Some(pos) = bare.map(|(pos, _)| pos).min_by_key(|pos| pos.steps_to(wanted)) else {
            let message = format_args!("there is no floor for {what}; make this cell -1");
            self.source.report(problems, wanted, message);
            return None;
        };
        if pos != wanted {
            let message = format_args!("this is not bare floor, so {what} moved to {pos}");
            self.source.warn(problems, wanted, message);
        }
        self.cells[pos] = cell;
        Some(pos)
    }

    /// Turns the empty cells between the map's edge and the walls around `inside` into wall.
    pub fn fill_outside_with_wall(&mut self, inside: CellPos) {
        let mut is_void = self.cells.map(|pos, &cell| {
            cell == Cell::Floor && self.source.number(pos).is_none_or(|id| id == EMPTY_ID)
        });
        for pos in self.cells.region(inside, |_, &cell| cell != Cell::Wall) {
            is_void[pos] = false;
        }
        // A border of one cell connects every part of the outside.
        let bordered = Grid::from_fn(is_void.columns() + 2, is_void.rows() + 2, |pos| {
            is_void.get(pos.offset(-1, -1)) != Some(&false)
        });
        for pos in bordered.region(CellPos::new(0, 0), |_, &is_void| is_void) {
            if let Some(cell) = self.cells.get_mut(pos.offset(-1, -1)) {
                *cell = Cell::Wall;
            }
        }
    }
}
