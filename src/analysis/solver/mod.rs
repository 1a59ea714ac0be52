//! Proves that a dungeon can be finished whatever the player does, or shows how he is stranded.
//!
//! `choices` has the rules, `chart` applies them to every room, `zones` drops what makes no
//! difference, and `search` tries the rest in every order.

mod area;
mod chart;
mod choices;
mod deed;
mod findings;
mod floor;
mod search;
mod visit;
mod zones;

use chart::Chart;
use choices::Floors;
pub(crate) use deed::Move;
use findings::{report_unreached, report_verdict, too_many_blocks};
use floor::Floor;
use visit::Visit;
use zones::Zones;

use crate::base::Direction;
use crate::content::rooms::Cell;
use crate::content::tables::Tables;
use crate::content::{Blueprint, Dungeon, Problem, Problems};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    AlwaysFinishable,
    /// It can be finished, but not after these moves.
    Softlock(Vec<Move>),
    Unfinishable,
    Undecided,
}

/// Solves a dungeon, and reports what is wrong at the cells of its blueprint.
pub(crate) fn solve(
    dungeon: &Dungeon,
    blueprint: &Blueprint,
    tables: &Tables,
    problems: &mut Problems,
) -> Verdict {
    let floors = floors_of(dungeon, tables);
    let chart = match Chart::explore(dungeon, &floors, &[floors[&dungeon.entrance].arriving(None)])
    {
        Ok(chart) => chart,
        Err(stance) => return too_many_blocks(stance, blueprint, problems),
    };
    let zones = Zones::of(&chart);
    let Some(outcome) = search::search(&zones) else {
        let message = "undecided: there are too many orders of moves to try; \
                       put fewer locks within reach at once";
        problems.push(Problem::in_file(Blueprint::FOLDER, message).into_warning());
        return Verdict::Undecided;
    };
    let verdict = match &outcome.stranding {
        Some(links) => Verdict::Softlock(
            links.iter().flat_map(|&link| chart.moves(zones.examples[link])).collect(),
        ),
        None if outcome.is_finishable => Verdict::AlwaysFinishable,
        None => Verdict::Unfinishable,
    };
    report_verdict(&verdict, blueprint, problems);
    report_unreached(&floors, &chart, &zones, &outcome, blueprint, problems);
    verdict
}

/// Warns of what cannot be reached in a room by itself, whichever way the hero comes in.
pub(crate) fn inspect_room(
    dungeon: &Dungeon,
    blueprint: &Blueprint,
    tables: &Tables,
    problems: &mut Problems,
) {
    let floors = floors_of(dungeon, tables);
    let floor = &floors[&dungeon.entrance];
    let doors = Direction::ALL.into_iter().filter(|&side| floor.room.door(side).is_some());
    let stairs = floor.features.iter().filter_map(|&(_, cell)| match cell {
        Cell::Stairs(from) => Some(floor.arriving(Some(from))),
        _ => None,
    });
    let starts: Vec<_> = doors
        .map(|side| floor.entering(side))
        .chain(stairs)
        .chain([floor.arriving(None)])
        .collect();
    match Chart::explore(dungeon, &floors, &starts) {
        Ok(chart) => {
            let draft = &blueprint[floor.id];
            Visit { floor, draft, stances: &chart.stances, has_boomerang: false }.warn(problems);
        }
        Err(stance) => _ = too_many_blocks(stance, blueprint, problems),
    }
}

fn floors_of<'a>(dungeon: &'a Dungeon, tables: &'a Tables) -> Floors<'a> {
    dungeon.rooms.iter().map(|(&id, room)| (id, Floor::new(id, room, tables))).collect()
}

#[cfg(test)]
mod tests;
