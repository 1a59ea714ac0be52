//! Spits a fan of three fireballs. In a dungeon room it steps sideways and faces left. In the
//! arena it chases the hero. Aquamentus.

use super::spitter::{Spitter, side_of_hero};
use super::{Agent, EnemyAction, Intent, Senses};
use crate::adventure::rules::Mobility;
use crate::adventure::rules::enemies::{Body, Pose, movement};
use crate::base::{Direction, Rng, Timer};

#[derive(Clone, Copy, Debug)]
pub(in crate::adventure::rules::enemies) struct Dragon(Spitter);

impl From<&Dragon> for &'static str {
    fn from(dragon: &Dragon) -> Self {
        dragon.0.into()
    }
}

impl Agent for Dragon {
    fn new(rest: Timer) -> Self {
        Self(Spitter::new(rest))
    }

    #[inline(always)]
    fn step(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> Intent {
        let mut intent = self.0.attack_cycle(senses, rng, EnemyAction::SpitFan, |rng| {
            if senses.in_arena {
                movement::roam(senses, Mobility::Walk, senses.speed, rng)
            } else {
                sidestep(senses, rng)
            }
        });
        intent.body.facing = if senses.in_arena { side_of_hero(senses) } else { Direction::Left };
        intent
    }

    fn pose(&self) -> Pose {
        self.0.pose()
    }
}

/// Steps left and right, never more than a cell from home.
fn sidestep(senses: &Senses<'_>, rng: &mut Rng) -> Body {
    let mut body = senses.body;
    if body.has_arrived() {
        let beside = [-1, 1].into_iter().map(|columns| body.goal.offset(columns, 0));
        let is_open = |&pos: &_| {
            senses.home.steps_to(pos) <= 1 && senses.stage.is_passable(Mobility::Walk, pos)
        };
        body.goal = rng.pick(beside.filter(is_open)).unwrap_or(body.goal);
    }
    movement::advance(body, senses.speed)
}
