//! Enemy agents. Each is a state machine in its own file, which reads its `Senses` and returns an
//! `Intent`. To add one, implement `Agent` and add it to the `agents!` list below.

mod attacker;
mod dragon;
mod flier;
mod grabber;
mod guard;
mod hermit;
mod hopper;
mod spitter;
mod thrower;
mod trap;
mod walker;

use super::{Body, Coast, Pose};
use crate::adventure::data::{AttackId, Behaviour, EnemyKind};
use crate::adventure::rules::flow_field::FlowField;
use crate::adventure::rules::{Mobility, Stage};
use crate::base::{CellPos, Direction, Grid, Length, Point, Rng, Timer};
pub(crate) use attacker::{AttackStage, AttackState};

/// Defines `AnyAgent`, an enum of the agents. With a `dyn Agent`, each enemy would need an
/// allocation and its step could not be inlined.
macro_rules! agents {
    ($($behaviour:ident => $agent:ty,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(super) enum AnyAgent { $($behaviour($agent),)* }

        impl AnyAgent {
            pub fn new(behaviour: Behaviour, rest: Timer) -> Self {
                match behaviour { $(Behaviour::$behaviour => Self::$behaviour(Agent::new(rest)),)* }
            }

            /// Ends the enemy's coast, plays a tick and starts the next coast.
            #[inline(always)]
            pub fn step(&mut self, coast: &mut Coast, senses: &Senses<'_>, rng: &mut Rng) -> Intent {
                match self {
                    $(Self::$behaviour(agent) => {
                        agent.skip_ticks(coast.ticks_played());
                        let intent = agent.step(senses, rng);
                        *coast = agent.coast(intent.body, senses.speed);
                        intent
                    })*
                }
            }

            pub fn skip_ticks(&mut self, ticks: u16) {
                match self { $(Self::$behaviour(agent) => agent.skip_ticks(ticks),)* }
            }

            pub fn notify(&mut self, event: AgentEvent) {
                match self { $(Self::$behaviour(agent) => agent.notify(event),)* }
            }

            #[inline(always)]
            pub fn traits(&self) -> Traits {
                match self { $(Self::$behaviour(_) => <$agent>::TRAITS,)* }
            }

            pub fn pose(&self) -> Pose {
                match self { $(Self::$behaviour(agent) => agent.pose(),)* }
            }

            pub fn state_name(&self) -> &'static str {
                match self { $(Self::$behaviour(agent) => agent.into(),)* }
            }
        }
    };
}

// The agent for each `Behaviour` that a row of `enemies.toml` can name.
agents! {
    Walker => walker::Walker,
    Flier => flier::Flier,
    Hopper => hopper::Hopper,
    Thrower => thrower::Thrower,
    Grabber => grabber::Grabber,
    Trap => trap::Trap,
    Dragon => dragon::Dragon,
    Spitter => spitter::Spitter,
    Hermit => hermit::Hermit,
    Guard => guard::Guard,
    Attacker => attacker::Attacker,
}

/// An agent also derives `strum::IntoStaticStr`, which names its state for the debug overlay.
trait Agent {
    const TRAITS: Traits = DEFAULT_TRAITS;

    /// `rest` is a random wait from the enemy's row.
    fn new(rest: Timer) -> Self;

    fn step(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> Intent;

    /// The coming ticks in which `step` would only move the body and count down a timer. It is
    /// optional, and speeds up large crowds.
    fn coast(&self, _: Body, _speed: Length) -> Coast {
        Coast::NONE
    }

    /// Counts that timer down by the ticks that the enemy has coasted.
    fn skip_ticks(&mut self, _: u16) {}

    fn notify(&mut self, _: AgentEvent) {}

    fn pose(&self) -> Pose {
        Pose::Moving
    }
}

/// The facts about an agent that never change.
#[derive(Clone, Copy)]
pub(super) struct Traits {
    pub mobility: Mobility,
    /// It works only in a dungeon room. In the arena it would wait for ever, so it is a walker.
    pub needs_room: bool,
    /// Its touch grabs the hero instead of knocking the hero back.
    pub grabs: bool,
    /// Weapons hit it even if it cannot be killed. Otherwise they are deflected.
    pub flinches: bool,
    /// It blocks hits from the front while it walks.
    pub has_shield: bool,
}

const DEFAULT_TRAITS: Traits = Traits {
    mobility: Mobility::Walk,
    needs_room: false,
    grabs: false,
    flinches: false,
    has_shield: false,
};

/// Something that happened to an enemy outside its own step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::adventure::rules) enum AgentEvent {
    Hit,
    GrabbedHero,
    CaughtBoomerang,
}

pub(super) struct Senses<'a> {
    pub body: Body,
    pub home: CellPos,
    pub kind: &'a EnemyKind,
    pub speed: Length,
    /// What it has, and what it had when whole.
    pub health: (Option<u16>, u16),
    pub in_arena: bool,
    pub large_avoid_walls: bool,
    pub stage: &'a Stage,
    /// The hero's centre.
    pub hero: Point,
    /// The way to the hero or the bait, if the enemy is chasing it.
    pub chase_field: Option<&'a FlowField>,
    /// The same way, if the enemy is only wandering in the arena.
    pub drift_field: Option<&'a FlowField>,
    /// How many enemies are heading for each cell.
    pub crowd: &'a Grid<u16>,
}

impl Senses<'_> {
    fn to_hero(&self) -> Point {
        self.hero - self.body.centre()
    }

    /// The direction of the hero, if the hero is within `slack` of this row or column.
    fn lined_up(&self, slack: Length) -> Option<Direction> {
        let offset = self.to_hero();
        if offset.x.abs().min(offset.y.abs()) < slack { offset.direction() } else { None }
    }

    fn health_percent(&self) -> u16 {
        let (Some(health), max @ 1..) = self.health else { return 100 };
        (u32::from(health) * 100).div_ceil(max.into()) as u16
    }

    /// Whether it could stand in the cell, with its picture clear of walls if it is large.
    pub fn can_stand_in(&self, pos: CellPos) -> bool {
        self.stage.is_passable(Mobility::Walk, pos) && !self.is_cramped_in(pos)
    }

    pub fn is_cramped_in(&self, pos: CellPos) -> bool {
        self.large_avoid_walls && self.kind.large && !self.stage.has_room_for_large(pos)
    }

    fn random_rest(&self, rng: &mut Rng) -> Timer {
        Timer::new(rng.between(self.kind.rest))
    }

    fn stay(&self) -> Intent {
        self.body.into()
    }
}

/// Something that an enemy does besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EnemyAction {
    Roar,
    Charge,
    Throw,
    Spit,
    SpitFan,
    /// Each fire in the room shoots a fireball.
    ShootFromFires,
    /// It makes its own sound.
    Warn,
    ChangePhase,
    /// The actions of one of its attacks. `number` counts the attack's volleys from zero.
    Volley {
        attack: AttackId,
        number: u8,
    },
}

pub(super) struct Intent {
    pub body: Body,
    pub action: Option<EnemyAction>,
}

impl From<Body> for Intent {
    fn from(body: Body) -> Self {
        Self { body, action: None }
    }
}

impl Intent {
    fn and(self, action: EnemyAction) -> Self {
        Self { action: Some(action), ..self }
    }
}
