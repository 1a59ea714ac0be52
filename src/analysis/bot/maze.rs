//! Maze's bot: goes for the nearest pellet that it can reach before a ghost could.

use crate::arcade::maze::{GhostState, Maze, Mood, StudentState};
use crate::base::{Dice, Direction, Input, Spot};
use crate::content::arcade::maze::{Distances, Ground, MazeSize};

/// How many cells of head start over a ghost it wants.
const MARGIN: u16 = 2;
/// With no more of their fright left than this, the ghosts are treated as dangerous.
const WARY_TICKS: u16 = 60;
/// A scared ghost is chased from this many cells away.
const CHASE: u16 = 8;

#[derive(Debug, Default)]
pub(super) struct MazeBot {
    /// The turning that it last thought about, and the key for it.
    plan: Option<(Spot, Option<Direction>)>,
}

impl MazeBot {
    pub fn input(&mut self, maze: &Maze, _: &mut Dice) -> Input {
        let turning = maze.student.glide.next_turning();
        let is_walking = maze.student.state == StudentState::Walking;
        let walk = match self.plan {
            _ if maze.count().is_some() || maze.student.is_caught() => None,
            Some((at, key)) if at == turning && is_walking => key,
            _ => self.plan.insert((turning, choose(maze, turning))).1,
        };
        Input { walk, ..Input::default() }
    }
}

fn choose(maze: &Maze, from: Spot) -> Option<Direction> {
    let (ground, size) = (&maze.data.layout.ground, maze.data.layout.size);
    let ghosts = maze.ghosts.iter().filter_map(|ghost| match ghost.state {
        GhostState::Alive(glide) => Some(glide.next_turning()),
        GhostState::Dead(_) => None,
    });
    let threats = ghosts.clone().filter(|_| maze.fright.left() <= WARY_TICKS);
    let danger = size.distances(threats, |spot, _| {
        ground[spot] == Ground::Corridor || ground[spot].is_indoors()
    });
    let room = |spot: Spot| danger[spot].unwrap_or(u16::MAX);
    let safe = size.distances([from], |spot, steps| {
        ground[spot].takes_the_student() && steps + MARGIN < room(spot)
    });
    let reachable = || ground.spots().filter(|&spot| spot != from && safe[spot].is_some());
    let is_prey = |&spot: &Spot| {
        maze.mood() == Mood::Scared && spot != from && safe[spot].is_some_and(|far| far <= CHASE)
    };
    let prey = ghosts.filter(is_prey).min_by_key(|&spot| safe[spot]);
    let pellet = || reachable().filter(|&at| maze.pieces[at].is_food()).min_by_key(|&at| safe[at]);
    let refuge = || reachable().max_by_key(|&spot| room(spot));
    match prey.or_else(pellet).or_else(refuge) {
        Some(goal) => first_step(size, &safe, goal),
        None => Direction::ALL
            .into_iter()
            .filter(|&way| ground[size.beyond(from, way)].takes_the_student())
            .max_by_key(|&way| room(size.beyond(from, way))),
    }
}

fn first_step(size: MazeSize, distances: &Distances, goal: Spot) -> Option<Direction> {
    let (mut spot, mut step) = (goal, None);
    while let Some(back) = size.downhill(distances, spot) {
        (spot, step) = (size.beyond(spot, back), Some(back.opposite()));
    }
    step
}
