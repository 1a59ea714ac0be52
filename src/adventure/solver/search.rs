//! Breadth-first search over every order of the moves that matter.
//!
//! The hero's *range* is the set of zones that the hero can now go to and return from. Walking
//! within it is not a move. The range only grows, so the keys in it stay interchangeable, and a
//! state only needs to record how many of them have been taken.

use std::collections::HashMap;

use super::zone_graph::{EdgeKind, ZoneEdge, ZoneGraph};

const MAX_STATES: usize = 300_000;
/// In edges examined. This is a count and not a time, so that every machine gives the same answer.
const MAX_WORK: usize = 400_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct SearchState {
    zone: usize,
    keys: u32,
    facts: Box<[u64]>,
}

impl SearchState {
    fn has(&self, fact: usize) -> bool {
        self.facts[fact / 64] >> (fact % 64) & 1 == 1
    }

    fn set(&mut self, fact: usize, is_true: bool) {
        let word = &mut self.facts[fact / 64];
        *word = *word & !(1 << (fact % 64)) | u64::from(is_true) << (fact % 64);
    }

    fn has_all(&self, facts: &[usize]) -> bool {
        facts.iter().all(|&fact| self.has(fact))
    }

    /// Whether the hero can follow an edge without changing any fact.
    fn is_free(&self, edge: &ZoneEdge) -> bool {
        self.has_all(&edge.needs) && self.has_all(&edge.grants)
    }

    fn after(&self, edge: &ZoneEdge) -> Self {
        let mut next = Self { zone: edge.to, ..self.clone() };
        for &fact in &edge.grants {
            next.set(fact, true);
        }
        match edge.kind {
            EdgeKind::TakeKey(_) => next.keys += 1,
            EdgeKind::Unlock(_) => next.keys -= 1,
            _ => {}
        }
        if let EdgeKind::TakeKey(done) | EdgeKind::Unlock(done) = edge.kind {
            next.set(done, true);
        }
        next
    }
}

#[derive(Clone, Copy)]
enum Step {
    Follow(usize),
    TakeAnyKey,
}

/// Whether each zone is in range, and each interchangeable key in range with an edge that takes it.
struct Range {
    zones: Vec<bool>,
    keys: Vec<(usize, usize)>,
}

impl Range {
    fn new(zones: &ZoneGraph, state: &SearchState) -> Self {
        let fill = |edges: &[Vec<usize>], end: fn(&ZoneEdge) -> usize, within: Option<&[bool]>| {
            let (mut reached, mut pending) = (vec![false; edges.len()], vec![state.zone]);
            reached[state.zone] = true;
            while let Some(zone) = pending.pop() {
                for edge in edges[zone].iter().map(|&edge| &zones.edges[edge]) {
                    let next = end(edge);
                    let is_within = within.is_none_or(|within| within[next]);
                    if !reached[next] && is_within && state.is_free(edge) {
                        reached[next] = true;
                        pending.push(next);
                    }
                }
            }
            reached
        };
        let ahead = fill(&zones.outgoing, |edge| edge.to, None);
        let in_range = fill(&zones.incoming, |edge| edge.from, Some(&ahead));
        let keys = zones.interchangeable_keys.iter().filter_map(|(&key, edges)| {
            let edge = *edges.iter().find(|&&edge| state.is_free(&zones.edges[edge]))?;
            let is_only_here = edges.iter().all(|&edge| in_range[zones.edges[edge].from]);
            is_only_here.then_some((key, edge))
        });
        Self { keys: keys.collect(), zones: in_range }
    }

    /// Gives the same state for all states that differ only in the hero's zone within the range,
    /// and in which of the interchangeable keys were taken.
    fn normalise(&self, mut state: SearchState) -> SearchState {
        let taken = self.keys.iter().filter(|&&(key, _)| state.has(key)).count();
        for (index, &(key, _)) in self.keys.iter().enumerate() {
            state.set(key, index < taken);
        }
        SearchState { zone: self.members().next().unwrap_or(state.zone), ..state }
    }

    fn members(&self) -> impl Iterator<Item = usize> {
        (0..self.zones.len()).filter(|&zone| self.zones[zone])
    }

    fn edge_to_a_key(&self, state: &SearchState) -> Option<usize> {
        self.keys.iter().find(|&&(key, _)| !state.has(key)).map(|&(_, edge)| edge)
    }

    /// Each possible step with its edge, and whether the hero can win without another step.
    fn steps(&self, zones: &ZoneGraph, state: &SearchState) -> (Vec<(Step, usize)>, bool) {
        let (mut steps, mut wins, mut can_leave) = (Vec::new(), false, false);
        for &index in self.members().flat_map(|zone| &zones.outgoing[zone]) {
            let edge = &zones.edges[index];
            let is_a_step = match edge.kind {
                _ if !state.has_all(&edge.needs) => continue,
                EdgeKind::TakeKey(key) => {
                    !state.has(key) && self.keys.binary_search_by_key(&key, |key| key.0).is_err()
                }
                EdgeKind::Unlock(lock) => state.keys > 0 && !state.has(lock),
                EdgeKind::Other => !self.zones[edge.to] || !state.has_all(&edge.grants),
                EdgeKind::Win => false,
            };
            wins |= edge.kind == EdgeKind::Win;
            can_leave |= !self.zones[edge.to];
            if is_a_step {
                steps.push((Step::Follow(index), index));
            }
        }
        // A second key can wait until the first is used, unless the hero can leave the range.
        if state.keys == 0 || can_leave {
            steps.extend(self.edge_to_a_key(state).map(|edge| (Step::TakeAnyKey, edge)));
        }
        (steps, wins)
    }
}

pub(super) struct SearchResult {
    pub is_finishable: bool,
    /// The shortest list of edges after which a finishable dungeon can no longer be finished.
    pub softlock: Option<Vec<usize>>,
    /// For each zone and each fact, whether some order of moves reaches it.
    pub zones_reached: Vec<bool>,
    pub facts_reached: Vec<bool>,
}

struct Node {
    state: SearchState,
    found_by: Option<(usize, Step)>,
    predecessors: Vec<usize>,
}

/// Returns `None` if the search exceeds `MAX_STATES` or `MAX_WORK`.
pub(super) fn search(zones: &ZoneGraph) -> Option<SearchResult> {
    let facts = zones.facts.values.len();
    let no_facts = vec![0; facts.div_ceil(64)].into();
    let start = SearchState { zone: zones.zone_of_state[0], keys: 0, facts: no_facts };
    let first = Range::new(zones, &start).normalise(start.clone());
    let mut indexes = HashMap::from([(first.clone(), 0)]);
    let mut nodes = vec![Node { state: first, found_by: None, predecessors: Vec::new() }];
    let mut zones_reached = vec![false; zones.outgoing.len()];
    let (mut winners, mut work, mut current) = (Vec::new(), 0, 0);
    while let Some(state) = nodes.get(current).map(|node| node.state.clone()) {
        let range = Range::new(zones, &state);
        for zone in range.members() {
            zones_reached[zone] = true;
        }
        let (steps, wins) = range.steps(zones, &state);
        if wins {
            winners.push(current);
        }
        for (step, edge) in steps {
            work += zones.edges.len();
            if work > MAX_WORK || nodes.len() > MAX_STATES {
                return None;
            }
            let next = state.after(&zones.edges[edge]);
            let next = Range::new(zones, &next).normalise(next);
            let index = *indexes.entry(next).or_insert_with_key(|state| {
                let found_by = Some((current, step));
                nodes.push(Node { state: state.clone(), found_by, predecessors: Vec::new() });
                nodes.len() - 1
            });
            nodes[index].predecessors.push(current);
        }
        current += 1;
    }

    let can_win = leading_to(&nodes, winners);
    let dead_end = if can_win[0] { can_win.iter().position(|can_win| !can_win) } else { None };
    let is_ever_true = |fact| nodes.iter().any(|node| node.state.has(fact));
    Some(SearchResult {
        is_finishable: can_win[0],
        softlock: dead_end.map(|node| retrace(zones, &nodes, start, node)),
        zones_reached,
        facts_reached: (0..facts).map(is_ever_true).collect(),
    })
}

/// For each node, whether one of the `pending` nodes can be reached from it.
fn leading_to(nodes: &[Node], mut pending: Vec<usize>) -> Vec<bool> {
    let mut leads = vec![false; nodes.len()];
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut leads[node], true) {
            pending.extend(&nodes[node].predecessors);
        }
    }
    leads
}

/// Repeats the steps to a node without normalising the states, so that each key is a specific one.
fn retrace(zones: &ZoneGraph, nodes: &[Node], mut state: SearchState, last: usize) -> Vec<usize> {
    let back = std::iter::successors(nodes[last].found_by, |&(node, _)| nodes[node].found_by);
    let steps: Vec<_> = back.map(|(_, step)| step).collect();
    let follow = |step| {
        let edge = match step {
            Step::Follow(edge) => edge,
            Step::TakeAnyKey => Range::new(zones, &state).edge_to_a_key(&state)?,
        };
        state = state.after(&zones.edges[edge]);
        Some(edge)
    };
    steps.into_iter().rev().map_while(follow).collect()
}
