//! Finds the ghosts' house: an almost empty box of walls around the maze's centre.

use super::{MazeSize, Piece};
use crate::base::{CellPos, Grid};

#[derive(Clone, Copy, Debug)]
pub(super) struct House {
    /// The top-left corner of its wall.
    pub corner: CellPos,
    size: MazeSize,
}

impl House {
    /// Returns the candidate box that has the most complete wall.
    pub fn find(pieces: &Grid<Piece>) -> Option<Self> {
        let size = MazeSize::of(pieces);
        let corners = CellPos::span(CellPos::new(1, 1), size.centre().offset(-1, -1));
        corners
            .map(|corner| Self { corner, size })
            .filter(|house| pieces[house.corner].is_wall() && house.is_hollow(pieces))
            .map(|house| (house.percent_walled(pieces), house))
            .filter(|&(walled, _)| walled > 50)
            .max_by_key(|&(walled, _)| walled)
            .map(|(_, house)| house)
    }

    /// Whether a cell is part of the house, including its wall.
    pub fn covers(self, pos: CellPos) -> bool {
        let CellPos { column, row } = self.size.original(pos);
        column >= self.corner.column && row >= self.corner.row
    }

    pub fn is_in_wall(self, pos: CellPos) -> bool {
        let CellPos { column, row } = self.size.original(pos);
        self.covers(pos) && (column == self.corner.column || row == self.corner.row)
    }

    /// The ghosts' starting cells: one in each quarter, a little apart if there is space.
    pub fn homes(self) -> [CellPos; 4] {
        let left = (self.size.centre().column - 1).max(self.corner.column + 1);
        let top = (self.size.centre().row - 1).max(self.corner.row + 1);
        self.size.reflections(CellPos::new(left, top))
    }

    fn is_hollow(self, pieces: &Grid<Piece>) -> bool {
        let inside =
            || CellPos::span(self.corner.offset(1, 1), self.size.centre()).map(|pos| pieces[pos]);
        let pellets = inside().filter(|piece| piece.is_food()).count();
        !inside().any(Piece::is_wall) && 2 * pellets < inside().count()
    }

    fn percent_walled(self, pieces: &Grid<Piece>) -> usize {
        let wall =
            || CellPos::span(self.corner, self.size.centre()).filter(|&pos| self.is_in_wall(pos));
        let is_closed = |&pos: &CellPos| pieces[pos].is_wall() || pieces[pos] == Piece::Gate;
        100 * wall().filter(is_closed).count() / wall().count()
    }
}
