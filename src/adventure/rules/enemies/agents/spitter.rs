//! Chases the hero, winds up, and spits a fireball. The Fygar.

use super::{Agent, EnemyAction, Intent, Senses};
use crate::adventure::rules::Mobility;
use crate::adventure::rules::enemies::{Body, Pose, movement};
use crate::base::{Direction, Length, Rng, Timer, px};

/// In the arena it does not fire from beyond this, so that no shot comes from off the screen.
const SIGHT: Length = px(128);

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(in crate::adventure::rules::enemies) enum Spitter {
    Prowling(Timer),
    WindingUp(Timer),
}

impl Spitter {
    /// Moves by `walk` between attacks, and stands facing the hero to wind each one up.
    #[inline(always)]
    pub(super) fn attack_cycle(
        &mut self,
        senses: &Senses<'_>,
        rng: &mut Rng,
        attack: EnemyAction,
        walk: impl FnOnce(&mut Rng) -> Body,
    ) -> Intent {
        let facing_hero = Intent::from(Body { facing: side_of_hero(senses), ..senses.body });
        match self {
            Self::Prowling(timer) => {
                let sees_hero =
                    !senses.in_arena || senses.hero.is_within(SIGHT, senses.body.centre());
                if !(timer.tick() && sees_hero) {
                    return walk(rng).into();
                }
                *self = Self::WindingUp(Timer::new(senses.kind.wind_up));
                if senses.kind.large { facing_hero.and(EnemyAction::Roar) } else { facing_hero }
            }
            Self::WindingUp(timer) => {
                if !timer.tick() {
                    return facing_hero;
                }
                *self = Self::Prowling(senses.random_rest(rng));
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
    fn step(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> Intent {
        self.attack_cycle(senses, rng, EnemyAction::Spit, |rng| Body {
            facing: side_of_hero(senses),
            ..movement::roam(senses, Mobility::Walk, senses.speed, rng)
        })
    }

    fn pose(&self) -> Pose {
        if matches!(self, Self::WindingUp(_)) { Pose::WindingUp } else { Pose::Moving }
    }
}
