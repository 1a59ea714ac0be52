//! The four ghosts, which leave the house, roam the maze, and fly home when they are eaten.

mod behaviour;
mod patrol;

use super::centre_of;
use super::movement::GridMover;
use crate::arcade::maze::data::{Ground, Layout};
use crate::base::{CellPos, Direction, Length, Point, Rng};
pub(crate) use behaviour::Behaviour;
pub(super) use patrol::PatrolRoute;

/// All living ghosts are in the same mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GhostMode {
    Normal,
    Scared,
    Recovering,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GhostState {
    Alive(GridMover),
    /// The ghost is flying home.
    Dead(Point),
}

pub(super) struct Senses<'a> {
    pub layout: &'a Layout,
    pub patrol_route: &'a PatrolRoute,
    pub student: CellPos,
    pub ghost_mode: GhostMode,
    pub speed: Length,
    pub dead_speed: Length,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ghost {
    pub behaviour: Behaviour,
    pub state: GhostState,
    home: CellPos,
}

impl Ghost {
    pub(super) fn new(behaviour: Behaviour, layout: &Layout) -> Self {
        let home = layout.homes[behaviour as usize];
        let heading = layout.exit_direction(home).unwrap_or(Direction::Up);
        Self {
            behaviour,
            state: GhostState::Alive(GridMover::at(home, heading, layout.size)),
            home,
        }
    }

    pub fn centre(&self) -> Point {
        match self.state {
            GhostState::Alive(mover) => mover.centre(),
            GhostState::Dead(at) => at,
        }
    }

    pub fn facing(&self) -> Direction {
        match self.state {
            GhostState::Alive(mover) => mover.heading,
            GhostState::Dead(at) => {
                (centre_of(self.home) - at).direction().unwrap_or(Direction::Up)
            }
        }
    }

    pub fn is_dead(&self) -> bool {
        matches!(self.state, GhostState::Dead(_))
    }

    pub(super) fn step(&mut self, senses: &Senses<'_>, rng: &mut Rng) {
        let behaviour =
            if senses.ghost_mode == GhostMode::Normal { self.behaviour } else { Behaviour::Flee };
        match &mut self.state {
            GhostState::Alive(mover) => {
                mover.advance(senses.speed, |cell, heading| {
                    let exit_direction = senses.layout.exit_direction(cell);
                    exit_direction.or_else(|| behaviour.choose(cell, heading, senses, rng))
                });
            }
            GhostState::Dead(at) => {
                *at = at.toward(centre_of(self.home), senses.dead_speed);
                if *at == centre_of(self.home) {
                    *self = Self::new(self.behaviour, senses.layout);
                }
            }
        }
    }
}

/// The directions that a ghost can take from a cell. It may reverse only at a dead end.
fn open_directions(
    layout: &Layout,
    cell: CellPos,
    heading: Direction,
) -> impl Iterator<Item = Direction> + Clone {
    let is_open = move |way| layout.ground.get(cell.next(way)) == Some(&Ground::Corridor);
    let back = heading.opposite();
    let is_dead_end = !Direction::ALL.into_iter().any(|way| way != back && is_open(way));
    Direction::ALL.into_iter().filter(move |&way| is_open(way) && (way != back || is_dead_end))
}
