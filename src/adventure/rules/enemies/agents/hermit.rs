//! Stands still. After it is hit, it makes the room's fires shoot at the hero. The Old Man.

use super::{Agent, AgentEvent, DEFAULT_TRAITS, EnemyAction, Intent, Senses, Traits};
use crate::adventure::rules::enemies::Pose;
use crate::base::{Rng, Timer};

const FLINCH_TICKS: u16 = 24;

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(in crate::adventure::rules::enemies) enum Hermit {
    Calm,
    Flinching(Timer),
    Angry(Timer),
}

impl Agent for Hermit {
    const TRAITS: Traits = Traits { needs_room: true, flinches: true, ..DEFAULT_TRAITS };

    fn new(_: Timer) -> Self {
        Self::Calm
    }

    fn step(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> Intent {
        let (Self::Flinching(timer) | Self::Angry(timer)) = self else { return senses.stay() };
        if !timer.tick() {
            return senses.stay();
        }
        *self = Self::Angry(senses.random_rest(rng));
        senses.stay().and(EnemyAction::ShootFromFires)
    }

    fn notify(&mut self, event: AgentEvent) {
        if event == AgentEvent::Hit {
            *self = Self::Flinching(Timer::new(FLINCH_TICKS));
        }
    }

    fn pose(&self) -> Pose {
        if matches!(self, Self::Flinching(_)) { Pose::Flinching } else { Pose::Moving }
    }
}
