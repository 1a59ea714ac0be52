//! Keeps a run in step with the options that make it easier.

use super::Launcher;
use super::session::Session;
use crate::base::{Assist, Mode, Order};
use crate::profile::Settings;

/// An assist reaches the rules as an order, so that a replay shows when it came on.
pub(super) fn apply(session: &mut Session, launcher: &Launcher, settings: &Settings) {
    let (run, invincible) = (&session.run, launcher.is_invincible(settings));
    let is_by_lantern =
        matches!((run.mode(), run.setup.level), (Mode::Dark, _) | (Mode::Maze, Some(2)));
    let assist = match run.unranked() {
        _ if run.is_invincible() != invincible => Some(Assist::Invincible(invincible)),
        None if settings.speed.get() != Settings::USUAL_SPEED => Some(Assist::Speed),
        None if settings.wide_light && is_by_lantern => Some(Assist::WideLight),
        _ => None,
    };
    session.orders.retain(|order| !matches!(order, Order::Assist(_)));
    assist.into_iter().for_each(|assist| session.orders.push_front(Order::Assist(assist)));
    session.allows_debug_keys = settings.debug_keys;
}
