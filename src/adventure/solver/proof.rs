//! Runs the stages of the solver on one dungeon.

use std::collections::BTreeSet;

use super::move_generator::Abilities;
use super::moves::MoveKind;
use super::room_model::{Carried, RoomModels};
use super::search::{self, SearchResult};
use super::state_graph::StateGraph;
use super::zone_graph::ZoneGraph;
use super::{Solvability, memory};
use crate::adventure::data::{CellSet, Dungeon};
use crate::base::{ItemSet, RoomId};

/// Why the solver gave up.
#[derive(Clone, Copy, Debug)]
pub(super) enum TooLarge {
    Room(RoomId),
    Search,
}

pub(super) struct Proof {
    pub graph: StateGraph,
    pub zones: ZoneGraph,
    pub result: SearchResult,
}

impl Proof {
    /// `tools` are those that the hero starts with.
    pub fn of(
        dungeon: &Dungeon,
        models: &RoomModels<'_>,
        tools: ItemSet,
        abilities: Abilities,
    ) -> Result<Self, TooLarge> {
        let first = &models[&dungeon.entrance];
        let start = [first.enter(
            first.arrival_cell(None),
            CellSet::EMPTY,
            Carried { tools, ..Carried::default() },
        )];
        let build = |tracked: &_| {
            StateGraph::build(dungeon, models, &start, tracked, abilities).map_err(TooLarge::Room)
        };
        let mut tracked = memory::always_tracked(dungeon, models);
        let proof = loop {
            let graph = build(&tracked)?;
            let more = memory::rooms_that_matter(&graph);
            if more.is_empty() {
                break Self::search(graph)?;
            }
            tracked.extend(more);
        };
        if proof.result.softlock.is_none() || proof.graph.entries.is_empty() {
            return Ok(proof);
        }
        // A forgotten room may have been given marks that the hero could not have left there.
        let exact = build(&dungeon.rooms.keys().copied().collect()).and_then(Self::search);
        Ok(exact.unwrap_or(proof))
    }

    fn search(graph: StateGraph) -> Result<Self, TooLarge> {
        let zones = ZoneGraph::new(&graph);
        let result = search::search(&zones).ok_or(TooLarge::Search)?;
        Ok(Self { graph, zones, result })
    }

    pub fn answer(&self) -> Solvability {
        let moves_of = |&edge: &usize| self.graph.moves(self.zones.state_edges[edge]);
        match &self.result.softlock {
            Some(edges) => Solvability::Softlock(edges.iter().flat_map(moves_of).collect()),
            None if self.result.is_finishable => Solvability::AlwaysFinishable,
            None => Solvability::Unfinishable,
        }
    }

    /// Each set of tools that the hero may hold on taking the triforce.
    pub fn final_tools(&self) -> BTreeSet<ItemSet> {
        let wins = self
            .graph
            .edges
            .iter()
            .filter(|edge| self.graph.rules[edge.rule].kind == MoveKind::Win);
        let reached =
            wins.filter(|edge| self.result.zones_reached[self.zones.zone_of_state[edge.from]]);
        reached.map(|edge| self.graph.states[edge.from].carried.tools).collect()
    }
}
