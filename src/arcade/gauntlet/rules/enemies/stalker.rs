//! The stalker, which always steps toward the player, even into a fire.

use super::{Behaviour, EnemyAction, Senses};
use crate::arcade::gauntlet::rules::CellRect;
use crate::base::{Direction, Rng};

/// A stalker keeps its heading while that brings it closer. If it zigzagged, it would approach
/// diagonally, where the player cannot shoot it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stalker {
    Choosing,
    Chasing(Direction),
}

impl Behaviour for Stalker {
    fn think(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> EnemyAction {
        if !senses.can_step {
            return EnemyAction::default();
        }
        let Senses { body, player, is_blocked, .. } = *senses;
        let distance = |body: CellRect| body.distance_to(player);
        let gets_closer = |&way: &_| distance(body.next(way)) < distance(body) && !is_blocked(way);
        let step = match *self {
            Self::Chasing(heading) if gets_closer(&heading) => Some(heading),
            _ => rng.pick(Direction::ALL.into_iter().filter(gets_closer)),
        };
        *self = step.map_or(Self::Choosing, Self::Chasing);
        EnemyAction { step, ..EnemyAction::default() }
    }
}
