//! Finds the ghosts' house: a walled box, all but empty, about the maze's centre.

use super::quarter::{Piece, QUARTER_COLUMNS, QUARTER_ROWS, Quarter};
use super::{COLUMNS, ROWS};
use crate::base::{Grid, Spot};

/// The cell of the quarter that touches the centre.
pub(super) const CENTRE: Spot = Spot::new(QUARTER_COLUMNS - 1, QUARTER_ROWS - 1);

#[derive(Clone, Copy, Debug)]
pub(super) struct House {
    /// The top-left corner of its wall.
    pub corner: Spot,
}

impl House {
    /// Of all the boxes that could be it, the one with the most complete wall.
    pub fn find(pieces: &Grid<Piece>) -> Option<Self> {
        let boxes =
            Spot::span(Spot::new(1, 1), CENTRE.offset(-1, -1)).map(|corner| Self { corner });
        boxes
            .filter(|house| pieces[house.corner].is_wall() && house.is_hollow(pieces))
            .map(|house| (house.percent_walled(pieces), house))
            .filter(|&(walled, _)| walled > 50)
            .max_by_key(|&(walled, _)| walled)
            .map(|(_, house)| house)
    }

    /// Whether a cell is in its wall or within it.
    pub fn covers(self, spot: Spot) -> bool {
        let Spot { column, row } = Quarter::original(spot);
        column >= self.corner.column && row >= self.corner.row
    }

    pub fn is_in_wall(self, spot: Spot) -> bool {
        let Spot { column, row } = Quarter::original(spot);
        self.covers(spot) && (column == self.corner.column || row == self.corner.row)
    }

    /// A cell in each quarter, a little apart if there is room.
    pub fn homes(self) -> [Spot; 4] {
        let left = (CENTRE.column - 1).max(self.corner.column + 1);
        let top = (CENTRE.row - 1).max(self.corner.row + 1);
        reflections(Spot::new(left, top))
    }

    fn is_hollow(self, pieces: &Grid<Piece>) -> bool {
        let inside = || Spot::span(self.corner.offset(1, 1), CENTRE).map(|spot| pieces[spot]);
        let pellets = inside().filter(|piece| piece.is_food()).count();
        !inside().any(Piece::is_wall) && 2 * pellets < inside().count()
    }

    fn percent_walled(self, pieces: &Grid<Piece>) -> usize {
        let wall = || Spot::span(self.corner, CENTRE).filter(|&spot| self.is_in_wall(spot));
        100 * wall().filter(|&spot| pieces[spot].is_wall()).count() / wall().count()
    }
}

pub(super) fn reflections(Spot { column, row }: Spot) -> [Spot; 4] {
    let (right, bottom) = (COLUMNS - 1 - column, ROWS - 1 - row);
    [(column, row), (right, row), (column, bottom), (right, bottom)].map(|(x, y)| Spot::new(x, y))
}
