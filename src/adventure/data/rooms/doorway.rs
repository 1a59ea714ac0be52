//! Where a dungeon room's walls and doors are.

use crate::base::{CellPos, Direction, HALF_TILE, Point, Rect, TILE};

pub(crate) const ROOM_COLUMNS: i32 = 16;
pub(crate) const ROOM_ROWS: i32 = 11;
const WALL_CELLS: i32 = 2;

/// The place for a door in one of the four walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Doorway(pub Direction);

impl Doorway {
    pub fn at(pos: CellPos) -> Option<Self> {
        Direction::ALL.map(Self).into_iter().find(|doorway| doorway.area().contains(pos.corner()))
    }

    /// The part of a dungeon room that is inside its walls.
    pub fn floor() -> Rect {
        Rect::new(Point::ZERO, TILE * ROOM_COLUMNS, TILE * ROOM_ROWS).grown(-TILE * WALL_CELLS)
    }

    pub const fn first_cell(self) -> CellPos {
        match self.0 {
            Direction::Up => CellPos::new(7, 0),
            Direction::Down => CellPos::new(7, 9),
            Direction::Left => CellPos::new(0, 5),
            Direction::Right => CellPos::new(14, 5),
        }
    }

    /// The cells that the door replaces.
    pub fn area(self) -> Rect {
        let rows = if self.0.is_horizontal() { 1 } else { WALL_CELLS };
        Rect::new(self.first_cell().corner(), TILE * 2, TILE * rows)
    }

    /// Whether `feet` are lined up with the opening, so that they touch neither side of it.
    pub fn is_in_line(self, feet: Rect) -> bool {
        let area = self.area();
        if self.0.is_horizontal() {
            feet.min.y == area.min.y + HALF_TILE
        } else {
            feet.min.x == area.min.x + HALF_TILE
        }
    }

    /// Where the hero stands on the floor, just inside the door.
    pub fn threshold(self) -> Point {
        (self.area().centre() - Point::HALF_TILE).moved(self.0.opposite(), TILE + HALF_TILE)
    }

    /// The cells under the threshold.
    pub fn doorstep(self) -> impl Iterator<Item = CellPos> {
        Rect::tile(self.threshold()).cell_positions()
    }

    /// The position inside the doorway at which the hero leaves the room.
    pub fn far_end(self) -> Point {
        self.threshold().moved(self.0, TILE + HALF_TILE)
    }
}
