//! Walks, throws a boomerang, and waits for it to come back. The Goriya.

use super::agent::{Body, Deed, Intent, Mind, Pose, Senses};
use super::stride;
use crate::base::{Dice, Length, Timer, px};
use crate::sim::Mobility;

const SIGHT: Length = px(104);
const AIM_SLACK: Length = px(12);
/// One chance in this many, at each cell, of a throw at nothing.
const WILD_THROW: u32 = 4;

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Thrower {
    /// It will not throw until the timer is up.
    Walking(Timer),
    WindingUp(Timer),
    Waiting,
    Catching,
}

impl Thrower {
    pub fn catch(&mut self) {
        *self = Self::Catching;
    }
}

impl Mind for Thrower {
    #[inline(always)]
    fn step(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent {
        match self {
            Self::Walking(timer) => {
                let body = senses.body;
                if timer.tick() && body.has_arrived() && senses.hero.is_within(SIGHT, body.centre())
                {
                    let wild = || dice.one_in(WILD_THROW).then_some(body.facing);
                    if let Some(facing) = senses.lined_up(AIM_SLACK).or_else(wild) {
                        *self = Self::WindingUp(Timer::new(senses.kind.wind_up));
                        return Body { facing, ..body }.into();
                    }
                }
                return stride::roam(senses, Mobility::Walk, senses.speed, dice).into();
            }
            Self::WindingUp(timer) => {
                if timer.tick() {
                    *self = Self::Waiting;
                    return senses.stay().and(Deed::Throw);
                }
            }
            Self::Waiting => {}
            Self::Catching => *self = Self::Walking(senses.rest(dice)),
        }
        senses.stay()
    }

    fn pose(&self) -> Pose {
        match self {
            Self::Walking(_) => Pose::Moving,
            Self::WindingUp(_) => Pose::WindingUp,
            Self::Waiting | Self::Catching => Pose::Resting,
        }
    }
}
