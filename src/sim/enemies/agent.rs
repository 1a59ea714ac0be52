//! What every behaviour has in common: it reads its senses and returns an intent.

use super::dragon::Dragon;
use super::flier::Flier;
use super::grabber::Grabber;
use super::hermit::Hermit;
use super::hopper::Hopper;
use super::spitter::Spitter;
use super::thrower::Thrower;
use super::trap::Trap;
use super::walker::Walker;
use crate::base::{Dice, Direction, Grid, Length, Point, Spot, Timer};
use crate::content::tables::{Behaviour, EnemyKind};
use crate::sim::flow::Flow;
use crate::sim::{Mobility, Rules, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Body {
    pub position: Point,
    pub facing: Direction,
    /// The cell that it is heading for or standing in.
    pub goal: Spot,
}

impl Body {
    pub fn centre(self) -> Point {
        self.position + Point::HALF_TILE
    }

    pub fn has_arrived(self) -> bool {
        self.position == self.goal.corner()
    }
}

pub(super) struct Senses<'a> {
    pub body: Body,
    pub home: Spot,
    pub kind: &'a EnemyKind,
    pub speed: Length,
    pub in_arena: bool,
    pub stage: &'a Stage,
    /// The hero's centre.
    pub hero: Point,
    /// The way to the hero or the bait, when it is after either.
    pub trail: Option<&'a Flow>,
    /// The same way when, in the arena, it is only wandering.
    pub scent: Option<&'a Flow>,
    /// How many enemies are heading for each cell.
    pub crowd: &'a Grid<u16>,
}

impl Senses<'_> {
    pub fn to_hero(&self) -> Point {
        self.hero - self.body.centre()
    }

    /// The direction of the hero, if he is within `slack` of this row or column.
    pub fn lined_up(&self, slack: Length) -> Option<Direction> {
        let offset = self.to_hero();
        offset.direction().filter(|_| offset.x.abs().min(offset.y.abs()) < slack)
    }

    pub fn rest(&self, dice: &mut Dice) -> Timer {
        Timer::new(dice.between(self.kind.rest))
    }

    pub fn stay(&self) -> Intent {
        self.body.into()
    }
}

/// Something that an enemy does besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    Roar,
    Charge,
    Throw,
    Spit,
    SpitFan,
    /// Has the room's fires shoot.
    Conjure,
}

pub(super) struct Intent {
    pub body: Body,
    pub deed: Option<Deed>,
}

impl From<Body> for Intent {
    fn from(body: Body) -> Self {
        Self { body, deed: None }
    }
}

impl Intent {
    pub fn and(self, deed: Deed) -> Self {
        Self { deed: Some(deed), ..self }
    }
}

/// What can be seen of an agent's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    Moving,
    Resting,
    WindingUp,
    /// Partly inside a wall.
    Emerging,
    Grabbing,
    Flinching,
    Hidden,
}

pub(super) trait Mind {
    fn step(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent;

    fn pose(&self) -> Pose {
        Pose::Moving
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Agent {
    Walker(Walker),
    Flier(Flier),
    Hopper(Hopper),
    Thrower(Thrower),
    Grabber(Grabber),
    Trap(Trap),
    Dragon(Dragon),
    Spitter(Spitter),
    Hermit(Hermit),
}

/// Evaluates an expression with `$mind` bound to whichever behaviour the agent has.
macro_rules! with_mind {
    ($agent:expr, $mind:ident => $body:expr) => {
        match $agent {
            Agent::Walker($mind) => $body,
            Agent::Flier($mind) => $body,
            Agent::Hopper($mind) => $body,
            Agent::Thrower($mind) => $body,
            Agent::Grabber($mind) => $body,
            Agent::Trap($mind) => $body,
            Agent::Dragon($mind) => $body,
            Agent::Spitter($mind) => $body,
            Agent::Hermit($mind) => $body,
        }
    };
}

impl Agent {
    pub fn new(kind: &EnemyKind, rules: &Rules, dice: &mut Dice) -> Self {
        let rest = Timer::new(dice.between(kind.rest));
        match kind.behaviour {
            Behaviour::Walker => Self::Walker(Walker::Wandering),
            // These need a dungeon room's walls, or would wait for ever in a corner of the arena.
            Behaviour::Grabber | Behaviour::Trap | Behaviour::Hermit if rules.is_survival() => {
                Self::Walker(Walker::Wandering)
            }
            Behaviour::Flier => Self::Flier(Flier::Rising(0)),
            Behaviour::Hopper => Self::Hopper(Hopper::Resting(rest)),
            Behaviour::Thrower => Self::Thrower(Thrower::Walking(rest)),
            Behaviour::Grabber => Self::Grabber(Grabber::Lurking(rest)),
            Behaviour::Trap => Self::Trap(Trap::Waiting),
            Behaviour::Dragon => Self::Dragon(Dragon(Spitter::Prowling(rest))),
            Behaviour::Spitter => Self::Spitter(Spitter::Prowling(rest)),
            Behaviour::Hermit => Self::Hermit(Hermit::Calm),
        }
    }

    pub fn mobility(&self) -> Mobility {
        if matches!(self, Self::Flier(_)) { Mobility::Fly } else { Mobility::Walk }
    }

    #[inline(always)]
    pub fn step(&mut self, senses: &Senses<'_>, dice: &mut Dice) -> Intent {
        with_mind!(self, mind => mind.step(senses, dice))
    }

    pub fn pose(&self) -> Pose {
        with_mind!(self, mind => mind.pose())
    }

    pub fn state_name(&self) -> &'static str {
        with_mind!(self, mind => mind.into())
    }
}
