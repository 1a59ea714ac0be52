//! Tries every order of the moves that matter, breadth first.
//!
//! The hero's *range* is the zones that he can go to and come back from as things stand. Walking
//! within it is no move. It only ever grows, so the keys that lie in it are as good as one another
//! from then on, and a state need only say how many of them are gone.

use std::collections::HashMap;

use super::zones::{Link, Purpose, Zones};

const MOST_STATES: usize = 300_000;
/// In links looked at. A count and not a time, so that every machine gives the same answer.
const MOST_WORK: usize = 400_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct State {
    zone: usize,
    keys: u32,
    facts: Box<[u64]>,
}

impl State {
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

    /// Whether he can follow a link and change nothing by it.
    fn is_routine(&self, link: &Link) -> bool {
        self.has_all(&link.needs) && self.has_all(&link.grants)
    }

    fn after(&self, link: &Link) -> Self {
        let mut next = Self { zone: link.to, ..self.clone() };
        link.grants.iter().for_each(|&fact| next.set(fact, true));
        match link.purpose {
            Purpose::TakeKey(_) => next.keys += 1,
            Purpose::Unlock(_) => next.keys -= 1,
            _ => {}
        }
        if let Purpose::TakeKey(done) | Purpose::Unlock(done) = link.purpose {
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

/// The zones in range, and each interchangeable key in them with a link that takes it.
struct Range {
    zones: Vec<bool>,
    keys: Vec<(usize, usize)>,
}

impl Range {
    fn of(zones: &Zones, state: &State) -> Self {
        let spread = |links: &[Vec<usize>], end: fn(&Link) -> usize, within: Option<&[bool]>| {
            let (mut reached, mut pending) = (vec![false; links.len()], vec![state.zone]);
            reached[state.zone] = true;
            while let Some(zone) = pending.pop() {
                for link in links[zone].iter().map(|&link| &zones.links[link]) {
                    let next = end(link);
                    let is_within = within.is_none_or(|within| within[next]);
                    if !reached[next] && is_within && state.is_routine(link) {
                        reached[next] = true;
                        pending.push(next);
                    }
                }
            }
            reached
        };
        let ahead = spread(&zones.outward, |link| link.to, None);
        let in_range = spread(&zones.inward, |link| link.from, Some(&ahead));
        let keys = zones.plain_keys.iter().filter_map(|(&key, links)| {
            let is_only_here = links.iter().all(|&link| in_range[zones.links[link].from]);
            let mut free = links.iter().filter(|&&link| state.is_routine(&zones.links[link]));
            Some((key, *free.next().filter(|_| is_only_here)?))
        });
        Self { keys: keys.collect(), zones: in_range }
    }

    /// The one state that stands for all that differ only by where in range he is, and by which
    /// keys he took.
    fn settle(&self, mut state: State) -> State {
        let taken = self.keys.iter().filter(|&&(key, _)| state.has(key)).count();
        self.keys.iter().enumerate().for_each(|(nth, &(key, _))| state.set(key, nth < taken));
        State { zone: self.members().next().unwrap_or(state.zone), ..state }
    }

    fn members(&self) -> impl Iterator<Item = usize> {
        (0..self.zones.len()).filter(|&zone| self.zones[zone])
    }

    fn link_to_a_key(&self, state: &State) -> Option<usize> {
        self.keys.iter().find(|&&(key, _)| !state.has(key)).map(|&(_, link)| link)
    }

    /// Each step that he can take with its link, and whether he can win here and now.
    fn steps(&self, zones: &Zones, state: &State) -> (Vec<(Step, usize)>, bool) {
        let (mut steps, mut wins, mut can_leave) = (Vec::new(), false, false);
        for &index in self.members().flat_map(|zone| &zones.outward[zone]) {
            let link = &zones.links[index];
            let is_a_step = match link.purpose {
                _ if !state.has_all(&link.needs) => continue,
                Purpose::TakeKey(key) => {
                    !state.has(key) && self.keys.binary_search_by_key(&key, |key| key.0).is_err()
                }
                Purpose::Unlock(lock) => state.keys > 0 && !state.has(lock),
                Purpose::Other => !self.zones[link.to] || !state.has_all(&link.grants),
                Purpose::Win => false,
            };
            wins |= link.purpose == Purpose::Win;
            can_leave |= !self.zones[link.to];
            steps.extend(is_a_step.then_some((Step::Follow(index), index)));
        }
        // A second key can wait until the first is spent, unless he might not be coming back.
        let key = self.link_to_a_key(state).filter(|_| state.keys == 0 || can_leave);
        steps.extend(key.map(|link| (Step::TakeAnyKey, link)));
        (steps, wins)
    }
}

pub(super) struct Outcome {
    pub is_finishable: bool,
    /// The fewest links after which a finishable dungeon can no longer be finished.
    pub stranding: Option<Vec<usize>>,
    /// Whether some order of moves gets to each zone, and makes each fact true.
    pub zones_reached: Vec<bool>,
    pub facts_reached: Vec<bool>,
}

struct Node {
    state: State,
    found_by: Option<(usize, Step)>,
    comes_after: Vec<usize>,
}

/// The outcome, unless that would take more than the budget.
pub(super) fn search(zones: &Zones) -> Option<Outcome> {
    let facts = zones.facts.listed.len();
    let start =
        State { zone: zones.of_stance[0], keys: 0, facts: vec![0; facts.div_ceil(64)].into() };
    let first = Range::of(zones, &start).settle(start.clone());
    let mut numbers = HashMap::from([(first.clone(), 0)]);
    let mut nodes = vec![Node { state: first, found_by: None, comes_after: Vec::new() }];
    let mut zones_reached = vec![false; zones.outward.len()];
    let (mut winners, mut work, mut current) = (Vec::new(), 0, 0);
    while let Some(state) = nodes.get(current).map(|node| node.state.clone()) {
        let range = Range::of(zones, &state);
        range.members().for_each(|zone| zones_reached[zone] = true);
        let (steps, wins) = range.steps(zones, &state);
        winners.extend(wins.then_some(current));
        for (step, link) in steps {
            work += zones.links.len();
            if work > MOST_WORK || nodes.len() > MOST_STATES {
                return None;
            }
            let next = state.after(&zones.links[link]);
            let next = Range::of(zones, &next).settle(next);
            let number = *numbers.entry(next).or_insert_with_key(|state| {
                let found_by = Some((current, step));
                nodes.push(Node { state: state.clone(), found_by, comes_after: Vec::new() });
                nodes.len() - 1
            });
            nodes[number].comes_after.push(current);
        }
        current += 1;
    }

    let can_win = leading_to(&nodes, winners);
    let stranded = can_win.iter().position(|can_win| !can_win).filter(|_| can_win[0]);
    Some(Outcome {
        is_finishable: can_win[0],
        stranding: stranded.map(|node| retrace(zones, &nodes, start, node)),
        zones_reached,
        facts_reached: (0..facts)
            .map(|fact| nodes.iter().any(|node| node.state.has(fact)))
            .collect(),
    })
}

fn leading_to(nodes: &[Node], mut pending: Vec<usize>) -> Vec<bool> {
    let mut leads = vec![false; nodes.len()];
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut leads[node], true) {
            pending.extend(&nodes[node].comes_after);
        }
    }
    leads
}

/// Plays the steps to a node again without settling, so that each key is a particular one.
fn retrace(zones: &Zones, nodes: &[Node], mut state: State, last: usize) -> Vec<usize> {
    let back = std::iter::successors(nodes[last].found_by, |&(node, _)| nodes[node].found_by);
    let steps: Vec<_> = back.map(|(_, step)| step).collect();
    let follow = |step| {
        let link = match step {
            Step::Follow(link) => link,
            Step::TakeAnyKey => Range::of(zones, &state).link_to_a_key(&state)?,
        };
        state = state.after(&zones.links[link]);
        Some(link)
    };
    steps.into_iter().rev().map_while(follow).collect()
}
