//! The program that drives in Multiplayer AI. It sees only what any client sees: the state events.

mod course;
mod outlook;
#[cfg(test)]
mod tests;

use self::outlook::Outlook;
use crate::arcade::tanks::protocol::{EVENTS_PER_SECOND, StateEvent};
use crate::base::Direction;

/// In events. One more than the gun needs, since a shot asked for a moment early is wasted.
const RELOAD: u32 = EVENTS_PER_SECOND + 1;
/// In events. It speaks at least this often, so as never to be kicked.
const LONGEST_SILENCE: u32 = EVENTS_PER_SECOND;
/// In ticks. A shot that takes longer is left to luck.
const LONGEST_SHOT: i32 = 240;
/// What a shot that cannot miss is worth, beside the costs in `Outlook`.
const SURE_SHOT: i32 = 200;
/// A turn has to be better than going straight by this much, which keeps it from dithering.
const STEADINESS: i32 = 6;
/// What each event with a loaded gun and no shot adds to the cost of a stalemate.
const IMPATIENCE: i32 = 4;

/// What to send, in this order: the shot is aimed by the turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Orders {
    pub turn: Option<Direction>,
    pub fire: bool,
}

/// Drives for one round. It keeps time by the events, so it should be shown every one.
#[derive(Debug, Default)]
pub(crate) struct Ace {
    /// The last turn ordered, which the events may not show yet.
    heading: Option<Direction>,
    reloading: u32,
    /// Events for which the gun has been loaded.
    waited: u8,
    silence: u32,
}

impl Ace {
    pub fn decide(&mut self, event: &StateEvent, own_id: &str) -> Orders {
        let Some(me) = event.tank(own_id) else { return Orders::default() };
        self.reloading = self.reloading.saturating_sub(1);
        self.waited = if self.reloading == 0 { self.waited.saturating_add(1) } else { 0 };
        self.silence += 1;

        let heading = self.heading.unwrap_or(me.direction);
        let outlook = Outlook::new(event, me, heading);
        let shot = |way| {
            outlook.time_to_hit(way).filter(|ticks| self.reloading == 0 && *ticks < LONGEST_SHOT)
        };
        let cost = |way: &Direction| {
            let reward = shot(*way).map_or(0, |it| SURE_SHOT * (LONGEST_SHOT - it) / LONGEST_SHOT);
            let bother = if *way == heading { 0 } else { STEADINESS };
            let tedium =
                i32::from(outlook.is_stalemate(*way)) * i32::from(self.waited) * IMPATIENCE;
            outlook.danger(*way) + outlook.awkwardness(*way) + bother + tedium - reward
        };
        let way = Direction::ALL.into_iter().min_by_key(cost).unwrap_or(heading);
        let fire = shot(way).is_some();
        let must_say = way != heading || way != me.direction || self.silence >= LONGEST_SILENCE;

        self.heading = Some(way);
        if fire {
            self.reloading = RELOAD;
        }
        if fire || must_say {
            self.silence = 0;
        }
        Orders { turn: must_say.then_some(way), fire }
    }
}
