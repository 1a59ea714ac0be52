//! The walker, which goes a few steps in a random direction and then picks again.

use super::{Behaviour, EnemyAction, Senses};
use crate::base::{Direction, Rng};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Walker {
    Choosing,
    Walking { heading: Direction, steps_left: u16 },
}

impl Behaviour for Walker {
    fn think(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> EnemyAction {
        if !senses.can_step {
            return EnemyAction::default();
        }
        let (heading, steps) = match *self {
            Self::Choosing => (rng.direction(), rng.between(senses.table.walker.steps.get())),
            Self::Walking { heading, steps_left } => (heading, steps_left),
        };
        *self = match steps - 1 {
            0 => Self::Choosing,
            steps_left => Self::Walking { heading, steps_left },
        };
        EnemyAction { step: Some(heading), ..EnemyAction::default() }
    }

    fn on_blocked(&mut self, _: Direction) {
        *self = Self::Choosing;
    }
}
