//! The DAR Tanks protocol. Other people's clients use it, so no serialized name may change.

mod event;
mod request;
mod room_name;

use crate::base::{Direction, TICKS_PER_SECOND, Ticks};
pub(crate) use event::{
    BulletState, FinalScore, GameField, Hit, RoundOutcome, StateEvent, TankState,
};
pub(crate) use request::{Registration, Reply, Request, RequestError};
pub(crate) use room_name::RoomName;

pub(crate) const VIRTUAL_HOST: &str = "dar-tanks";
pub(crate) const EXCHANGE: &str = "X:routing.topic";
/// The prefix of every request's routing key.
pub(crate) const REQUEST_PREFIX: &str = "tank.request";
/// The prefix of every event's routing key.
const EVENT_PREFIX: &str = "event.state";

pub(crate) const TANKS_PER_ROOM: usize = 12;
pub(crate) const ROUND_SECONDS: u16 = 120;
/// A tank that sends nothing for this long is kicked.
pub(crate) const KICK_SECONDS: u16 = 30;
/// The last tank left needs this many points to win before time is up.
pub(crate) const POINTS_TO_WIN: u32 = 3;
/// A room repeats its round's result for this long, unless a new round begins.
pub(crate) const RESULT_SECONDS: u16 = 5;
pub(crate) const EVENTS_PER_SECOND: u32 = 10;
pub(crate) const TICKS_PER_EVENT: Ticks = TICKS_PER_SECOND / EVENTS_PER_SECOND;

/// Whether a reply may go to `key`. A reply on a request or event key would be mistaken for one.
pub(crate) fn is_reply_key(key: &str) -> bool {
    let is_under = |prefix| {
        key.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    !key.is_empty() && !is_under(REQUEST_PREFIX) && !is_under(EVENT_PREFIX)
}

/// The value of a message's AMQP `type` property.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum MessageType {
    Request,
    Success,
    Error,
    State,
}

/// A direction as the protocol spells it.
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(remote = "Direction", rename_all = "UPPERCASE")]
enum DirectionName {
    Up,
    Down,
    Left,
    Right,
}

#[cfg(test)]
mod tests;
