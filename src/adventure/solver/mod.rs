//! Proves that a dungeon can be finished whatever the player does, or finds a softlock.
//!
//! `move_generator` has the rules, `state_graph` applies them to every room, `zone_graph` merges
//! the states that are equivalent, and `search` tries the remaining moves in every order.

mod cell_set;
mod move_generator;
mod moves;
mod report;
mod room_model;
mod search;
mod state_graph;
mod zone_graph;

use super::data::{Cell, Dungeon, ParsedDungeon, Tables};
use crate::base::Direction;
use crate::content::{Problem, Problems};
pub(crate) use moves::Move;
use report::{report_answer, report_room, report_unreachable, too_many_blocks};
use room_model::{RoomModel, RoomModels};
use state_graph::StateGraph;
use zone_graph::ZoneGraph;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solvability {
    AlwaysFinishable,
    /// It can be finished, but not after these moves.
    Softlock(Vec<Move>),
    Unfinishable,
    Undecided,
}

/// Solves a dungeon, and reports what is wrong at the cells of its parsed.
pub(crate) fn solve(
    dungeon: &Dungeon,
    parsed: &ParsedDungeon,
    tables: &Tables,
    problems: &mut Problems,
) -> Solvability {
    let models = room_models(dungeon, tables);
    let start = models[&dungeon.entrance].state_on_arrival(None);
    let graph = match StateGraph::build(dungeon, &models, &[start]) {
        Ok(graph) => graph,
        Err(state) => {
            problems.push(too_many_blocks(&parsed[state.room]));
            return Solvability::Undecided;
        }
    };
    let zones = ZoneGraph::new(&graph);
    let Some(result) = search::search(&zones) else {
        let message = "undecided: there are too many orders of moves to try; \
                       put fewer locks within reach at once";
        problems.push(Problem::in_file(ParsedDungeon::FOLDER, message).into_warning());
        return Solvability::Undecided;
    };
    let answer = match &result.softlock {
        Some(edges) => Solvability::Softlock(
            edges.iter().flat_map(|&edge| graph.moves(zones.state_edges[edge])).collect(),
        ),
        None if result.is_finishable => Solvability::AlwaysFinishable,
        None => Solvability::Unfinishable,
    };
    report_answer(&answer, parsed, problems);
    report_unreachable(&models, &graph, &zones, &result, parsed, problems);
    answer
}

/// Checks a single room, and warns about what cannot be reached from any of its entrances.
pub(crate) fn inspect_room(
    dungeon: &Dungeon,
    parsed: &ParsedDungeon,
    tables: &Tables,
    problems: &mut Problems,
) {
    let models = room_models(dungeon, tables);
    let model = &models[&dungeon.entrance];
    let doors = Direction::ALL.into_iter().filter(|&side| model.room.door(side).is_some());
    let stairs = model.features.iter().filter_map(|&(_, cell)| match cell {
        Cell::Stairs(from) => Some(model.state_on_arrival(Some(from))),
        _ => None,
    });
    let mut starts: Vec<_> = doors.map(|side| model.state_at_door(side)).chain(stairs).collect();
    starts.push(model.state_on_arrival(None));
    match StateGraph::build(dungeon, &models, &starts) {
        Ok(graph) => report_room(model, &parsed[model.id], &graph.states, false, problems),
        Err(state) => problems.push(too_many_blocks(&parsed[state.room])),
    }
}

fn room_models<'a>(dungeon: &'a Dungeon, tables: &'a Tables) -> RoomModels<'a> {
    dungeon.rooms.iter().map(|(&id, room)| (id, RoomModel::new(id, room, tables))).collect()
}

#[cfg(test)]
mod tests;
