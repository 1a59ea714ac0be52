//! Flies in eight directions over blocks and water: speeds up, slows, and rests. The Keese.

use super::{Agent, DEFAULT_TRAITS, Intent, Senses, Traits};
use crate::adventure::rules::Mobility;
use crate::adventure::rules::enemies::{Body, Coast, Pose, movement};
use crate::base::{Length, Rng, Timer};

const FULL_SPEED: u16 = 100;
const ACCELERATION: u16 = 2;
const CRUISE_TICKS: [u16; 2] = [100, 300];

/// A number here is a percentage of its full speed.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(in crate::adventure::rules::enemies) enum Flier {
    Rising(u16),
    Cruising(Timer),
    Slowing(u16),
    Resting(Timer),
}

impl Agent for Flier {
    const TRAITS: Traits = Traits { mobility: Mobility::Fly, ..DEFAULT_TRAITS };

    fn new(_: Timer) -> Self {
        Self::Rising(0)
    }

    #[inline(always)]
    fn step(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> Intent {
        let percent = match self {
            Self::Rising(FULL_SPEED..) => {
                *self = Self::Cruising(Timer::new(rng.between(CRUISE_TICKS)));
                FULL_SPEED
            }
            Self::Rising(percent) => {
                *percent += ACCELERATION;
                *percent
            }
            Self::Cruising(timer) => {
                if timer.tick() {
                    *self = Self::Slowing(FULL_SPEED);
                }
                FULL_SPEED
            }
            Self::Slowing(0) => {
                *self = Self::Resting(senses.random_rest(rng));
                0
            }
            Self::Slowing(percent) => {
                *percent = percent.saturating_sub(ACCELERATION);
                *percent
            }
            Self::Resting(timer) => {
                if timer.tick() {
                    *self = Self::Rising(0);
                }
                return senses.stay();
            }
        };
        movement::roam(senses, Mobility::Fly, senses.speed.percent(percent), rng).into()
    }

    fn coast(&self, body: Body, speed: Length) -> Coast {
        match *self {
            Self::Resting(timer) => Coast::STANDING.ending_before(timer),
            Self::Cruising(timer) => Coast::to_goal(body, speed).ending_before(timer),
            Self::Rising(_) | Self::Slowing(_) => Coast::NONE,
        }
    }

    fn skip_ticks(&mut self, ticks: u16) {
        if let Self::Resting(timer) | Self::Cruising(timer) = self {
            timer.skip(ticks);
        }
    }

    fn pose(&self) -> Pose {
        if matches!(self, Self::Resting(_)) { Pose::Resting } else { Pose::Moving }
    }
}
