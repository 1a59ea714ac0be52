//! The graph of every room state that the hero could reach if nothing were locked.
//!
//! A room's marks last after the hero leaves. Keeping every room's marks in every state would
//! multiply the states, so only *tracked* rooms' marks are kept. Any other room is entered with each
//! of the marks that the hero could have left in it. `memory.rs` checks that this changes no answer.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Move;
use super::move_generator::{Abilities, After, possible_moves};
use super::moves::{MoveKind, MoveRule};
use super::room_model::{Carried, RoomModels, RoomState};
use crate::adventure::data::{CellSet, Doorway, Dungeon};
use crate::base::{CellPos, ItemSet, RoomId};

/// Each push block in a room multiplies the number of its states by five.
const MAX_ROOM_STATES: usize = 100_000;

/// One move between two states. The fields are indexes into the graph's lists.
#[derive(Clone, Copy, Debug)]
pub(super) struct StateEdge {
    pub from: usize,
    pub to: usize,
    pub rule: usize,
}

pub(super) struct StateGraph {
    /// Nearest to the start first.
    pub states: Vec<RoomState>,
    pub rules: Vec<MoveRule>,
    pub edges: Vec<StateEdge>,
    /// For each way into a room that is not tracked, the states that it may lead to.
    pub entries: BTreeMap<(RoomId, CellPos, Carried), BTreeSet<usize>>,
    /// For each state, the edge by which the search first reached it.
    first_edges: Vec<Option<StateEdge>>,
}

/// A move into a room whose marks are not tracked.
#[derive(Clone)]
struct Arrival {
    from: usize,
    rule: usize,
    entry: CellPos,
    carried: Carried,
}

/// One of the parts that the dungeon falls into without a room. A hero who leaves the room into a
/// part can come back only from that part.
#[derive(Default)]
struct Part {
    arrivals: Vec<Arrival>,
    /// The marks that the hero has left the room with, each with the tools held then.
    departures: BTreeSet<(CellSet, ItemSet)>,
}

struct Builder<'a> {
    dungeon: &'a Dungeon,
    models: &'a RoomModels<'a>,
    tracked: &'a BTreeSet<RoomId>,
    states: Interner<RoomState>,
    graph: StateGraph,
    /// By room, and by the first room of the part.
    parts: BTreeMap<(RoomId, RoomId), Part>,
    /// The first room of the part, by room and neighbour.
    part_names: BTreeMap<(RoomId, RoomId), RoomId>,
}

impl StateGraph {
    /// If there are too many states, the error is the room that has the most.
    pub fn build(
        dungeon: &Dungeon,
        models: &RoomModels<'_>,
        starts: &[RoomState],
        tracked: &BTreeSet<RoomId>,
        abilities: Abilities,
    ) -> Result<Self, RoomId> {
        let (states, rules, edges, entries, first_edges) = Default::default();
        let graph = Self { states, rules, edges, entries, first_edges };
        let (states, parts, part_names) = Default::default();
        let mut builder = Builder { dungeon, models, tracked, states, graph, parts, part_names };
        for start in starts {
            builder.states.intern(start.clone());
        }
        builder.graph.first_edges.resize(builder.states.values.len(), None);
        let (mut rules, mut from) = (Interner::default(), 0);
        while let Some(state) = builder.states.values.get(from).cloned() {
            if builder.states.values.len() > MAX_ROOM_STATES {
                return Err(busiest_room(&builder.states.values));
            }
            for (rule, after) in possible_moves(models, &state, abilities) {
                let rule = rules.intern(rule);
                match after {
                    After::InRoom(after) => _ = builder.add_edge(from, rule, after),
                    After::Exit(to, entry) => builder.add_exit(from, rule, to, entry),
                }
            }
            from += 1;
        }
        Ok(Self { states: builder.states.values, rules: rules.values, ..builder.graph })
    }

    /// The moves to print for an edge. A move in a puzzle includes those that led directly to it.
    pub fn moves(&self, mut edge: StateEdge) -> Vec<Move> {
        let is_puzzle = |edge: &StateEdge| self.rules[edge.rule].kind.is_in_puzzle();
        let mut moves = vec![self.move_of(edge)];
        while let Some(previous) = self.first_edges[edge.from]
            && is_puzzle(&edge)
            && is_puzzle(&previous)
        {
            moves.insert(0, self.move_of(previous));
            edge = previous;
        }
        moves
    }

    fn move_of(&self, edge: StateEdge) -> Move {
        let kind = self.rules[edge.rule].kind;
        let pos = match kind {
            MoveKind::Leave(side) | MoveKind::Unlock(side) | MoveKind::Bomb(side) => {
                Doorway(side).first_cell()
            }
            MoveKind::TakeStairs(pos) | MoveKind::TakeKey(pos) | MoveKind::Take(pos, _) => pos,
            MoveKind::Push(pos, _) | MoveKind::Strike(pos, _) | MoveKind::Grapple(pos, _) => pos,
            MoveKind::StepOn(pos) | MoveKind::Fall(pos) => pos,
            MoveKind::Fight | MoveKind::Win => Doorway::floor().centre().cell_pos(),
        };
        Move { room: self.states[edge.from].room, pos, kind }
    }
}

impl Builder<'_> {
    fn add_edge(&mut self, from: usize, rule: usize, after: RoomState) -> usize {
        let edge = StateEdge { from, to: self.states.intern(after), rule };
        self.graph.first_edges.resize(self.states.values.len(), Some(edge));
        self.graph.edges.push(edge);
        edge.to
    }

    fn is_forgotten(&self, room: RoomId) -> bool {
        self.models[&room].has_memory() && !self.tracked.contains(&room)
    }

    fn add_exit(&mut self, from: usize, rule: usize, to: RoomId, entry: CellPos) {
        let RoomState { room, marks, mut carried, .. } = self.states.values[from].clone();
        if self.is_forgotten(room) {
            let (part, tools) = (self.part(room, to), carried.tools);
            if part.departures.insert((marks, tools)) {
                for arrival in part.arrivals.clone() {
                    self.add_entry(room, &arrival, marks, tools);
                }
            }
        } else if marks != CellSet::EMPTY {
            Arc::make_mut(&mut carried.saved).insert(room, marks);
        }

        if !self.is_forgotten(to) {
            let marks = carried.saved.get(&to).copied();
            if marks.is_some() {
                Arc::make_mut(&mut carried.saved).remove(&to);
            }
            self.add_edge(
                from,
                rule,
                self.models[&to].enter(entry, marks.unwrap_or_default(), carried),
            );
            return;
        }
        let arrival = Arrival { from, rule, entry, carried };
        let part = self.part(to, room);
        part.arrivals.push(arrival.clone());
        for (marks, tools) in part.departures.clone() {
            self.add_entry(to, &arrival, marks, tools);
        }
    }

    /// Tools are never lost, so marks that were left with a tool are not found without it.
    fn add_entry(&mut self, room: RoomId, arrival: &Arrival, marks: CellSet, tools: ItemSet) {
        let Arrival { from, rule, entry, carried } = arrival.clone();
        if tools.is_subset_of(carried.tools) {
            let state =
                self.add_edge(from, rule, self.models[&room].enter(entry, marks, carried.clone()));
            self.graph.entries.entry((room, entry, carried)).or_default().insert(state);
        }
    }

    /// The part of the dungeon, without `room`, that holds `neighbour`.
    fn part(&mut self, room: RoomId, neighbour: RoomId) -> &mut Part {
        if !self.part_names.contains_key(&(room, neighbour)) {
            let members = connected_rooms(self.dungeon, neighbour, room);
            let (name, mut part) = (*members.first().unwrap_or(&neighbour), Part::default());
            // The room is first entered, unchanged, from the part that has the entrance.
            if members.contains(&self.dungeon.entrance) {
                part.departures.insert(Default::default());
            }
            self.parts.entry((room, name)).or_insert(part);
            self.part_names.insert((room, neighbour), name);
        }
        self.parts.entry((room, self.part_names[&(room, neighbour)])).or_default()
    }
}

/// The rooms that are joined to `start`, in either direction, without passing through `avoided`.
fn connected_rooms(dungeon: &Dungeon, start: RoomId, avoided: RoomId) -> BTreeSet<RoomId> {
    let mut links = BTreeMap::<RoomId, Vec<RoomId>>::new();
    for &room in dungeon.rooms.keys() {
        for other in dungeon.neighbours(room) {
            links.entry(room).or_default().push(other);
            links.entry(other).or_default().push(room);
        }
    }
    let (mut found, mut pending) = (BTreeSet::new(), vec![start]);
    while let Some(room) = pending.pop() {
        if room != avoided && found.insert(room) {
            pending.extend(links.remove(&room).unwrap_or_default());
        }
    }
    found
}

fn busiest_room(states: &[RoomState]) -> RoomId {
    let mut counts = BTreeMap::<RoomId, usize>::new();
    for state in states {
        *counts.entry(state.room).or_default() += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default().0
}

/// Stores each distinct value once, and gives it the next index.
pub(super) struct Interner<T> {
    pub values: Vec<T>,
    indexes: BTreeMap<T, usize>,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { values: Vec::new(), indexes: BTreeMap::new() }
    }
}

impl<T: Clone + Ord> Interner<T> {
    pub fn intern(&mut self, value: T) -> usize {
        *self.indexes.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() - 1
        })
    }

    pub fn find(&self, value: &T) -> Option<usize> {
        self.indexes.get(value).copied()
    }
}
