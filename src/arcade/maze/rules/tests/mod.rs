//! Scenarios: put the student or a ghost somewhere, play a few ticks, and see what happened.

mod ghosts;
mod play;

use std::sync::LazyLock;

use super::movement::GridMover;
use super::*;
use crate::arcade::maze::data::tests::load;
use crate::base::{CellPos, Input, Simulation};
use crate::content::{FileOverrides, Pack, Problems};

static SHIPPED: LazyLock<Arc<MazeData>> = LazyLock::new(|| {
    let read =
        |problems: &mut _| MazeData::load(&Pack::built_in(), &FileOverrides::default(), problems);
    Problems::collect_from(read).unwrap().0.into()
});

impl Maze {
    pub(crate) fn built_in(setup: &Setup) -> Self {
        Self::new(SHIPPED.clone(), setup)
    }

    /// Skips the countdown.
    pub(crate) fn after_countdown(mut self) -> Self {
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
        self.student.mover =
            GridMover::at(CellPos::new(column, row), Direction::Right, self.data.layout.size);
    }

    pub(crate) fn put_ghost(
        &mut self,
        behaviour: Behaviour,
        (column, row): (i32, i32),
        way: Direction,
    ) {
        let mover = GridMover::at(CellPos::new(column, row), way, self.data.layout.size);
        self.ghosts[behaviour as usize].state = GhostState::Alive(mover);
    }

    /// Walks the student onto a power pellet, and stops there on the tick when it is eaten.
    pub(crate) fn eat_power_pellet(&mut self) {
        self.put_student(1, 7);
        self.hold(Direction::Down, 4);
        self.student = Student::new(&self.data.layout);
        self.put_student(1, 8);
    }

    fn student_at(&self) -> (i32, i32) {
        let CellPos { column, row } = self.student.mover.cell();
        (column, row)
    }
}

fn new_game() -> Maze {
    Maze::built_in(&Setup::default()).after_countdown()
}

fn invincible(seed: u64) -> Maze {
    Maze::built_in(&Setup { seed, invincible: true, ..Setup::default() }).after_countdown()
}

fn on_map(text: &str, seed: u64) -> Maze {
    let setup = Setup { seed, invincible: true, ..Setup::default() };
    Maze::new(load(text).unwrap().0.into(), &setup).after_countdown()
}
