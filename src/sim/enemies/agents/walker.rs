//! Walks the grid, and chases the hero when in range. The Stalfos.

use super::{Agent, Intent, Senses};
use crate::base::{Dice, Timer};
use crate::sim::Mobility;
use crate::sim::enemies::movement;

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(in crate::sim::enemies) enum Walker {
    Wandering,
    Pursuing,
}

impl Agent for Walker {
    fn new(_: Timer) -> Self {
        Self::Wandering
    }

    #[inline(always)]
    fn step(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent {
        *self = if senses.chase_field.is_some() { Self::Pursuing } else { Self::Wandering };
        movement::roam(senses, Mobility::Walk, senses.speed, dice).into()
    }
}
