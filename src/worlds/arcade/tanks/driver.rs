//! Whoever gives an online tank its orders.

use crate::arcade::tanks::bot::OnlineTankBot;
use crate::arcade::tanks::protocol::{StateEvent, TICKS_PER_EVENT};
use crate::arcade::tanks::rooms::Terms;
use crate::base::{Action, Controls, Direction, TICKS_PER_SECOND, Ticks};
use crate::online::tanks::Link;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Driver {
    Person,
    Program,
}

impl Driver {
    pub const ALL: [Self; 2] = [Self::Person, Self::Program];

    /// What the command line and a report call the mode.
    pub const fn mode(self) -> &'static str {
        match self {
            Self::Person => "tanks-online",
            Self::Program => "tanks-ai",
        }
    }
}

/// A driver at work in one round.
pub(super) enum Crew {
    Person { holding: Option<Direction>, silence: Ticks },
    Program(OnlineTankBot),
}

impl Crew {
    pub fn new(driver: Driver) -> Self {
        match driver {
            Driver::Person => Self::Person { holding: None, silence: 0 },
            Driver::Program => Self::Program(OnlineTankBot::default()),
        }
    }

    pub fn see(&mut self, event: &StateEvent, own_id: &str, link: &Link) {
        if let Self::Program(ace) = self {
            let orders = ace.decide(event, own_id);
            send(orders.turn, orders.fire, link);
        }
    }

    /// A press goes at once. What is held is sent again as often as events come, since only the
    /// server knows when the gun is loaded.
    pub fn feel(&mut self, controls: &Controls, link: &Link) {
        let Self::Person { holding, silence } = self else { return };
        *silence += 1;
        let (direction, is_due) = (controls.direction(), *silence >= TICKS_PER_EVENT);
        let turn = direction.filter(|_| is_due || direction != *holding);
        let fire = controls.did(Action::Fire) || (is_due && controls.holds(Action::Fire));
        *holding = direction;
        if turn.is_some() || fire {
            *silence = 0;
        }
        send(turn, fire, link);
    }

    /// Whether two thirds of the silence that gets a tank kicked have passed.
    pub fn is_idle(&self) -> bool {
        let limit = Ticks::from(Terms::default().kick_seconds) * TICKS_PER_SECOND;
        matches!(self, Self::Person { silence, .. } if *silence > limit * 2 / 3)
    }
}

fn send(turn: Option<Direction>, fire: bool, link: &Link) {
    turn.into_iter().for_each(|direction| link.turn(direction));
    if fire {
        link.fire();
    }
}
