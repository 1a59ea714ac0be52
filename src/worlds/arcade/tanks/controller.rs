//! Sends an online tank's orders, from the player's keys or from the bot.

use crate::arcade::tanks::bot::OnlineTankBot;
use crate::arcade::tanks::protocol::{StateEvent, TICKS_PER_EVENT};
use crate::arcade::tanks::rooms::RoundTimes;
use crate::base::{Action, Controls, Direction, TICKS_PER_SECOND, Ticks};
use crate::online::tanks::TankClient;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TankController {
    Human,
    Bot,
}

impl TankController {
    pub const ALL: [Self; 2] = [Self::Human, Self::Bot];

    /// What the command line and a report call the mode.
    pub const fn mode(self) -> &'static str {
        match self {
            Self::Human => "tanks-online",
            Self::Bot => "tanks-ai",
        }
    }
}

/// The controller's state during one round.
pub(super) enum ControllerState {
    Human { held: Option<Direction>, idle_ticks: Ticks },
    Bot(OnlineTankBot),
}

impl ControllerState {
    pub fn new(controller: TankController) -> Self {
        match controller {
            TankController::Human => Self::Human { held: None, idle_ticks: 0 },
            TankController::Bot => Self::Bot(OnlineTankBot::default()),
        }
    }

    pub fn on_state_event(&mut self, event: &StateEvent, own_id: &str, link: &TankClient) {
        if let Self::Bot(bot) = self {
            let orders = bot.decide(event, own_id);
            send(orders.turn, orders.fire, link);
        }
    }

    /// A press is sent at once. A held key is sent again as often as events come, because only the
    /// server knows when the gun is loaded.
    pub fn on_input(&mut self, controls: &Controls, link: &TankClient) {
        let Self::Human { held, idle_ticks } = self else { return };
        *idle_ticks += 1;
        let (direction, is_due) = (controls.direction(), *idle_ticks >= TICKS_PER_EVENT);
        let turn = if is_due || direction != *held { direction } else { None };
        let fire =
            controls.just_pressed(Action::Fire) || (is_due && controls.is_held(Action::Fire));
        *held = direction;
        if turn.is_some() || fire {
            *idle_ticks = 0;
        }
        send(turn, fire, link);
    }

    /// Whether two thirds of the idle time that gets a tank kicked have passed.
    pub fn is_idle(&self) -> bool {
        let limit = Ticks::from(RoundTimes::default().kick_seconds) * TICKS_PER_SECOND;
        matches!(self, Self::Human { idle_ticks, .. } if *idle_ticks > limit * 2 / 3)
    }
}

fn send(turn: Option<Direction>, fire: bool, link: &TankClient) {
    if let Some(direction) = turn {
        link.turn(direction);
    }
    if fire {
        link.fire();
    }
}
