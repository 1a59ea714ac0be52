//! Sends an online tank's orders, from the player's keys or from the bot.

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

/// The controller's state during one round.
pub(super) enum ControllerState {
    Person { held: Option<Direction>, idle_ticks: Ticks },
    Program(OnlineTankBot),
}

impl ControllerState {
    pub fn new(driver: Driver) -> Self {
        match driver {
            Driver::Person => Self::Person { held: None, idle_ticks: 0 },
            Driver::Program => Self::Program(OnlineTankBot::default()),
        }
    }

    pub fn on_state_event(&mut self, event: &StateEvent, own_id: &str, link: &Link) {
        if let Self::Program(bot) = self {
            let orders = bot.decide(event, own_id);
            send(orders.turn, orders.fire, link);
        }
    }

    /// A press is sent at once. A held key is sent again as often as events come, because only the
    /// server knows when the gun is loaded.
    pub fn on_input(&mut self, controls: &Controls, link: &Link) {
        let Self::Person { held, idle_ticks } = self else { return };
        *idle_ticks += 1;
        let (direction, is_due) = (controls.direction(), *idle_ticks >= TICKS_PER_EVENT);
        let turn = if is_due || direction != *held { direction } else { None };
        let fire = controls.did(Action::Fire) || (is_due && controls.holds(Action::Fire));
        *held = direction;
        if turn.is_some() || fire {
            *idle_ticks = 0;
        }
        send(turn, fire, link);
    }

    /// Whether two thirds of the idle time that gets a tank kicked have passed.
    pub fn is_idle(&self) -> bool {
        let limit = Ticks::from(Terms::default().kick_seconds) * TICKS_PER_SECOND;
        matches!(self, Self::Person { idle_ticks, .. } if *idle_ticks > limit * 2 / 3)
    }
}

fn send(turn: Option<Direction>, fire: bool, link: &Link) {
    if let Some(direction) = turn {
        link.turn(direction);
    }
    if fire {
        link.fire();
    }
}
