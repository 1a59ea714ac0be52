//! The player's character, a student.

use super::movement::GridMover;
use crate::arcade::maze::data::{Layout, StudentStats};
use crate::base::{Direction, Timer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StudentState {
    Standing,
    Walking,
    /// The student respawns in the corner when the timer ends.
    Caught(Timer),
}

#[derive(Clone, Debug)]
pub(crate) struct Student {
    pub mover: GridMover,
    pub state: StudentState,
    /// Runs after a respawn. Ghosts cannot catch the student while it runs.
    pub safe: Timer,
    /// The last direction that the player pressed.
    pub(super) last_pressed: Option<Direction>,
}

impl Student {
    pub(super) fn new(layout: &Layout) -> Self {
        Self {
            mover: GridMover::at(layout.start, Direction::Right, layout.size),
            state: StudentState::Standing,
            safe: Timer::default(),
            last_pressed: None,
        }
    }

    pub fn is_caught(&self) -> bool {
        matches!(self.state, StudentState::Caught(_))
    }

    pub(super) fn step(&mut self, layout: &Layout, rules: &StudentStats) {
        self.safe.tick();
        if let StudentState::Caught(timer) = &mut self.state {
            if timer.tick() {
                *self = Self { safe: Timer::new(rules.safe_ticks), ..Self::new(layout) };
            }
            return;
        }
        let was_walking = self.state == StudentState::Walking;
        let moved = self.mover.advance(rules.speed, |cell, heading| {
            let is_open =
                |&way: &_| layout.ground[layout.size.next_cell(cell, way)].is_open_to_student();
            self.last_pressed.into_iter().chain(was_walking.then_some(heading)).find(is_open)
        });
        self.state = if moved { StudentState::Walking } else { StudentState::Standing };
    }
}
