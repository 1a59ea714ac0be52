//! Hops one tile, then rests. The Gel.

use super::agent::{Intent, Mind, Pose, Senses};
use super::stride;
use crate::base::{Dice, Timer};
use crate::sim::Mobility;

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Hopper {
    Resting(Timer),
    Hopping,
}

impl Mind for Hopper {
    #[inline(always)]
    fn step(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent {
        if let Self::Resting(timer) = self {
            if timer.tick() {
                *self = Self::Hopping;
            }
            return senses.stay();
        }
        let body = stride::roam(senses, Mobility::Walk, senses.speed, dice);
        if body.has_arrived() {
            *self = Self::Resting(senses.rest(dice));
        }
        body.into()
    }

    fn pose(&self) -> Pose {
        match self {
            Self::Resting(_) => Pose::Resting,
            Self::Hopping => Pose::Moving,
        }
    }
}
