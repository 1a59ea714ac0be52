//! Walks behind a shield that blocks hits from the front. It turns slowly, and lowers the shield
//! while it does. The Bulwark.

use super::{Agent, DEFAULT_TRAITS, EnemyAction, Intent, Senses, Traits};
use crate::adventure::rules::Mobility;
use crate::adventure::rules::enemies::{Body, Pose, movement};
use crate::base::{Rng, Timer};

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(in crate::adventure::rules::enemies) enum Guard {
    /// It keeps its facing until the timer ends.
    Advancing(Timer),
    Turning(Timer),
}

impl Agent for Guard {
    const TRAITS: Traits = Traits { has_shield: true, ..DEFAULT_TRAITS };

    fn new(_: Timer) -> Self {
        Self::Advancing(Timer::default())
    }

    fn step(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> Intent {
        let facing = senses.body.facing;
        let wanted = senses.to_hero().direction().unwrap_or(facing);
        match self {
            Self::Advancing(timer) => {
                if timer.tick() && wanted != facing {
                    *self = Self::Turning(Timer::new(senses.kind.wind_up));
                    return senses.stay();
                }
                Body { facing, ..movement::roam(senses, Mobility::Walk, senses.speed, rng) }.into()
            }
            Self::Turning(timer) => {
                if !timer.tick() {
                    return senses.stay();
                }
                *self = Self::Advancing(senses.random_rest(rng));
                let turned = Intent::from(Body { facing: wanted, ..senses.body });
                if senses.chase_field.is_some() { turned.and(EnemyAction::Warn) } else { turned }
            }
        }
    }

    fn pose(&self) -> Pose {
        if matches!(self, Self::Turning(_)) { Pose::Resting } else { Pose::Moving }
    }
}
