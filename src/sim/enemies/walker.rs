//! Walks the grid, and turns toward the hero when he is in range. The Stalfos.

use super::agent::{Intent, Mind, Senses};
use super::stride;
use crate::base::Dice;
use crate::sim::Mobility;

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Walker {
    Wandering,
    Pursuing,
}

impl Mind for Walker {
    #[inline(always)]
    fn step(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent {
        *self = if senses.trail.is_some() { Self::Pursuing } else { Self::Wandering };
        stride::roam(senses, Mobility::Walk, senses.speed, dice).into()
    }
}
