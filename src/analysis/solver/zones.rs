//! The chart boiled down. Stances that the hero can always go between are one zone, and a fact that
//! nothing waits for is forgotten. What is left is mostly locks and keys.

use std::collections::{BTreeMap, BTreeSet};

use super::chart::{Chart, Edge, Numbering};
use super::deed::{Deed, Fact};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Purpose {
    Other,
    /// These two hold the fact that says that it has been done.
    TakeKey(usize),
    Unlock(usize),
    Win,
}

/// An act between zones, or within one. Facts are given by number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link {
    pub from: usize,
    pub to: usize,
    pub purpose: Purpose,
    pub needs: Vec<usize>,
    pub grants: Vec<usize>,
}

pub(super) struct Zones {
    pub of_stance: Vec<usize>,
    pub facts: Numbering<Fact>,
    pub links: Vec<Link>,
    /// For each link, the edge nearest to the start that it stands for.
    pub examples: Vec<Edge>,
    /// For each zone, its links, and those that lead into it from another.
    pub outward: Vec<Vec<usize>>,
    pub inward: Vec<Vec<usize>>,
    /// Each key that only matters as a key, with the links that take it.
    pub plain_keys: BTreeMap<usize, Vec<usize>>,
}

impl Zones {
    pub fn of(chart: &Chart) -> Self {
        let mut facts = Numbering::default();
        chart.acts.iter().flat_map(|act| &act.needs).for_each(|&fact| _ = facts.number(fact));
        let awaited = facts.listed.len();
        let numbers = |listed: &[Fact]| listed.iter().filter_map(|fact| facts.find(fact)).collect();
        let terms: Vec<(Vec<usize>, Vec<usize>)> =
            chart.acts.iter().map(|act| (numbers(&act.needs), numbers(&act.grants))).collect();
        let is_free = |edge: &&Edge| terms[edge.act].0.is_empty() && terms[edge.act].1.is_empty();
        let of_stance = components(chart.stances.len(), chart.edges.iter().filter(is_free));

        let (mut links, mut examples, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
        for edge in &chart.edges {
            let (from, to) = (of_stance[edge.from], of_stance[edge.to]);
            let room = chart.stances[edge.from].room;
            let purpose = match chart.acts[edge.act].deed {
                Deed::TakeKey(spot) => Purpose::TakeKey(facts.number(Fact::KeyTaken(room, spot))),
                Deed::Unlock(side) => Purpose::Unlock(facts.number(Fact::Unlocked(room, side))),
                Deed::Win => Purpose::Win,
                _ if from == to && terms[edge.act].1.is_empty() => continue,
                _ => Purpose::Other,
            };
            let (needs, grants) = terms[edge.act].clone();
            let link = Link { from, to, purpose, needs, grants };
            if seen.insert(link.clone()) {
                links.push(link);
                examples.push(*edge);
            }
        }

        let count = of_stance.iter().max().map_or(0, |last| last + 1);
        let (mut outward, mut inward) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        let mut plain_keys = BTreeMap::<_, Vec<_>>::new();
        for (index, link) in links.iter().enumerate() {
            outward[link.from].push(index);
            match link.purpose {
                Purpose::TakeKey(key) if key >= awaited => {
                    plain_keys.entry(key).or_default().push(index);
                }
                _ if link.from != link.to => inward[link.to].push(index),
                _ => {}
            }
        }
        Self { of_stance, facts, links, examples, outward, inward, plain_keys }
    }
}

/// Numbers the strongly connected components of a graph, by Kosaraju's two passes.
fn components<'a>(nodes: usize, edges: impl Iterator<Item = &'a Edge>) -> Vec<usize> {
    let (mut ahead, mut behind) = (vec![Vec::new(); nodes], vec![Vec::new(); nodes]);
    for edge in edges.filter(|edge| edge.from != edge.to) {
        ahead[edge.from].push(edge.to);
        behind[edge.to].push(edge.from);
    }
    let (mut finished, mut seen) = (Vec::new(), vec![false; nodes]);
    let mut is_new = |node: usize| !std::mem::replace(&mut seen[node], true);
    for root in 0..nodes {
        let mut path = Vec::from_iter(is_new(root).then_some(root));
        while let Some(&node) = path.last() {
            match ahead[node].pop() {
                Some(next) => path.extend(is_new(next).then_some(next)),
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
                pending.extend(behind[node].drain(..).filter(|&next| component[next].is_none()));
            }
            count += 1;
        }
    }
    component.into_iter().flatten().collect()
}
