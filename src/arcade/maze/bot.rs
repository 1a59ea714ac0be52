//! Maze's bot. It walks to the nearest pellet that it can reach before any ghost can.

use super::data::{Distances, Ground, MazeSize};
use super::rules::{GhostMode, GhostState, Maze, StudentState};
use crate::base::{CellPos, Direction, Input, Rng};

/// The bot enters a cell only if every ghost needs more than this many extra steps to get there.
const SAFETY_MARGIN: u16 = 2;
/// Scared ghosts count as dangerous once they have no more than this long left.
const FRIGHT_ENDING_TICKS: u16 = 60;
/// The bot chases a scared ghost that is at most this many steps away.
const CHASE_DISTANCE: u16 = 8;

#[derive(Debug, Default)]
pub(crate) struct MazeBot {
    /// The cell that the bot last decided for, and the direction that it chose there.
    plan: Option<(CellPos, Option<Direction>)>,
}

impl MazeBot {
    pub fn input(&mut self, maze: &Maze, _: &mut Rng) -> Input {
        let turning = maze.student.mover.next_turn_cell();
        let is_walking = maze.student.state == StudentState::Walking;
        let walk = match self.plan {
            _ if maze.countdown().is_some() || maze.student.is_caught() => None,
            Some((at, direction)) if at == turning && is_walking => direction,
            _ => self.plan.insert((turning, choose_direction(maze, turning))).1,
        };
        Input { walk, ..Input::default() }
    }
}

fn choose_direction(maze: &Maze, from: CellPos) -> Option<Direction> {
    let (ground, size) = (&maze.data.layout.ground, maze.data.layout.size);
    let ghosts = maze.ghosts.iter().filter_map(|ghost| match ghost.state {
        GhostState::Alive(mover) => Some(mover.next_turn_cell()),
        GhostState::Dead(_) => None,
    });
    let are_dangerous = maze.scared.left() <= FRIGHT_ENDING_TICKS;
    let threats = if are_dangerous { ghosts.clone().collect() } else { Vec::new() };
    let admits_ghost = |pos, _| ground[pos] == Ground::Corridor || ground[pos].is_in_house();
    let danger = size.distances(threats, admits_ghost);
    let ghost_steps = |pos: CellPos| danger[pos].unwrap_or(u16::MAX);
    let safe = size.distances([from], |pos, steps| {
        ground[pos].is_open_to_student() && steps + SAFETY_MARGIN < ghost_steps(pos)
    });
    let reachable = || ground.cell_positions().filter(|&pos| pos != from && safe[pos].is_some());
    let can_chase = |&pos: &CellPos| {
        maze.ghost_mode() == GhostMode::Scared
            && pos != from
            && safe[pos].is_some_and(|steps| steps <= CHASE_DISTANCE)
    };
    let target = ghosts.filter(can_chase).min_by_key(|&pos| safe[pos]);
    let pellet = || reachable().filter(|&at| maze.pieces[at].is_food()).min_by_key(|&at| safe[at]);
    let safest = || reachable().max_by_key(|&pos| ghost_steps(pos));
    match target.or_else(pellet).or_else(safest) {
        Some(goal) => first_step(size, &safe, goal),
        None => Direction::ALL
            .into_iter()
            .filter(|&direction| ground[size.next_cell(from, direction)].is_open_to_student())
            .max_by_key(|&direction| ghost_steps(size.next_cell(from, direction))),
    }
}

fn first_step(size: MazeSize, distances: &Distances, goal: CellPos) -> Option<Direction> {
    let (mut pos, mut step) = (goal, None);
    while let Some(back) = size.direction_to_nearer(distances, pos) {
        pos = size.next_cell(pos, back);
        step = Some(back.opposite());
    }
    step
}
