//! Every stance that the hero could get into if nothing were locked, and the acts between them.

use std::collections::BTreeMap;

use super::choices::{self, Floors};
use super::deed::{Act, Deed, Move};
use super::floor::Stance;
use crate::base::Spot;
use crate::content::Dungeon;
use crate::content::rooms::Doorway;

/// Each loose block in a room multiplies its stances by five.
const MOST_STANCES: usize = 100_000;

/// Its numbers are indexes into the chart's lists.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub from: usize,
    pub to: usize,
    pub act: usize,
}

pub(super) struct Chart {
    /// Nearest to the start first.
    pub stances: Vec<Stance>,
    pub acts: Vec<Act>,
    pub edges: Vec<Edge>,
    /// The edge by which each stance was first come to.
    discoveries: Vec<Option<Edge>>,
}

impl Chart {
    /// With too many stances, it gives the one that it stopped at.
    pub fn explore(
        dungeon: &Dungeon,
        floors: &Floors<'_>,
        starts: &[Stance],
    ) -> Result<Self, Stance> {
        let (mut stances, mut acts) = (Numbering::default(), Numbering::default());
        starts.iter().for_each(|&start| _ = stances.number(start));
        let (mut edges, mut discoveries) = (Vec::new(), vec![None; stances.listed.len()]);
        let mut from = 0;
        while let Some(&stance) = stances.listed.get(from) {
            if stances.listed.len() > MOST_STANCES {
                return Err(stance);
            }
            for (act, after) in choices::of(dungeon, floors, stance) {
                let edge = Edge { from, to: stances.number(after), act: acts.number(act) };
                discoveries.resize(stances.listed.len(), Some(edge));
                edges.push(edge);
            }
            from += 1;
        }
        Ok(Self { stances: stances.listed, acts: acts.listed, edges, discoveries })
    }

    /// An edge in words. A push comes with the earlier pushes of the same visit.
    pub fn moves(&self, edge: Edge) -> Vec<Move> {
        let is_push = |edge: &Edge| matches!(self.acts[edge.act].deed, Deed::Push(..));
        let earlier = |edge: &Edge| {
            self.discoveries[edge.from].filter(|prior| is_push(edge) && is_push(prior))
        };
        let mut moves: Vec<_> =
            std::iter::successors(Some(edge), earlier).map(|edge| self.move_of(edge)).collect();
        moves.reverse();
        moves
    }

    fn move_of(&self, edge: Edge) -> Move {
        let deed = self.acts[edge.act].deed;
        let spot: Spot = match deed {
            Deed::Leave(side) | Deed::Unlock(side) | Deed::Bomb(side) => Doorway(side).first_spot(),
            Deed::TakeStairs(spot)
            | Deed::Push(spot, _)
            | Deed::TakeKey(spot)
            | Deed::TakeBoomerang(spot) => spot,
            Deed::Fight | Deed::Win => Doorway::floor().centre().spot(),
        };
        Move { room: self.stances[edge.from].room, spot, deed }
    }
}

/// Gives each different value the next number.
pub(super) struct Numbering<T> {
    pub listed: Vec<T>,
    numbers: BTreeMap<T, usize>,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self { listed: Vec::new(), numbers: BTreeMap::new() }
    }
}

impl<T: Clone + Ord> Numbering<T> {
    pub fn number(&mut self, value: T) -> usize {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.listed.push(value.clone());
            self.listed.len() - 1
        })
    }

    pub fn find(&self, value: &T) -> Option<usize> {
        self.numbers.get(value).copied()
    }
}
