//! Decides which rooms' marks the search must keep track of.
//!
//! Most puzzles can be worked from whatever state the hero left them in. The marks of such a room
//! make no difference to the rest of the dungeon, so the search can forget them.

use std::collections::{BTreeMap, BTreeSet};

use super::move_generator::as_tool;
use super::moves::{Fact, MoveKind};
use super::room_model::RoomModels;
use super::state_graph::{StateEdge, StateGraph};
use super::zone_graph::components;
use crate::adventure::data::Dungeon;
use crate::base::RoomId;

/// The rooms whose marks reach beyond them, or that are too unusual for `rooms_that_matter`.
pub(super) fn always_tracked(dungeon: &Dungeon, models: &RoomModels<'_>) -> BTreeSet<RoomId> {
    let mut tracked = dungeon.wiring.shared_sources();
    for model in models.values().filter(|model| model.has_memory()) {
        let has_tool = model.room.has(|cell| cell.item().and_then(as_tool).is_some());
        if has_tool || model.has_push_shutter() || dungeon.neighbours(model.id).contains(&model.id)
        {
            tracked.insert(model.id);
        }
    }
    tracked
}

/// The forgotten rooms in which the hero's choices depend on the marks found there.
///
/// A room's *outcomes* are its exits and whatever it gives. Its marks do not matter if, from each
/// state that one way in may lead to, the hero can freely get to states that lead to one another and
/// together offer every outcome.
pub(super) fn rooms_that_matter(graph: &StateGraph) -> BTreeSet<RoomId> {
    let mut rooms = BTreeSet::new();
    if graph.entries.values().all(|entries| entries.len() < 2) {
        return rooms;
    }
    let rule = |edge: &StateEdge| &graph.rules[edge.rule];
    let is_free = |edge: &&StateEdge| rule(edge).kind.is_in_puzzle() && rule(edge).needs.is_empty();
    let group_of = components(graph.states.len(), graph.edges.iter().filter(is_free));
    let needed: BTreeSet<&Fact> = graph.rules.iter().flat_map(|rule| &rule.needs).collect();
    let is_outcome = |edge: &StateEdge| match rule(edge).kind {
        kind if kind.is_in_puzzle() || kind == MoveKind::Fight => {
            rule(edge).grants.iter().any(|fact| needed.contains(fact))
        }
        _ => true,
    };
    let mut outgoing = vec![Vec::new(); graph.states.len()];
    let mut offered = BTreeMap::<usize, BTreeSet<usize>>::new();
    for edge in &graph.edges {
        outgoing[edge.from].push(edge);
        if is_outcome(edge) {
            offered.entry(group_of[edge.from]).or_default().insert(edge.rule);
        }
    }
    let groups_ahead = |start: usize, only_free: bool| {
        let (mut seen, mut pending) = (BTreeSet::from([start]), vec![start]);
        while let Some(state) = pending.pop() {
            for edge in &outgoing[state] {
                let can_follow =
                    if only_free { is_free(edge) } else { rule(edge).kind.is_in_puzzle() };
                if can_follow && seen.insert(edge.to) {
                    pending.push(edge.to);
                }
            }
        }
        let groups: BTreeSet<_> = seen.into_iter().map(|state| group_of[state]).collect();
        groups.into_iter().filter_map(|group| offered.get(&group))
    };

    for (&(room, ..), entries) in graph.entries.iter().filter(|(_, entries)| entries.len() > 1) {
        let all: BTreeSet<_> =
            entries.iter().flat_map(|&entry| groups_ahead(entry, false)).flatten().collect();
        let offers_all =
            |&entry: &usize| groups_ahead(entry, true).any(|outcomes| outcomes.len() == all.len());
        if !all.is_empty() && !entries.iter().all(offers_all) {
            rooms.insert(room);
        }
    }
    rooms
}
