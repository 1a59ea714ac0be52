//! Hops one tile, then rests. The Gel.

use super::{Agent, Intent, Pose, Senses};
use crate::base::{Dice, Timer};
use crate::sim::Mobility;
use crate::sim::enemies::movement;

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(in crate::sim::enemies) enum Hopper {
    Resting(Timer),
    Hopping,
}

impl Agent for Hopper {
    fn new(rest: Timer) -> Self {
        Self::Resting(rest)
    }

    #[inline(always)]
    fn step(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent {
        if let Self::Resting(timer) = self {
            if timer.tick() {
                *self = Self::Hopping;
            }
            return senses.stay();
        }
        let body = movement::roam(senses, Mobility::Walk, senses.speed, dice);
        if body.has_arrived() {
            *self = Self::Resting(senses.random_rest(dice));
        }
        body.into()
    }

    fn pose(&self) -> Pose {
        if matches!(self, Self::Resting(_)) { Pose::Resting } else { Pose::Moving }
    }
}
