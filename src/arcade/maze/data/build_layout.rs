//! Builds a maze's layout from its pieces, and checks that it can be played and won.

use super::ghost_house::House;
use super::map_file::Quarter;
use super::{Ground, Layout, MazeSize, Piece};
use crate::base::{CellPos, Grid};
use crate::content::Problems;

const CORNER: CellPos = CellPos::new(1, 1);

pub(super) fn build_layout(quarter: &Quarter<'_>, problems: &mut Problems) -> Option<Layout> {
    let (size, pieces) = (quarter.size, quarter.mirrored());
    let house = House::find(&pieces);
    let is_open = |pos| !pieces[pos].is_wall() && !house.is_some_and(|house| house.covers(pos));
    let Some(start) = find_start(&pieces, is_open) else {
        let message = "the maze has no pellets to eat; write 5 along its corridors";
        problems.push(quarter.problem(CORNER, message));
        return None;
    };
    let from_start = size.distances([start], |pos, _| is_open(pos));
    let mut ground = pieces.map(|pos, piece| match house {
        _ if piece.is_wall() => Ground::Solid,
        Some(house) if house.is_in_wall(pos) => Ground::Gap,
        Some(house) if house.covers(pos) => Ground::House,
        _ if from_start[pos].is_some() => Ground::Corridor,
        _ => Ground::Solid,
    });
    mark_tunnels(&mut ground);

    problems.unless_errors(|problems| {
        check_pellets(quarter, &pieces, &ground, start, problems);
        for pos in CellPos::span(CellPos::new(0, 0), size.centre()) {
            if pieces[pos] == Piece::Gate && ground[pos] != Ground::Gap {
                let message = "a gate (8) belongs in the wall of the ghosts' house; write 0 here";
                problems.push(quarter.problem(pos, message));
            }
        }
        let corridors = || ground.cell_positions().filter(|&pos| ground[pos] == Ground::Corridor);
        let to_corridor = size.distances(corridors(), |pos, _| ground[pos].is_in_house());
        let homes = match house {
            Some(house) if house.homes().iter().any(|&home| to_corridor[home].is_none()) => {
                let message = "the ghosts cannot get out of their house to where the student is; \
                               leave a gap (0) or a gate (8) in its wall, \
                               and a corridor outside it";
                Err(quarter.problem(CellPos::new(size.centre().column, house.corner.row), message))
            }
            Some(house) => Ok(house.homes()),
            None => {
                let message = "there is no ghost house, so the ghosts start in the corridors; \
                               for one, wall in some empty cells here and leave a gap";
                problems.push(quarter.problem(size.centre(), message).into_warning());
                let in_quarter = corridors().filter(|&pos| size.original(pos) == pos);
                let nearest = in_quarter.min_by_key(|pos| pos.steps_to(size.centre()));
                let message =
                    "it is all tunnel, which ghosts never use; add a corridor with a fork";
                let homes = nearest.map(|pos| size.reflections(pos));
                homes.ok_or_else(|| quarter.problem(start, message))
            }
        };
        let homes = problems.ok_or_report(homes)?;
        Some(Layout { size, pieces, ground, start, homes, to_corridor })
    })
}

/// The top-left corner or, where the outer wall cuts that off, the pellet nearest to it.
fn find_start(pieces: &Grid<Piece>, is_open: impl Fn(CellPos) -> bool) -> Option<CellPos> {
    let pellets = || pieces.cell_positions().filter(|&pos| pieces[pos].is_food() && is_open(pos));
    let from_corner = MazeSize::of(pieces).distances([CORNER], |pos, _| is_open(pos));
    if is_open(CORNER) && pellets().any(|pos| from_corner[pos].is_some()) {
        return Some(CORNER);
    }
    pellets().min_by_key(|pos| pos.steps_to(CORNER))
}

fn mark_tunnels(ground: &mut Grid<Ground>) {
    let size = MazeSize::of(ground);
    let is_mouth = |&pos: &CellPos| size.is_at_edge(pos) && ground[pos] == Ground::Corridor;
    let mouths: Vec<_> = ground.cell_positions().filter(is_mouth).collect();
    let exits = |ground: &Grid<Ground>, pos: CellPos| -> Vec<CellPos> {
        let is_exit = |&next: &_| matches!(ground.get(next), Some(Ground::Corridor | Ground::Gap));
        pos.neighbours().into_iter().filter(is_exit).collect()
    };
    for &mouth in &mouths {
        ground[mouth] = Ground::Tunnel;
    }
    // Decided before the tunnels grow, so that a fork between two tunnels stays a fork.
    let is_passage = ground.map(|pos, &own| {
        let is_open = |&next: &_| ground.get(next).is_some_and(|&next| next != Ground::Solid);
        own == Ground::Corridor && pos.neighbours().into_iter().filter(is_open).count() <= 2
    });
    for mut pos in mouths {
        while let [next] = exits(ground, pos)[..]
            && is_passage[next]
        {
            ground[next] = Ground::Tunnel;
            pos = next;
        }
    }
}

/// Reports each unreachable region that holds pellets, once.
fn check_pellets(
    quarter: &Quarter<'_>,
    pieces: &Grid<Piece>,
    ground: &Grid<Ground>,
    start: CellPos,
    problems: &mut Problems,
) {
    let mut is_lost = pieces.map(|pos, piece| piece.is_food() && !ground[pos].is_open_to_student());
    for pos in pieces.cell_positions() {
        if !is_lost[pos] {
            continue;
        }
        let area = pieces.region(pos, |at, piece| !piece.is_wall() && ground[at] == ground[pos]);
        let lost = match area.iter().filter(|&&at| is_lost[at]).count() - 1 {
            0 => "this pellet".into(),
            more => format!("this pellet and {more} more"),
        };
        for at in area.into_iter().flat_map(|at| quarter.size.reflections(at)) {
            is_lost[at] = false;
        }
        let cause = if ground[pos].is_in_house() {
            "in the ghosts' house, where the student may not go; write 0 there".into()
        } else if quarter.size.original(pos) == pos {
            format!("from the start at {start}; open a way through the wall, or write 0 there")
        } else {
            format!("where the mirror puts it, at {pos}; open a way across the last row or column")
        };
        problems.push(quarter.problem(pos, format!("{lost} cannot be reached {cause}")));
    }
}
