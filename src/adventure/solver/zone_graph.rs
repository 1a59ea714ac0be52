//! The state graph made smaller. States that the hero can always move between become one *zone*,
//! and facts that no move needs are dropped. What remains is mostly locks and keys.

use std::collections::{BTreeMap, BTreeSet};

use super::moves::{Fact, MoveKind};
use super::state_graph::{Interner, StateEdge, StateGraph};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum EdgeKind {
    Other,
    /// `TakeKey` and `Unlock` hold the index of the fact that records the move.
    TakeKey(usize),
    Unlock(usize),
    Win,
}

/// A move between two zones, or within one. Facts are indexes into `ZoneGraph::facts`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ZoneEdge {
    pub from: usize,
    pub to: usize,
    pub kind: EdgeKind,
    pub needs: Vec<usize>,
    pub grants: Vec<usize>,
}

pub(super) struct ZoneGraph {
    pub zone_of_state: Vec<usize>,
    pub facts: Interner<Fact>,
    pub edges: Vec<ZoneEdge>,
    /// For each zone edge, the state edge nearest to the start among those merged into it.
    pub state_edges: Vec<StateEdge>,
    /// For each zone, the edges that start in it, and the edges that enter it from another zone.
    pub outgoing: Vec<Vec<usize>>,
    pub incoming: Vec<Vec<usize>>,
    /// The keys that no move needs by position, each with the edges that take it.
    pub interchangeable_keys: BTreeMap<usize, Vec<usize>>,
}

impl ZoneGraph {
    pub fn new(graph: &StateGraph) -> Self {
        let mut facts = Interner::default();
        for &fact in graph.rules.iter().flat_map(|rule| &rule.needs) {
            facts.intern(fact);
        }
        let needed_facts = facts.values.len();
        let indexes = |list: &[Fact]| list.iter().filter_map(|fact| facts.find(fact)).collect();
        let needs: Vec<Vec<_>> = graph.rules.iter().map(|rule| indexes(&rule.needs)).collect();
        let grants: Vec<Vec<_>> = graph.rules.iter().map(|rule| indexes(&rule.grants)).collect();
        let is_free = |rule: usize| needs[rule].is_empty() && grants[rule].is_empty();
        let free_edges = graph.edges.iter().filter(|edge| is_free(edge.rule));
        let zone_of_state = components(graph.states.len(), free_edges);

        let (mut edges, mut state_edges, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
        for edge in &graph.edges {
            let (from, to) = (zone_of_state[edge.from], zone_of_state[edge.to]);
            let room = graph.states[edge.from].room;
            let mut index_of = |fact| facts.intern(fact);
            let kind = match graph.rules[edge.rule].kind {
                MoveKind::TakeKey(pos) => EdgeKind::TakeKey(index_of(Fact::KeyTaken(room, pos))),
                MoveKind::Unlock(side) => EdgeKind::Unlock(index_of(Fact::Unlocked(room, side))),
                MoveKind::Win => EdgeKind::Win,
                _ if from == to && grants[edge.rule].is_empty() => continue,
                _ => EdgeKind::Other,
            };
            let (needs, grants) = (needs[edge.rule].clone(), grants[edge.rule].clone());
            let zone_edge = ZoneEdge { from, to, kind, needs, grants };
            if seen.insert(zone_edge.clone()) {
                edges.push(zone_edge);
                state_edges.push(*edge);
            }
        }

        let count = zone_of_state.iter().max().map_or(0, |last| last + 1);
        let (mut outgoing, mut incoming) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        let mut interchangeable_keys = BTreeMap::<_, Vec<_>>::new();
        for (index, edge) in edges.iter().enumerate() {
            outgoing[edge.from].push(index);
            match edge.kind {
                EdgeKind::TakeKey(key) if key >= needed_facts => {
                    interchangeable_keys.entry(key).or_default().push(index);
                }
                _ if edge.from != edge.to => incoming[edge.to].push(index),
                _ => {}
            }
        }
        Self { zone_of_state, facts, edges, state_edges, outgoing, incoming, interchangeable_keys }
    }
}

/// Returns each node's strongly connected component, found with Kosaraju's algorithm.
pub(super) fn components<'a>(
    nodes: usize,
    edges: impl Iterator<Item = &'a StateEdge>,
) -> Vec<usize> {
    let (mut forward, mut backward) = (vec![Vec::new(); nodes], vec![Vec::new(); nodes]);
    for edge in edges.filter(|edge| edge.from != edge.to) {
        forward[edge.from].push(edge.to);
        backward[edge.to].push(edge.from);
    }
    let (mut finished, mut seen) = (Vec::new(), vec![false; nodes]);
    let mut is_new = |node: usize| !std::mem::replace(&mut seen[node], true);
    for root in 0..nodes {
        let mut path = if is_new(root) { vec![root] } else { continue };
        while let Some(&node) = path.last() {
            match forward[node].pop() {
                Some(next) if is_new(next) => path.push(next),
                Some(_) => {}
                None => finished.extend(path.pop()),
            }
        }
    }
    let (mut component, mut count) = (vec![None; nodes], 0);
    for root in finished.into_iter().rev() {
        if component[root].is_none() {
            let mut pending = vec![root];
            while let Some(node) = pending.pop() {
                component[node].get_or_insert(count);
                pending.extend(backward[node].drain(..).filter(|&next| component[next].is_none()));
            }
            count += 1;
        }
    }
    component.into_iter().flatten().collect()
}
