//! Coasting: most of an enemy's ticks only wait or go on toward the same cell, so they are played
//! without its agent. The result is exactly what the agent's `step` would have given.

use super::{Body, movement};
use crate::base::{Length, Timer};

/// A stretch of ticks in which an agent has nothing to decide.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Coast {
    /// How far the body moves along each axis in a tick.
    step: Length,
    ticks: u16,
    played: u16,
}

impl Coast {
    pub const NONE: Self = Self { step: Length::ZERO, ticks: 0, played: 0 };
    pub const STANDING: Self = Self { ticks: u16::MAX, ..Self::NONE };

    /// Lasts until the body arrives at its goal. There is none if it would turn on the way.
    #[inline(always)]
    pub fn to_goal(body: Body, speed: Length) -> Self {
        let offset = body.goal.corner() - body.position;
        let (x, y) = (offset.x.abs(), offset.y.abs());
        let step = movement::axis_speed(offset, speed);
        let is_straight = x == y || x.min(y) == Length::ZERO;
        if !is_straight || step <= Length::ZERO || offset.direction() != Some(body.facing) {
            return Self::NONE;
        }
        let ticks = x.max(y).subpixels().unsigned_abs().div_ceil(step.subpixels().unsigned_abs());
        Self { step, ticks: ticks.try_into().unwrap_or(0), played: 0 }
    }

    /// Leaves the tick that ends the timer to the agent.
    pub fn ending_before(self, timer: Timer) -> Self {
        Self { ticks: self.ticks.min(timer.left().saturating_sub(1)), ..self }
    }

    pub fn without_last_tick(self) -> Self {
        Self { ticks: self.ticks.saturating_sub(1), ..self }
    }

    pub fn is_running(self) -> bool {
        self.played < self.ticks
    }

    pub fn ticks_played(self) -> u16 {
        self.played
    }

    #[inline(always)]
    pub fn tick(&mut self, body: &mut Body) {
        self.played += 1;
        body.position = movement::toward_goal(*body, self.step);
    }
}
