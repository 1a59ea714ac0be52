//! Hops one tile, then rests. The Gel.

use super::{Agent, Intent, Senses};
use crate::adventure::rules::Mobility;
use crate::adventure::rules::enemies::{Pose, movement};
use crate::base::{Rng, Timer};

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(in crate::adventure::rules::enemies) enum Hopper {
    Resting(Timer),
    Hopping,
}

impl Agent for Hopper {
    fn new(rest: Timer) -> Self {
        Self::Resting(rest)
    }

    #[inline(always)]
    fn step(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> Intent {
        if let Self::Resting(timer) = self {
            if timer.tick() {
                *self = Self::Hopping;
            }
            return senses.stay();
        }
        let body = movement::roam(senses, Mobility::Walk, senses.speed, rng);
        if body.has_arrived() {
            *self = Self::Resting(senses.random_rest(rng));
        }
        body.into()
    }

    fn pose(&self) -> Pose {
        if matches!(self, Self::Resting(_)) { Pose::Resting } else { Pose::Moving }
    }
}
