//! Works a maze's layout out from its pieces, and checks that it can be played and won.

use super::house::House;
use super::quarter::Quarter;
use super::{Ground, Layout, MazeSize, Piece};
use crate::base::{CellPos, Grid};
use crate::content::Problems;

const CORNER: CellPos = CellPos::new(1, 1);

pub(super) fn survey(quarter: &Quarter<'_>, problems: &mut Problems) -> Option<Layout> {
    let (size, pieces) = (quarter.size, quarter.mirrored());
    let house = House::find(&pieces);
    let is_open = |spot| !pieces[spot].is_wall() && !house.is_some_and(|house| house.covers(spot));
    let Some(start) = find_start(&pieces, is_open) else {
        let message = "the maze has no pellets to eat; write 5 along its corridors";
        problems.push(quarter.problem(CORNER, message));
        return None;
    };
    let reach = size.distances([start], |spot, _| is_open(spot));
    let mut ground = pieces.map(|spot, piece| match house {
        _ if piece.is_wall() => Ground::Solid,
        Some(house) if house.is_in_wall(spot) => Ground::Gap,
        Some(house) if house.covers(spot) => Ground::House,
        _ if reach[spot].is_some() => Ground::Corridor,
        _ => Ground::Solid,
    });
    mark_tunnels(&mut ground);

    problems.strictly(|problems| {
        check_pellets(quarter, &pieces, &ground, start, problems);
        for spot in CellPos::span(CellPos::new(0, 0), size.centre()) {
            if pieces[spot] == Piece::Gate && ground[spot] != Ground::Gap {
                let message = "a gate (8) belongs in the wall of the ghosts' house; write 0 here";
                problems.push(quarter.problem(spot, message));
            }
        }
        let corridors = || ground.cell_positions().filter(|&spot| ground[spot] == Ground::Corridor);
        let to_outdoors = size.distances(corridors(), |spot, _| ground[spot].is_indoors());
        let homes = match house {
            Some(house) if house.homes().iter().any(|&home| to_outdoors[home].is_none()) => {
                let message = "the ghosts cannot get out of their house to where the student is; \
                               leave a gap (0) or a gate (8) in its wall, and a corridor outside it";
                Err(quarter.problem(CellPos::new(size.centre().column, house.corner.row), message))
            }
            Some(house) => Ok(house.homes()),
            None => {
                let message = "there is no ghost house, so the ghosts start in the corridors; \
                               for one, wall in some empty cells here and leave a gap";
                problems.push(quarter.problem(size.centre(), message).into_warning());
                let in_quarter = corridors().filter(|&spot| quarter.size.original(spot) == spot);
                let nearest = in_quarter.min_by_key(|spot| spot.steps_to(size.centre()));
                let message =
                    "it is all tunnel, which ghosts never use; add a corridor with a fork";
                nearest.map(|spot| size.reflections(spot)).ok_or_else(|| quarter.problem(start, message))
            }
        };
        let homes = problems.note(homes)?;
        Some(Layout { size, pieces: pieces.clone(), ground: ground.clone(), start, homes, to_outdoors })
    })
}

/// The top-left corner or, where the outer wall cuts that off, the pellet nearest to it.
fn find_start(pieces: &Grid<Piece>, is_open: impl Fn(CellPos) -> bool) -> Option<CellPos> {
    let pellets =
        || pieces.cell_positions().filter(|&spot| pieces[spot].is_food() && is_open(spot));
    let from_corner = MazeSize::of(pieces).distances([CORNER], |spot, _| is_open(spot));
    if is_open(CORNER) && pellets().any(|spot| from_corner[spot].is_some()) {
        return Some(CORNER);
    }
    pellets().min_by_key(|spot| spot.steps_to(CORNER))
}

fn mark_tunnels(ground: &mut Grid<Ground>) {
    let size = MazeSize::of(ground);
    let is_mouth = |&spot: &CellPos| size.is_at_edge(spot) && ground[spot] == Ground::Corridor;
    let mouths: Vec<_> = ground.cell_positions().filter(is_mouth).collect();
    let ways_on = |ground: &Grid<Ground>, spot: CellPos| -> Vec<CellPos> {
        let is_way =
            |next: &CellPos| matches!(ground.get(*next), Some(Ground::Corridor | Ground::Gap));
        spot.neighbours().into_iter().filter(is_way).collect()
    };
    mouths.iter().for_each(|&mouth| ground[mouth] = Ground::Tunnel);
    // Judged before any is marked, so that a fork between two tunnels stays a fork.
    let is_passage = ground.map(|spot, &own| {
        let is_open =
            |next: &&CellPos| ground.get(**next).is_some_and(|&next| next != Ground::Solid);
        own == Ground::Corridor && spot.neighbours().iter().filter(is_open).count() <= 2
    });
    for mut spot in mouths {
        while let [next] = ways_on(ground, spot)[..]
            && is_passage[next]
        {
            ground[next] = Ground::Tunnel;
            spot = next;
        }
    }
}

/// Reports each walled-off place that holds pellets, once.
fn check_pellets(
    quarter: &Quarter<'_>,
    pieces: &Grid<Piece>,
    ground: &Grid<Ground>,
    start: CellPos,
    problems: &mut Problems,
) {
    let mut is_lost =
        pieces.map(|spot, piece| piece.is_food() && !ground[spot].takes_the_student());
    for spot in pieces.cell_positions() {
        if !is_lost[spot] {
            continue;
        }
        let place = pieces.region(spot, |at, piece| !piece.is_wall() && ground[at] == ground[spot]);
        let lost = match place.iter().filter(|&&at| is_lost[at]).count() - 1 {
            0 => "this pellet".into(),
            more => format!("this pellet and {more} more"),
        };
        place
            .into_iter()
            .flat_map(|at| quarter.size.reflections(at))
            .for_each(|at| is_lost[at] = false);
        let cause = if ground[spot].is_indoors() {
            "in the ghosts' house, where the student may not go; write 0 there".into()
        } else if quarter.size.original(spot) == spot {
            format!("from the start at {start}; open a way through the wall, or write 0 there")
        } else {
            format!("where the mirror puts it, at {spot}; open a way across the last row or column")
        };
        problems.push(quarter.problem(spot, format!("{lost} cannot be reached {cause}")));
    }
}
