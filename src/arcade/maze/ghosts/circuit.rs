//! The fourth ghost's round: clockwise along the outer wall, and the way to it from anywhere.

use std::collections::VecDeque;

use super::ways_on;
use crate::base::{Direction, Grid, Spot};
use crate::content::arcade::maze::{Ground, Layout};

/// For each cell, and each heading that it may be come to with, the way on.
#[derive(Debug)]
pub(in crate::arcade::maze) struct Circuit(Grid<[Option<Direction>; 4]>);

impl Circuit {
    pub fn of(layout: &Layout) -> Self {
        let mut circuit = Self(layout.ground.map(|_, _| [None; 4]));
        let round = circuit.trace_round(&without_dead_ends(layout));
        circuit.lead_to(round, layout);
        circuit
    }

    /// None in a part of the maze from which the round cannot be reached.
    pub fn way(&self, cell: Spot, heading: Direction) -> Option<Direction> {
        self.0[cell][heading as usize]
    }

    /// Walks from the top-left corridor with the left hand on the wall, until it has come round.
    fn trace_round(&mut self, is_lane: &Grid<bool>) -> VecDeque<(Spot, Direction)> {
        let mut round = VecDeque::new();
        // The first lane has none above it or to its left, so the round comes up into it.
        let mut at = is_lane.spots().find(|&spot| is_lane[spot]).map(|spot| (spot, Direction::Up));
        while let Some((cell, heading)) = at.filter(|&(cell, way)| self.way(cell, way).is_none()) {
            let right = heading.clockwise();
            let way =
                [right.opposite(), heading, right].into_iter().find(|&way| is_lane[cell.next(way)]);
            self.0[cell][heading as usize] = way;
            round.push_back((cell, heading));
            at = way.map(|way| (cell.next(way), way));
        }
        round
    }

    /// Works backward from the round, so that every way to it is the shortest that never reverses.
    fn lead_to(&mut self, mut front: VecDeque<(Spot, Direction)>, layout: &Layout) {
        while let Some((cell, way)) = front.pop_front() {
            let before = cell.next(way.opposite());
            for heading in Direction::ALL {
                if layout.ground[before] == Ground::Corridor
                    && self.way(before, heading).is_none()
                    && ways_on(layout, before, heading).any(|open| open == way)
                {
                    self.0[before][heading as usize] = Some(way);
                    front.push_back((before, heading));
                }
            }
        }
    }
}

/// The corridors that can be walked without ever turning back. None is at the maze's edge.
fn without_dead_ends(layout: &Layout) -> Grid<bool> {
    let mut is_lane = layout.ground.map(|_, &ground| ground == Ground::Corridor);
    let mut doubtful: Vec<_> = is_lane.spots().collect();
    while let Some(spot) = doubtful.pop() {
        if is_lane[spot] && spot.neighbours().iter().filter(|&&next| is_lane[next]).count() < 2 {
            is_lane[spot] = false;
            doubtful.extend(spot.neighbours());
        }
    }
    is_lane
}
