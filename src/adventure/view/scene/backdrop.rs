//! What never changes about a room's picture: its looks, its sand and the pieces of its walls.

use crate::adventure::data::{Cell, Room};
use crate::base::{CellPos, Direction, Grid};
use crate::content::art::Atlas;

/// Walls are drawn in half-tile pieces, and this many next to the floor show the wall's face.
const FACE_DEPTH: i32 = 4;
/// Both wall pictures are this many pieces across.
const PICTURE_PIECES: i32 = 2 * FACE_DEPTH + 2;
/// The column and row of each quarter of a square.
pub(super) const QUARTERS: [(i32, i32); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];
/// The value of a corner that has sand all round it.
pub(super) const ALL_SAND: u8 = 0b1111;

/// Which piece of which picture a quarter of a wall cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WallPiece {
    /// A straight face or an inside corner, from the picture of a room.
    Room(u8, u8),
    /// An outside corner, from the picture of a pillar.
    Pillar(u8, u8),
    Top,
}

#[derive(Debug)]
pub(crate) struct Backdrop {
    pub(super) look_names: Vec<String>,
    /// An index into `look_names` for each cell.
    pub(super) looks: Grid<usize>,
    /// One for each half tile.
    pub(super) pieces: Grid<WallPiece>,
    /// Which of the four cells around each cell's top-left corner are sand. It has an extra column
    /// and row. Bits 0 to 3 stand for the cells in the order of `QUARTERS`.
    pub(super) sand_corners: Grid<u8>,
    pub(super) start: Option<CellPos>,
}

pub(super) fn is_wall(cell: Cell) -> bool {
    matches!(cell, Cell::Wall | Cell::Door(_))
}

fn is_barrier(cell: Cell) -> bool {
    matches!(cell, Cell::Barrier(_))
}

/// Whether a cell is sand, or holds something that has sand on three or four sides.
pub(super) fn is_sand(cells: &Grid<Cell>, pos: CellPos) -> bool {
    match cells.get(pos) {
        Some(Cell::Sand) => true,
        Some(Cell::Floor) | None => false,
        Some(_) => {
            let sides = pos.neighbours().into_iter();
            sides.filter(|&side| cells.get(side) == Some(&Cell::Sand)).count() > 2
        }
    }
}

/// A wall next to sand counts as sand, so that no strip of floor shows between them.
fn sand_around(cells: &Grid<Cell>, corner: CellPos) -> u8 {
    let (mut sand, mut walls) = (0_u8, 0_u8);
    for (bit, (right, down)) in QUARTERS.into_iter().enumerate() {
        let pos = corner.offset(right - 1, down - 1);
        if cells.get(pos).is_none_or(|&cell| is_wall(cell)) {
            walls |= 1 << bit;
        } else if is_sand(cells, pos) {
            sand |= 1 << bit;
        }
    }
    if sand == 0 { 0 } else { sand | walls }
}

impl Backdrop {
    pub fn of(room: &Room) -> Self {
        let (cells, notes) = (&room.cells, &room.notes);
        let mut look_names = vec![notes.look.clone().unwrap_or(Atlas::DEFAULT_LOOK.into())];
        let mut looks = cells.map(|_, _| 0);
        for zone in &notes.zones {
            let seed = CellPos::new(zone.cell[0].into(), zone.cell[1].into());
            if looks.get(seed) == Some(&0) {
                let is_inside = |_, &cell: &Cell| !is_wall(cell) && !is_barrier(cell);
                for pos in cells.region(seed, is_inside) {
                    looks[pos] = look_names.len();
                    // The floor under a barrier belongs to the last zone that touches it.
                    for side in pos.neighbours() {
                        if cells.get(side).is_some_and(|&cell| is_barrier(cell)) {
                            looks[side] = look_names.len();
                        }
                    }
                }
                look_names.push(zone.look.clone());
            }
        }

        let cell_of =
            |piece: CellPos| CellPos::new(piece.column.div_euclid(2), piece.row.div_euclid(2));
        let is_floor = |piece| cells.get(cell_of(piece)).is_some_and(|&cell| !is_wall(cell));
        let pieces = Grid::from_fn(2 * cells.columns(), 2 * cells.rows(), |piece| {
            if is_floor(piece) {
                return WallPiece::Top;
            }
            let Some((wall, floor)) = choose_piece(piece, is_floor) else { return WallPiece::Top };
            // A wall belongs to the zone that it faces.
            if !is_barrier(cells[cell_of(floor)]) {
                looks[cell_of(piece)] = looks[cell_of(floor)];
            }
            wall
        });
        let (columns, rows) = (cells.columns() + 1, cells.rows() + 1);
        let sand_corners = Grid::from_fn(columns, rows, |corner| sand_around(cells, corner));
        let start = room.find(Cell::Start).next();
        Self { look_names, looks, pieces, sand_corners, start }
    }
}

/// Chooses a wall's piece by where the nearest floor is, and returns that floor too.
fn choose_piece(
    piece: CellPos,
    is_floor: impl Fn(CellPos) -> bool,
) -> Option<(WallPiece, CellPos)> {
    let around =
        CellPos::span(CellPos::new(-FACE_DEPTH, -FACE_DEPTH), CellPos::new(FACE_DEPTH, FACE_DEPTH));
    let floors = around.filter(|offset| is_floor(piece.offset(offset.column, offset.row)));
    let distance = |offset: &CellPos| {
        (offset.column.abs().max(offset.row.abs()), offset.steps_to(CellPos::default()))
    };
    let nearest = floors.min_by_key(distance)?;
    let floor = piece.offset(nearest.column, nearest.row);

    let straight = |direction: Direction| {
        let (x, y) = direction.delta();
        let mut offsets = (1..=FACE_DEPTH).flat_map(|depth| [depth, -depth]);
        offsets.find(|depth| is_floor(piece.offset(x * depth, y * depth)))
    };
    if let (Some(x), Some(y), 0) =
        (straight(Direction::Right), straight(Direction::Down), nearest.column * nearest.row)
    {
        let from_edge =
            |offset: i32| if offset > 0 { PICTURE_PIECES - offset } else { -offset - 1 } as u8;
        return Some((WallPiece::Pillar(from_edge(x), from_edge(y)), floor));
    }
    let from_hole = |offset: i32, along: i32| match offset {
        0 => FACE_DEPTH + along.rem_euclid(2),
        1.. => FACE_DEPTH - offset,
        _ => FACE_DEPTH + 1 - offset,
    } as u8;
    let column = from_hole(nearest.column, piece.column);
    Some((WallPiece::Room(column, from_hole(nearest.row, piece.row)), floor))
}
