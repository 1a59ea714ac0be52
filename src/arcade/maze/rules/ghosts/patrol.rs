//! The fourth ghost's route: a clockwise loop along the outer wall, and the paths that lead to it.

use std::collections::VecDeque;

use super::open_directions;
use crate::arcade::maze::data::{Ground, Layout};
use crate::base::{CellPos, Direction, Grid};

/// The next direction for each cell and each heading that a ghost can enter it with.
#[derive(Debug)]
pub(in crate::arcade::maze::rules) struct PatrolRoute(Grid<[Option<Direction>; 4]>);

impl PatrolRoute {
    pub fn of(layout: &Layout) -> Self {
        let mut route = Self(layout.ground.map(|_, _| [None; 4]));
        let steps = route.trace_loop(&without_dead_ends(layout));
        route.add_paths_to(steps, layout);
        route
    }

    /// Returns `None` in a part of the maze from which the loop cannot be reached.
    pub fn next_step(&self, cell: CellPos, heading: Direction) -> Option<Direction> {
        self.0[cell][heading as usize]
    }

    /// Follows the wall on its left from the top-left corridor, until the loop closes.
    fn trace_loop(&mut self, is_open: &Grid<bool>) -> VecDeque<(CellPos, Direction)> {
        let mut steps = VecDeque::new();
        // Nothing is open above or left of the first open cell, so the loop enters it going up.
        let mut at =
            is_open.cell_positions().find(|&pos| is_open[pos]).map(|pos| (pos, Direction::Up));
        while let Some((cell, heading)) =
            at.filter(|&(cell, way)| self.next_step(cell, way).is_none())
        {
            let right = heading.clockwise();
            let way =
                [right.opposite(), heading, right].into_iter().find(|&way| is_open[cell.next(way)]);
            self.0[cell][heading as usize] = way;
            steps.push_back((cell, heading));
            at = way.map(|way| (cell.next(way), way));
        }
        steps
    }

    /// Searches backward from the loop, to find the shortest paths to it that never reverse.
    fn add_paths_to(&mut self, mut queue: VecDeque<(CellPos, Direction)>, layout: &Layout) {
        while let Some((cell, way)) = queue.pop_front() {
            let before = cell.next(way.opposite());
            for heading in Direction::ALL {
                if layout.ground[before] == Ground::Corridor
                    && self.next_step(before, heading).is_none()
                    && open_directions(layout, before, heading).any(|exit| exit == way)
                {
                    self.0[before][heading as usize] = Some(way);
                    queue.push_back((before, heading));
                }
            }
        }
    }
}

/// The corridors that are not dead ends. None of them is at the maze's edge.
fn without_dead_ends(layout: &Layout) -> Grid<bool> {
    let mut is_open = layout.ground.map(|_, &ground| ground == Ground::Corridor);
    let mut to_check: Vec<_> = is_open.cell_positions().collect();
    while let Some(pos) = to_check.pop() {
        if is_open[pos] && pos.neighbours().iter().filter(|&&next| is_open[next]).count() < 2 {
            is_open[pos] = false;
            to_check.extend(pos.neighbours());
        }
    }
    is_open
}
