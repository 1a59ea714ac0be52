//! Turns each piece of wall to fit its neighbours, since a map says only what kind it is.

use crate::arcade::maze::data::Piece;
use crate::base::{CellPos, Direction, Grid};

/// The clockwise quarter turns of each wall's picture, and zero elsewhere.
pub(super) fn turns(pieces: &Grid<Piece>) -> Grid<u8> {
    let mut options = pieces.map(|spot, _| tidiest_turns(pieces, spot));
    pieces.cell_positions().for_each(|spot| narrow_around(spot, pieces, &mut options));
    // Whatever could still go either way is settled in reading order.
    for spot in pieces.cell_positions() {
        options[spot].truncate(1);
        narrow_around(spot, pieces, &mut options);
    }
    options.map(|_, turns| turns[0])
}

/// Whether a piece, so turned, runs to one side of its cell.
pub(super) fn reaches(piece: Piece, turns: u8, side: Direction) -> bool {
    use Direction::{Down, Left, Right};
    let as_drawn: &[Direction] = match piece {
        Piece::OuterWall | Piece::InnerWall => &[Left, Right],
        Piece::OuterCorner | Piece::InnerCorner => &[Right, Down],
        Piece::Junction => &[Left, Right, Down],
        Piece::Empty | Piece::Pellet | Piece::PowerPellet | Piece::Gate => &[],
    };
    as_drawn.iter().any(|&arm| (0..turns).fold(arm, |arm, _| arm.clockwise()) == side)
}

/// The turns that leave the fewest loose ends. One that runs off the map is only half as bad.
fn tidiest_turns(pieces: &Grid<Piece>, spot: CellPos) -> Vec<u8> {
    let looseness = |turns: u8| -> u32 {
        let arms = Direction::ALL.into_iter().filter(|&side| reaches(pieces[spot], turns, side));
        arms.map(|side| {
            pieces.get(spot.next(side)).map_or(1, |next| 2 * u32::from(!next.is_wall()))
        })
        .sum()
    };
    let least = (0..4).map(looseness).min();
    (0..4).filter(|&turns| Some(looseness(turns)) == least).collect()
}

/// Two walls side by side either both reach their common edge or neither does. Where a map allows
/// no such thing, the neighbour is left as it is.
fn narrow_around(first: CellPos, pieces: &Grid<Piece>, options: &mut Grid<Vec<u8>>) {
    let is_wall = |spot| pieces.get(spot).is_some_and(|piece| piece.is_wall());
    let mut changed = vec![first];
    while let Some(spot) = changed.pop() {
        for side in
            Direction::ALL.into_iter().filter(|&side| is_wall(spot) && is_wall(spot.next(side)))
        {
            let next = spot.next(side);
            let agrees = |&theirs: &u8| {
                let joins = reaches(pieces[next], theirs, side.opposite());
                options[spot].iter().any(|&own| reaches(pieces[spot], own, side) == joins)
            };
            let left: Vec<_> = options[next].iter().copied().filter(agrees).collect();
            if (1..options[next].len()).contains(&left.len()) {
                options[next] = left;
                changed.push(next);
            }
        }
    }
}
