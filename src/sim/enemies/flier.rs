//! Flies in eight directions over blocks and water: speeds up, slows, and rests. The Keese.

use super::agent::{Intent, Mind, Pose, Senses};
use super::stride;
use crate::base::{Dice, Timer};
use crate::sim::Mobility;

const FULL_SPEED: u16 = 100;
const ACCELERATION: u16 = 2;
const CRUISE_TICKS: [u16; 2] = [100, 300];

/// A number here is a percentage of its full speed.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Flier {
    Rising(u16),
    Cruising(Timer),
    Slowing(u16),
    Resting(Timer),
}

impl Mind for Flier {
    #[inline(always)]
    fn step(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent {
        let throttle = match self {
            Self::Rising(FULL_SPEED..) => {
                *self = Self::Cruising(Timer::new(dice.between(CRUISE_TICKS)));
                FULL_SPEED
            }
            Self::Rising(throttle) => {
                *throttle += ACCELERATION;
                *throttle
            }
            Self::Cruising(timer) => {
                if timer.tick() {
                    *self = Self::Slowing(FULL_SPEED);
                }
                FULL_SPEED
            }
            Self::Slowing(0) => {
                *self = Self::Resting(senses.rest(dice));
                0
            }
            Self::Slowing(throttle) => {
                *throttle = throttle.saturating_sub(ACCELERATION);
                *throttle
            }
            Self::Resting(timer) => {
                if timer.tick() {
                    *self = Self::Rising(0);
                }
                return senses.stay();
            }
        };
        stride::roam(senses, Mobility::Fly, senses.speed.percent(throttle), dice).into()
    }

    fn pose(&self) -> Pose {
        if matches!(self, Self::Resting(_)) { Pose::Resting } else { Pose::Moving }
    }
}
