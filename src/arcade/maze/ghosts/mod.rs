//! The four ghosts, which leave the house, roam the maze, and fly home when they are eaten.

mod behaviour;
mod patrol;

pub(crate) use behaviour::Habit;
pub(super) use patrol::PatrolRoute;

use super::movement::{GridMover, centre_of};
use crate::base::{Dice, Direction, Length, Point, Spot};
use crate::content::arcade::maze::{Ground, Layout};

/// All living ghosts are in the same mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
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
    pub student: Spot,
    pub mood: Mood,
    pub speed: Length,
    pub dead_speed: Length,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ghost {
    pub habit: Habit,
    pub state: GhostState,
    home: Spot,
}

impl Ghost {
    pub(super) fn new(habit: Habit, layout: &Layout) -> Self {
        let home = layout.homes[habit as usize];
        let heading = layout.way_out(home).unwrap_or(Direction::Up);
        Self { habit, state: GhostState::Alive(GridMover::at(home, heading, layout.size)), home }
    }

    pub fn centre(&self) -> Point {
        match self.state {
            GhostState::Alive(glide) => glide.centre(),
            GhostState::Dead(at) => at,
        }
    }

    pub fn facing(&self) -> Direction {
        match self.state {
            GhostState::Alive(glide) => glide.heading,
            GhostState::Dead(at) => {
                (centre_of(self.home) - at).direction().unwrap_or(Direction::Up)
            }
        }
    }

    pub fn is_dead(&self) -> bool {
        matches!(self.state, GhostState::Dead(_))
    }

    pub(super) fn step(&mut self, senses: &Senses<'_>, dice: &mut Dice) {
        let habit = if senses.mood == Mood::Normal { self.habit } else { Habit::Shy };
        match &mut self.state {
            GhostState::Alive(glide) => {
                glide.advance(senses.speed, |cell, heading| {
                    let way_out = senses.layout.way_out(cell);
                    way_out.or_else(|| habit.choose(cell, heading, senses, dice))
                });
            }
            GhostState::Dead(at) => {
                *at = at.toward(centre_of(self.home), senses.dead_speed);
                if *at == centre_of(self.home) {
                    *self = Self::new(self.habit, senses.layout);
                }
            }
        }
    }
}

/// The directions that a ghost can take from a cell. It may reverse only at a dead end.
fn open_directions(
    layout: &Layout,
    cell: Spot,
    heading: Direction,
) -> impl Iterator<Item = Direction> + Clone {
    let is_open = move |way| layout.ground.get(cell.next(way)) == Some(&Ground::Corridor);
    let back = heading.opposite();
    let is_dead_end = !Direction::ALL.into_iter().any(|way| way != back && is_open(way));
    Direction::ALL.into_iter().filter(move |&way| is_open(way) && (way != back || is_dead_end))
}
