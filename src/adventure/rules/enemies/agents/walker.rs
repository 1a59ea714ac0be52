//! Walks the grid, and chases the hero when in range. The Stalfos.

use super::{Agent, Intent, Senses};
use crate::adventure::rules::Mobility;
use crate::adventure::rules::enemies::{Body, Coast, movement};
use crate::base::{Length, Rng, Timer};

/// How it chose its latest cell.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(in crate::adventure::rules::enemies) enum Walker {
    Wandering,
    Pursuing,
}

impl Agent for Walker {
    fn new(_: Timer) -> Self {
        Self::Wandering
    }

    #[inline(always)]
    fn step(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> Intent {
        *self = if senses.chase_field.is_some() { Self::Pursuing } else { Self::Wandering };
        movement::roam(senses, Mobility::Walk, senses.speed, rng).into()
    }

    fn coast(&self, body: Body, speed: Length) -> Coast {
        Coast::to_goal(body, speed)
    }
}
