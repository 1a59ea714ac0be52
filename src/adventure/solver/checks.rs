//! The solver's checks of a quest's dungeons and of a single room.

use std::collections::BTreeSet;

use super::Move;
use super::move_generator::Abilities;
use super::proof::{Proof, TooLarge};
use super::report::{report_answer, report_room, report_too_large, report_unreachable};
use super::room_model::{Carried, room_models};
use super::state_graph::StateGraph;
use crate::adventure::data::{Cell, CellSet, Dungeon, ParsedDungeon, TOOLS, Tables};
use crate::base::{Direction, Item, ItemSet};
use crate::content::Problems;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solvability {
    AlwaysFinishable,
    /// It can be finished, but not after these moves.
    Softlock(Vec<Move>),
    Unfinishable,
    Undecided,
}

/// Solves the dungeons of a quest in order. Each must work with whatever tools the hero may bring.
pub(crate) struct QuestSolver<'a> {
    tables: &'a Tables,
    has_several_dungeons: bool,
    tool_sets: BTreeSet<ItemSet>,
}

impl<'a> QuestSolver<'a> {
    pub fn new(tables: &'a Tables, dungeons: usize) -> Self {
        Self { tables, has_several_dungeons: dungeons > 1, tool_sets: [ItemSet::default()].into() }
    }

    /// With `report`, it also reports what is wrong at the dungeon's cells.
    pub fn solve_next(
        &mut self,
        dungeon: &Dungeon,
        mut report: Option<(&ParsedDungeon, &mut Problems)>,
    ) -> Solvability {
        let has_puzzles = dungeon.rooms.values().any(|room| room.has(Cell::is_puzzle_piece));
        let tracks_tools = self.has_several_dungeons || has_puzzles || dungeon.holds(Item::Grapple);
        let (models, abilities) =
            (room_models(dungeon, self.tables), Abilities { tracks_tools, may_fall: true });
        let (mut final_tools, mut answer) = (BTreeSet::new(), Solvability::AlwaysFinishable);
        for (index, &tools) in self.tool_sets.iter().enumerate() {
            let proof = Proof::of(dungeon, &models, tools, abilities);
            answer = proof.as_ref().map_or(Solvability::Undecided, Proof::answer);
            let is_last =
                answer != Solvability::AlwaysFinishable || index + 1 == self.tool_sets.len();
            match (&proof, &mut report) {
                (Ok(proof), Some((parsed, problems))) if is_last => {
                    report_answer(&answer, parsed, problems);
                    report_unreachable(&models, proof, parsed, problems);
                }
                (Err(reason), Some((parsed, problems))) => {
                    report_too_large(*reason, parsed, problems)
                }
                _ => {}
            }
            final_tools.extend(proof.iter().flat_map(Proof::final_tools));
            if is_last {
                break;
            }
        }
        if answer != Solvability::AlwaysFinishable {
            self.skip(Some(dungeon));
        } else {
            self.tool_sets = final_tools;
        }
        answer
    }

    /// Passes over a dungeon that has errors. The later ones are solved as if it gave all its tools.
    pub fn skip(&mut self, dungeon: Option<&Dungeon>) {
        let held = |tool| self.tool_sets.iter().any(|tools| tools.contains(tool));
        let tools =
            TOOLS.into_iter().filter(|&tool| held(tool) || dungeon.is_none_or(|it| it.holds(tool)));
        self.tool_sets = [tools.collect()].into();
    }
}

/// Checks a single room, and warns about what cannot be reached from any of its entrances, even
/// with the tools that work its puzzles.
pub(crate) fn inspect_room(
    dungeon: &Dungeon,
    parsed: &ParsedDungeon,
    tables: &Tables,
    problems: &mut Problems,
) {
    let models = room_models(dungeon, tables);
    let model = &models[&dungeon.entrance];
    let doors = Direction::ALL.into_iter().filter(|&side| model.room.door(side).is_some());
    let stairs = model.features.iter().filter_map(|(_, cell)| cell.stairs_target());
    let arrivals = stairs.map(Some).chain([None]).map(|from| model.arrival_cell(from));
    let tools = TOOLS.into_iter().filter(|_| model.room.has(Cell::is_puzzle_piece)).collect();
    let enter = |entry| model.enter(entry, CellSet::EMPTY, Carried { tools, ..Carried::default() });
    let starts: Vec<_> =
        doors.map(|side| model.door_cell(side)).chain(arrivals).map(enter).collect();
    let abilities = Abilities { tracks_tools: false, may_fall: true };
    match StateGraph::build(dungeon, &models, &starts, &[model.id].into(), abilities) {
        Ok(graph) => {
            report_room(model, &parsed[model.id], &Vec::from_iter(&graph.states), false, problems)
        }
        Err(room) => report_too_large(TooLarge::Room(room), parsed, problems),
    }
}
