//! The stalker, whose every step is toward the player, whatever burns in between.

use super::{Intent, Mind, Senses};
use crate::base::{Dice, Direction};

/// It keeps to a heading for as long as that gains ground. One that zigzagged would come in on the
/// diagonal, where no shot can reach it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stalker {
    Seeking,
    Closing(Direction),
}

impl Mind for Stalker {
    fn think(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent {
        if !senses.may_step {
            return Intent::default();
        }
        let Senses { body, player, is_barred, .. } = *senses;
        let gains = |&way: &Direction| {
            body.next(way).distance_to(player) < body.distance_to(player) && !is_barred(way)
        };
        let step = match *self {
            Self::Closing(heading) if gains(&heading) => Some(heading),
            _ => dice.pick(Direction::ALL.into_iter().filter(gains)),
        };
        *self = step.map_or(Self::Seeking, Self::Closing);
        Intent { step, ..Intent::default() }
    }
}
