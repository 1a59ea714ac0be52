//! Spits a fan of three fireballs. In its lair it shuffles and faces left; in the arena it hunts.
//! Aquamentus.

use super::agent::{Body, Deed, Intent, Mind, Pose, Senses};
use super::spitter::{Spitter, side_of_hero};
use super::stride;
use crate::base::{Dice, Direction};
use crate::sim::Mobility;

#[derive(Clone, Copy, Debug)]
pub(super) struct Dragon(pub Spitter);

impl From<&Dragon> for &'static str {
    fn from(dragon: &Dragon) -> Self {
        dragon.0.into()
    }
}

impl Mind for Dragon {
    #[inline(always)]
    fn step(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent {
        let mut intent = self.0.cycle(senses, dice, Deed::SpitFan, |dice| {
            if senses.in_arena {
                stride::roam(senses, Mobility::Walk, senses.speed, dice)
            } else {
                shuffle(senses, dice)
            }
        });
        intent.body.facing = if senses.in_arena { side_of_hero(senses) } else { Direction::Left };
        intent
    }

    fn pose(&self) -> Pose {
        self.0.pose()
    }
}

/// Steps to and fro, never more than a cell from home.
fn shuffle(senses: &Senses<'_>, dice: &mut Dice) -> Body {
    let mut body = senses.body;
    if body.has_arrived() {
        let beside = [-1, 1].into_iter().map(|columns| body.goal.offset(columns, 0));
        let is_open = |&spot: &_| {
            senses.home.steps_to(spot) <= 1 && senses.stage.admits(Mobility::Walk, spot)
        };
        body.goal = dice.pick(beside.filter(is_open)).unwrap_or(body.goal);
    }
    stride::advance(body, senses.speed)
}
