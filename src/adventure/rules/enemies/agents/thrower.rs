//! Walks, throws a boomerang, and waits for it to come back. The Goriya.

use super::{Agent, AgentEvent, EnemyAction, Intent, Senses};
use crate::adventure::rules::Mobility;
use crate::adventure::rules::enemies::{Body, Coast, Pose, movement};
use crate::base::{Length, Rng, Timer, px};

const SIGHT: Length = px(104);
const AIM_SLACK: Length = px(12);
/// One chance in this many, at each cell, of a throw that is not aimed.
const RANDOM_THROW_ODDS: u32 = 4;

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(in crate::adventure::rules::enemies) enum Thrower {
    /// It will not throw until the timer is up.
    Walking(Timer),
    WindingUp(Timer),
    Waiting,
    Catching,
}

impl Agent for Thrower {
    fn new(rest: Timer) -> Self {
        Self::Walking(rest)
    }

    #[inline(always)]
    fn step(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> Intent {
        match self {
            Self::Walking(timer) => {
                let body = senses.body;
                if timer.tick() && body.has_arrived() && senses.hero.is_within(SIGHT, body.centre())
                {
                    let at_random = || rng.one_in(RANDOM_THROW_ODDS).then_some(body.facing);
                    if let Some(facing) = senses.lined_up(AIM_SLACK).or_else(at_random) {
                        *self = Self::WindingUp(Timer::new(senses.kind.wind_up));
                        return Body { facing, ..body }.into();
                    }
                }
                return movement::roam(senses, Mobility::Walk, senses.speed, rng).into();
            }
            Self::WindingUp(timer) => {
                if timer.tick() {
                    *self = Self::Waiting;
                    return senses.stay().and(EnemyAction::Throw);
                }
            }
            Self::Waiting => {}
            Self::Catching => *self = Self::Walking(senses.random_rest(rng)),
        }
        senses.stay()
    }

    fn coast(&self, body: Body, speed: Length) -> Coast {
        match self {
            Self::Walking(_) => Coast::to_goal(body, speed),
            Self::Waiting => Coast::STANDING,
            Self::WindingUp(_) | Self::Catching => Coast::NONE,
        }
    }

    fn skip_ticks(&mut self, ticks: u16) {
        if let Self::Walking(timer) = self {
            timer.skip(ticks);
        }
    }

    fn notify(&mut self, event: AgentEvent) {
        if event == AgentEvent::CaughtBoomerang {
            *self = Self::Catching;
        }
    }

    fn pose(&self) -> Pose {
        match self {
            Self::Walking(_) => Pose::Moving,
            Self::WindingUp(_) => Pose::WindingUp,
            Self::Waiting | Self::Catching => Pose::Resting,
        }
    }
}
