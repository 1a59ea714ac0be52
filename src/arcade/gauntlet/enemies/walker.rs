//! The walker, which goes a few steps in a random direction and then picks again.

use super::{Intent, Mind, Senses};
use crate::base::{Dice, Direction};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Walker {
    Choosing,
    Walking { heading: Direction, steps_left: u16 },
}

impl Mind for Walker {
    fn think(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent {
        if !senses.may_step {
            return Intent::default();
        }
        let (heading, steps) = match *self {
            Self::Choosing => (dice.direction(), dice.between(senses.table.walker.steps.get())),
            Self::Walking { heading, steps_left } => (heading, steps_left),
        };
        *self = match steps - 1 {
            0 => Self::Choosing,
            steps_left => Self::Walking { heading, steps_left },
        };
        Intent { step: Some(heading), ..Intent::default() }
    }

    fn rebuff(&mut self, _: Direction) {
        *self = Self::Choosing;
    }
}
