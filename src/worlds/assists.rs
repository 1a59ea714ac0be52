//! Keeps a run in step with the options that make it easier.

use super::Launcher;
use super::session::Session;
use crate::arcade::maze::DARK_LEVEL;
use crate::base::{Assist, Mode, Order, Setup};
use crate::profile::Settings;

/// Those that can come on in the middle of a run.
#[derive(Clone, Copy)]
pub(super) struct Assists {
    invincible: bool,
    other_speed: bool,
    wide_light: bool,
}

impl Assists {
    pub fn of(launcher: &Launcher, settings: &Settings) -> Self {
        Self {
            invincible: launcher.is_invincible(settings),
            other_speed: settings.speed.get() != Settings::USUAL_SPEED,
            wide_light: settings.wide_light,
        }
    }

    /// The one that would cost a run its rank, if any.
    pub fn unranking(self, mode: Mode, setup: &Setup) -> Option<Assist> {
        let is_by_lantern =
            matches!((mode, setup.level), (Mode::Dark, _) | (Mode::Maze, Some(DARK_LEVEL)));
        let assists = [
            (self.invincible, Assist::Invincible(true)),
            (self.other_speed, Assist::Speed),
            (self.wide_light && is_by_lantern, Assist::WideLight),
        ];
        assists.into_iter().find_map(|(is_on, assist)| is_on.then_some(assist))
    }

    /// An assist reaches the rules as an order, so that a replay shows when it came on.
    pub fn apply(self, session: &mut Session) {
        let run = &session.run;
        let assist = match run.unranked() {
            _ if run.is_invincible() != self.invincible => {
                Some(Assist::Invincible(self.invincible))
            }
            None => self.unranking(run.mode(), &run.setup),
            Some(_) => None,
        };
        session.orders.retain(|order| !matches!(order, Order::Assist(_)));
        assist.into_iter().for_each(|assist| session.orders.push_front(Order::Assist(assist)));
    }
}
