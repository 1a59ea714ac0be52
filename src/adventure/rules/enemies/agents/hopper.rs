//! Hops one tile, then rests. The Gel.

use super::{Agent, Intent, Senses};
use crate::adventure::rules::Mobility;
use crate::adventure::rules::enemies::{Body, Coast, Pose, movement};
use crate::base::{Length, Rng, Timer};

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

    fn coast(&self, body: Body, speed: Length) -> Coast {
        match *self {
            Self::Resting(timer) => Coast::STANDING.ending_before(timer),
            Self::Hopping => Coast::to_goal(body, speed).without_last_tick(),
        }
    }

    fn skip_ticks(&mut self, ticks: u16) {
        if let Self::Resting(timer) = self {
            timer.skip(ticks);
        }
    }

    fn pose(&self) -> Pose {
        if matches!(self, Self::Resting(_)) { Pose::Resting } else { Pose::Moving }
    }
}
