//! Charges when the hero lines up with it, and slowly returns. The blade trap.

use super::{Agent, DEFAULT_TRAITS, EnemyAction, Intent, Senses, Traits};
use crate::adventure::rules::Mobility;
use crate::adventure::rules::enemies::{Body, Pose};
use crate::adventure::rules::knockback::slide;
use crate::base::{Direction, HALF_TILE, Length, Point, Rng, TILE, Timer, px};

const TRIGGER_SLACK: Length = px(13);

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(in crate::adventure::rules::enemies) enum Trap {
    Waiting,
    Charging { left: Length },
    Returning,
}

impl Agent for Trap {
    const TRAITS: Traits = Traits { needs_room: true, ..DEFAULT_TRAITS };

    fn new(_: Timer) -> Self {
        Self::Waiting
    }

    fn step(&mut self, senses: &Senses<'_>, _: &mut Rng) -> Intent {
        let body = senses.body;
        let fits = |at| senses.stage.fits(Mobility::Walk, at);
        match self {
            Self::Waiting => {
                let has_room = |&facing: &Direction| fits(body.position.moved(facing, TILE));
                let Some(facing) = senses.lined_up(TRIGGER_SLACK).filter(has_room) else {
                    return senses.stay();
                };
                *self = Self::Charging { left: charge_distance(senses, facing) };
                Intent::from(Body { facing, ..body }).and(EnemyAction::Charge)
            }
            Self::Charging { left } => {
                let position = slide(body.position, body.facing, senses.speed.min(*left), fits);
                *left -= senses.speed;
                if *left <= Length::ZERO || position == body.position {
                    *self = Self::Returning;
                }
                Body { position, ..body }.into()
            }
            Self::Returning => {
                let position = body.position.toward(senses.home.corner(), senses.kind.return_speed);
                if position == senses.home.corner() {
                    *self = Self::Waiting;
                }
                Body { position, ..body }.into()
            }
        }
    }

    fn pose(&self) -> Pose {
        if matches!(self, Self::Waiting) { Pose::Resting } else { Pose::Moving }
    }
}

/// It stops at the middle of the room, where the opposite trap would meet it. One that starts near
/// the middle or heads away from it runs until something is in the way.
fn charge_distance(senses: &Senses<'_>, facing: Direction) -> Length {
    let room = senses.stage.area();
    let to_far_edge = room.distance_to_edge(senses.body.centre(), facing);
    let Point { x, y } = room.size();
    let to_middle = to_far_edge - if facing.is_horizontal() { x } else { y } / 2 - HALF_TILE;
    if to_middle >= TILE * 2 { to_middle } else { to_far_edge }
}
