//! Stands still. Once struck, he has the room's fires shoot at the hero. The Old Man.

use super::agent::{Deed, Intent, Mind, Pose, Senses};
use crate::base::{Dice, Timer};

const FLINCH_TICKS: u16 = 24;

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Hermit {
    Calm,
    Flinching(Timer),
    Angry(Timer),
}

impl Hermit {
    pub fn provoke(&mut self) {
        *self = Self::Flinching(Timer::new(FLINCH_TICKS));
    }
}

impl Mind for Hermit {
    fn step(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent {
        let (Self::Flinching(timer) | Self::Angry(timer)) = self else { return senses.stay() };
        if !timer.tick() {
            return senses.stay();
        }
        *self = Self::Angry(senses.rest(dice));
        senses.stay().and(Deed::Conjure)
    }

    fn pose(&self) -> Pose {
        if matches!(self, Self::Flinching(_)) { Pose::Flinching } else { Pose::Moving }
    }
}
