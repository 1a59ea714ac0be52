//! The hero: standing, walking or caught.

use super::glide::Glide;
use crate::base::{Direction, Timer};
use crate::content::arcade::maze::{Layout, StudentRules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StudentState {
    Standing,
    Walking,
    /// Until he is back in the corner.
    Caught(Timer),
}

#[derive(Clone, Debug)]
pub(crate) struct Student {
    pub glide: Glide,
    pub state: StudentState,
    /// Runs while he has just come back, and cannot be caught.
    pub safety: Timer,
    /// The last key pressed.
    pub(super) wish: Option<Direction>,
}

impl Student {
    pub(super) fn new(layout: &Layout) -> Self {
        Self {
            glide: Glide::at(layout.start, Direction::Right, layout.size),
            state: StudentState::Standing,
            safety: Timer::default(),
            wish: None,
        }
    }

    pub fn is_caught(&self) -> bool {
        matches!(self.state, StudentState::Caught(_))
    }

    pub(super) fn step(&mut self, layout: &Layout, rules: &StudentRules) {
        self.safety.tick();
        if let StudentState::Caught(timer) = &mut self.state {
            if timer.tick() {
                *self = Self { safety: Timer::new(rules.safe_ticks), ..Self::new(layout) };
            }
            return;
        }
        let (wish, was_walking) = (self.wish, self.state == StudentState::Walking);
        let moved = self.glide.advance(rules.speed, |cell, heading| {
            let is_open =
                |&way: &_| layout.ground[layout.size.beyond(cell, way)].takes_the_student();
            wish.into_iter().chain(was_walking.then_some(heading)).find(is_open)
        });
        self.state = if moved { StudentState::Walking } else { StudentState::Standing };
    }
}
