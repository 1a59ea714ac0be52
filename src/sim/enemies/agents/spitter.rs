//! Chases the hero, winds up, and spits a fireball. The Fygar.

use super::{Agent, Body, EnemyAction, Intent, Pose, Senses};
use crate::base::{Dice, Direction, Length, Timer, px};
use crate::sim::Mobility;
use crate::sim::enemies::movement;

/// In the arena it does not fire from beyond this, so that no shot comes from off the screen.
const SIGHT: Length = px(128);

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(in crate::sim::enemies) enum Spitter {
    Prowling(Timer),
    WindingUp(Timer),
}

impl Spitter {
    /// Moves by `walk` between attacks, and stands facing the hero to wind each one up.
    #[inline(always)]
    pub(super) fn attack_cycle(
        &mut self,
        senses: &Senses<'_>,
        dice: &mut Dice,
        attack: EnemyAction,
        walk: impl FnOnce(&mut Dice) -> Body,
    ) -> Intent {
        let facing_hero = Intent::from(Body { facing: side_of_hero(senses), ..senses.body });
        match self {
            Self::Prowling(timer) => {
                let sees_hero =
                    !senses.in_arena || senses.hero.is_within(SIGHT, senses.body.centre());
                if !(timer.tick() && sees_hero) {
                    return walk(dice).into();
                }
                *self = Self::WindingUp(Timer::new(senses.kind.wind_up));
                if senses.kind.large { facing_hero.and(EnemyAction::Roar) } else { facing_hero }
            }
            Self::WindingUp(timer) => {
                if !timer.tick() {
                    return facing_hero;
                }
                *self = Self::Prowling(senses.random_rest(dice));
                facing_hero.and(attack)
            }
        }
    }
}

pub(super) fn side_of_hero(senses: &Senses<'_>) -> Direction {
    if senses.to_hero().x > Length::ZERO { Direction::Right } else { Direction::Left }
}

impl Agent for Spitter {
    fn new(rest: Timer) -> Self {
        Self::Prowling(rest)
    }

    #[inline(always)]
    fn step(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent {
        self.attack_cycle(senses, dice, EnemyAction::Spit, |dice| Body {
            facing: side_of_hero(senses),
            ..movement::roam(senses, Mobility::Walk, senses.speed, dice)
        })
    }

    fn pose(&self) -> Pose {
        if matches!(self, Self::WindingUp(_)) { Pose::WindingUp } else { Pose::Moving }
    }
}
