//! Rotates each wall to join its neighbours, because a map gives only the kind of each piece.

use crate::arcade::maze::data::Piece;
use crate::base::{CellPos, Direction, Grid};

/// The clockwise quarter turns of each wall's picture, and zero elsewhere.
pub(super) fn turns(pieces: &Grid<Piece>) -> Grid<u8> {
    let mut options = pieces.map(|pos, _| best_turns(pieces, pos));
    for pos in pieces.cell_positions() {
        propagate(pos, pieces, &mut options);
    }
    // A wall that still has several options takes its first, in reading order.
    for pos in pieces.cell_positions() {
        options[pos].truncate(1);
        propagate(pos, pieces, &mut options);
    }
    options.map(|_, turns| turns[0])
}

/// Whether a piece with this rotation touches one side of its cell.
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

/// The turns that leave the fewest loose ends. An end at the map's edge counts as half.
fn best_turns(pieces: &Grid<Piece>, pos: CellPos) -> Vec<u8> {
    let loose_ends = |turns: u8| -> u32 {
        let arms = Direction::ALL.into_iter().filter(|&side| reaches(pieces[pos], turns, side));
        let cost = |side| pieces.get(pos.next(side)).map_or(1, |it| 2 * u32::from(!it.is_wall()));
        arms.map(cost).sum()
    };
    let least = (0..4).map(loose_ends).min();
    (0..4).filter(|&turns| Some(loose_ends(turns)) == least).collect()
}

/// Removes the rotations that do not fit, spreading out from `first`. Two adjacent walls must both
/// touch their shared edge, or neither. If no rotation fits, the neighbour keeps its options.
fn propagate(first: CellPos, pieces: &Grid<Piece>, options: &mut Grid<Vec<u8>>) {
    let is_wall = |pos| pieces.get(pos).is_some_and(|piece| piece.is_wall());
    let mut changed = vec![first];
    while let Some(pos) = changed.pop() {
        for side in Direction::ALL {
            let next = pos.next(side);
            if !is_wall(pos) || !is_wall(next) {
                continue;
            }
            let agrees = |&theirs: &u8| {
                let joins = reaches(pieces[next], theirs, side.opposite());
                options[pos].iter().any(|&own| reaches(pieces[pos], own, side) == joins)
            };
            let left: Vec<_> = options[next].iter().copied().filter(agrees).collect();
            if (1..options[next].len()).contains(&left.len()) {
                options[next] = left;
                changed.push(next);
            }
        }
    }
}
