//! The bot that drives in Multiplayer AI. Like any other client, it sees only the state events.

mod prediction;
mod trajectory;

use crate::arcade::tanks::protocol::{EVENTS_PER_SECOND, StateEvent};
use crate::base::Direction;
use prediction::Prediction;

/// One more than the gun needs, because the server ignores a shot that is requested too early.
const RELOAD_EVENTS: u32 = EVENTS_PER_SECOND + 1;
/// The bot sends a request at least this often, so that it is never kicked for being idle.
const MAX_SILENT_EVENTS: u32 = EVENTS_PER_SECOND;
/// The bot does not fire a shot that would take this long to hit.
const MAX_SHOT_TICKS: i32 = 240;
/// The reward for a shot that hits at once, in the same unit as the costs in `Prediction`.
const SHOT_REWARD: i32 = 200;
/// A turn must be this much better than going straight, so that the bot does not keep turning.
const TURN_COST: i32 = 6;
/// What each event with a loaded gun and no shot adds to the cost of a stalemate.
const STALEMATE_COST: i32 = 4;

/// What to send. The turn is sent first, because it aims the shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TankCommand {
    pub turn: Option<Direction>,
    pub fire: bool,
}

/// Drives for one round. It measures time by counting events, so it must receive every one.
#[derive(Debug, Default)]
pub(crate) struct OnlineTankBot {
    /// The last turn sent, which the events may not show yet.
    heading: Option<Direction>,
    reloading: u32,
    /// The number of events since the gun was loaded.
    waited: u8,
    silence: u32,
}

impl OnlineTankBot {
    pub fn decide(&mut self, event: &StateEvent, own_id: &str) -> TankCommand {
        let Some(me) = event.tank(own_id) else { return TankCommand::default() };
        self.reloading = self.reloading.saturating_sub(1);
        self.waited = if self.reloading == 0 { self.waited.saturating_add(1) } else { 0 };
        self.silence += 1;

        let heading = self.heading.unwrap_or(me.direction);
        let prediction = Prediction::new(event, me, heading);
        let shot = |direction| match prediction.time_to_hit(direction) {
            Some(ticks) if self.reloading == 0 && ticks < MAX_SHOT_TICKS => Some(ticks),
            _ => None,
        };
        let cost = |&direction: &Direction| {
            let mut cost = prediction.danger_cost(direction) + prediction.position_cost(direction);
            if let Some(ticks) = shot(direction) {
                cost -= SHOT_REWARD * (MAX_SHOT_TICKS - ticks) / MAX_SHOT_TICKS;
            }
            if prediction.is_stalemate(direction) {
                cost += i32::from(self.waited) * STALEMATE_COST;
            }
            if direction == heading { cost } else { cost + TURN_COST }
        };
        let best = Direction::ALL.into_iter().min_by_key(cost).unwrap_or(heading);
        let fire = shot(best).is_some();
        let must_turn =
            best != heading || best != me.direction || self.silence >= MAX_SILENT_EVENTS;

        self.heading = Some(best);
        if fire {
            self.reloading = RELOAD_EVENTS;
        }
        if fire || must_turn {
            self.silence = 0;
        }
        TankCommand { turn: must_turn.then_some(best), fire }
    }
}

#[cfg(test)]
mod tests;
