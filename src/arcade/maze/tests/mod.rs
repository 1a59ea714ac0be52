//! Scenarios: put the student or a ghost somewhere, play a few ticks, and see what happened.

mod ghosts;
mod play;

use std::sync::LazyLock;

use super::movement::GridMover;
use super::*;
use crate::base::{Input, Spot};
use crate::content::arcade::maze::tests::load;
use crate::content::{Choice, Pack, Problems};
use crate::sim::Rulebook;

static SHIPPED: LazyLock<Arc<MazeData>> = LazyLock::new(|| {
    let read = |problems: &mut _| MazeData::load(&Pack::built_in(), &Choice::default(), problems);
    Problems::gather(read).unwrap().0.into()
});

impl Maze {
    pub(crate) fn shipped(setup: &Setup) -> Self {
        Self::new(SHIPPED.clone(), setup)
    }

    /// Skips the countdown.
    pub(crate) fn begun(mut self) -> Self {
        self.wait(240);
        self
    }

    pub(crate) fn wait(&mut self, ticks: Ticks) -> Vec<Event> {
        self.hold(None, ticks)
    }

    pub(crate) fn hold(&mut self, walk: impl Into<Option<Direction>>, ticks: Ticks) -> Vec<Event> {
        let input = Input { walk: walk.into(), ..Input::default() };
        let play = |_| {
            self.step(input);
            self.events.clone()
        };
        (0..ticks).flat_map(play).collect()
    }

    pub(crate) fn put_student(&mut self, column: i32, row: i32) {
        self.student.glide =
            GridMover::at(Spot::new(column, row), Direction::Right, self.data.layout.size);
    }

    pub(crate) fn put_ghost(&mut self, habit: Habit, (column, row): (i32, i32), way: Direction) {
        let glide = GridMover::at(Spot::new(column, row), way, self.data.layout.size);
        self.ghosts[habit as usize].state = GhostState::Alive(glide);
    }

    /// Walks the student onto a power pellet, and stops there on the tick when it is eaten.
    pub(crate) fn take_power(&mut self) {
        self.put_student(1, 7);
        self.hold(Direction::Down, 4);
        self.student = Student::new(&self.data.layout);
        self.put_student(1, 8);
    }

    fn student_at(&self) -> (i32, i32) {
        let Spot { column, row } = self.student.glide.cell();
        (column, row)
    }
}

fn new_game() -> Maze {
    Maze::shipped(&Setup::default()).begun()
}

fn invincible(seed: u64) -> Maze {
    Maze::shipped(&Setup { seed, invincible: true, ..Setup::default() }).begun()
}

fn on_map(text: &str, seed: u64) -> Maze {
    let setup = Setup { seed, invincible: true, ..Setup::default() };
    Maze::new(load(text).unwrap().0.into(), &setup).begun()
}
