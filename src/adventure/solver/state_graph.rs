//! The graph of every room state that the hero could reach if nothing were locked.

use std::collections::BTreeMap;

use super::Move;
use super::move_generator::possible_moves;
use super::moves::{MoveKind, MoveRule};
use super::room_model::{RoomModels, RoomState};
use crate::adventure::data::{Doorway, Dungeon};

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
    /// For each state, the edge by which the search first reached it.
    first_edges: Vec<Option<StateEdge>>,
}

impl StateGraph {
    /// If there are too many states, the error is the state at which the search stopped.
    pub fn build(
        dungeon: &Dungeon,
        models: &RoomModels<'_>,
        starts: &[RoomState],
    ) -> Result<Self, RoomState> {
        let (mut states, mut rules) = (Interner::default(), Interner::default());
        for &start in starts {
            states.intern(start);
        }
        let (mut edges, mut first_edges) = (Vec::new(), vec![None; states.values.len()]);
        let mut from = 0;
        while let Some(&state) = states.values.get(from) {
            if states.values.len() > MAX_ROOM_STATES {
                return Err(state);
            }
            for (rule, after) in possible_moves(dungeon, models, state) {
                let edge = StateEdge { from, to: states.intern(after), rule: rules.intern(rule) };
                first_edges.resize(states.values.len(), Some(edge));
                edges.push(edge);
            }
            from += 1;
        }
        Ok(Self { states: states.values, rules: rules.values, edges, first_edges })
    }

    /// The moves to print for an edge. A push includes the pushes that led directly to it.
    pub fn moves(&self, mut edge: StateEdge) -> Vec<Move> {
        let is_push = |edge: &StateEdge| matches!(self.rules[edge.rule].kind, MoveKind::Push(..));
        let mut moves = vec![self.move_of(edge)];
        while let Some(previous) = self.first_edges[edge.from]
            && is_push(&edge)
            && is_push(&previous)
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
            MoveKind::TakeStairs(pos)
            | MoveKind::Push(pos, _)
            | MoveKind::TakeKey(pos)
            | MoveKind::TakeBoomerang(pos) => pos,
            MoveKind::Fight | MoveKind::Win => Doorway::floor().centre().cell_pos(),
        };
        Move { room: self.states[edge.from].room, pos, kind }
    }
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
