//! A map on its way from a classic chart to our cells.

use super::chart::Chart;
use super::legend;
use super::legend::{Meaning, NOTHING};
use crate::adventure::data::Cell;
use crate::base::{CellPos, Grid};
use crate::content::Problems;

pub(super) struct Plan {
    pub chart: Chart,
    pub cells: Grid<Cell>,
}

impl Plan {
    /// Asks `convert` for every cell, once every number is known to mean something.
    pub fn new(
        chart: Chart,
        (columns, rows): (i32, i32),
        problems: &mut Problems,
        mut convert: impl FnMut(&Chart, CellPos, Meaning, &mut Problems) -> Cell,
    ) -> Option<Self> {
        problems.strictly(|problems| {
            for (spot, id) in chart.numbers().filter(|&(_, id)| legend::meaning(id).is_none()) {
                let message = format_args!("{id} is not a classic cell; use -1 for floor");
                chart.report(problems, spot, message);
            }
            Some(())
        })?;
        let cells = Grid::from_fn(columns, rows, |spot| {
            let meaning = chart.number(spot).and_then(legend::meaning);
            convert(&chart, spot, meaning.unwrap_or(Meaning::Cell(Cell::Floor)), problems)
        });
        Some(Self { chart, cells })
    }

    /// Puts a marker at `wanted`, or on the bare ground that is nearest to it.
    pub fn mark(
        &mut self,
        wanted: CellPos,
        marker: Cell,
        what: &str,
        problems: &mut Problems,
    ) -> Option<CellPos> {
        let bare = self.cells.iter().filter(|(_, cell)| matches!(cell, Cell::Floor | Cell::Sand));
        let Some(spot) = bare.map(|(spot, _)| spot).min_by_key(|spot| spot.steps_to(wanted)) else {
            let message = format_args!("there is no floor for {what}; make this cell -1");
            self.chart.report(problems, wanted, message);
            return None;
        };
        if spot != wanted {
            let message = format_args!("this is not bare floor, so {what} moved to {spot}");
            self.chart.warn(problems, wanted, message);
        }
        self.cells[spot] = marker;
        Some(spot)
    }

    /// Fills in the nothing between the map's edge and the walls around `inside`.
    pub fn wall_the_outside(&mut self, inside: CellPos) {
        let enclosed = self.cells.region(inside, |_, &cell| cell != Cell::Wall);
        let mut is_void = self.cells.map(|spot, &cell| {
            cell == Cell::Floor && self.chart.number(spot).is_none_or(|id| id == NOTHING)
        });
        enclosed.into_iter().for_each(|spot| is_void[spot] = false);
        // A border of one cell joins up every part of the outside.
        let bordered = Grid::from_fn(is_void.columns() + 2, is_void.rows() + 2, |spot| {
            is_void.get(spot.offset(-1, -1)) != Some(&false)
        });
        for spot in bordered.region(CellPos::new(0, 0), |_, &is_void| is_void) {
            if let Some(cell) = self.cells.get_mut(spot.offset(-1, -1)) {
                *cell = Cell::Wall;
            }
        }
    }
}
