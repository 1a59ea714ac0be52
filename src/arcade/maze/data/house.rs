//! Finds the ghosts' house: a walled box, all but empty, about the maze's centre.

use super::{MazeSize, Piece};
use crate::base::{CellPos, Grid};

#[derive(Clone, Copy, Debug)]
pub(super) struct House {
    /// The top-left corner of its wall.
    pub corner: CellPos,
    size: MazeSize,
}

impl House {
    /// Of all the boxes that could be it, the one with the most complete wall.
    pub fn find(pieces: &Grid<Piece>) -> Option<Self> {
        let size = MazeSize::of(pieces);
        let corners = CellPos::span(CellPos::new(1, 1), size.centre().offset(-1, -1));
        let boxes = corners.map(|corner| Self { corner, size });
        boxes
            .filter(|house| pieces[house.corner].is_wall() && house.is_hollow(pieces))
            .map(|house| (house.percent_walled(pieces), house))
            .filter(|&(walled, _)| walled > 50)
            .max_by_key(|&(walled, _)| walled)
            .map(|(_, house)| house)
    }

    /// Whether a cell is in its wall or within it.
    pub fn covers(self, spot: CellPos) -> bool {
        let CellPos { column, row } = self.size.original(spot);
        column >= self.corner.column && row >= self.corner.row
    }

    pub fn is_in_wall(self, spot: CellPos) -> bool {
        let CellPos { column, row } = self.size.original(spot);
        self.covers(spot) && (column == self.corner.column || row == self.corner.row)
    }

    /// A cell in each quarter, a little apart if there is room.
    pub fn homes(self) -> [CellPos; 4] {
        let left = (self.size.centre().column - 1).max(self.corner.column + 1);
        let top = (self.size.centre().row - 1).max(self.corner.row + 1);
        self.size.reflections(CellPos::new(left, top))
    }

    fn is_hollow(self, pieces: &Grid<Piece>) -> bool {
        let inside =
            || CellPos::span(self.corner.offset(1, 1), self.size.centre()).map(|spot| pieces[spot]);
        let pellets = inside().filter(|piece| piece.is_food()).count();
        !inside().any(Piece::is_wall) && 2 * pellets < inside().count()
    }

    fn percent_walled(self, pieces: &Grid<Piece>) -> usize {
        let wall =
            || CellPos::span(self.corner, self.size.centre()).filter(|&spot| self.is_in_wall(spot));
        let is_closed = |&spot: &CellPos| pieces[spot].is_wall() || pieces[spot] == Piece::Gate;
        100 * wall().filter(is_closed).count() / wall().count()
    }
}
