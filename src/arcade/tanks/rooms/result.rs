//! Repeats a round's result for a few seconds. Some clients look only at the newest event, and
//! would miss a result that was sent once.

use crate::arcade::tanks::protocol::{RESULT_SECONDS, StateEvent, TICKS_PER_EVENT};
use crate::base::{TICKS_PER_SECOND, Ticks};

pub(super) struct RoundResult {
    event: StateEvent,
    age: Ticks,
}

impl RoundResult {
    /// Keeps the winners, losers and kicked tanks of the round's last event, on an empty field.
    pub fn new(mut event: StateEvent) -> Self {
        event.remaining_time = 0;
        event.game_field.tanks.clear();
        event.game_field.bullets.clear();
        event.hits.clear();
        Self { event, age: 0 }
    }

    /// Advances one tick, and gives the event if one is due.
    pub fn step(&mut self) -> Option<StateEvent> {
        self.age += 1;
        self.age.is_multiple_of(TICKS_PER_EVENT).then(|| self.event.clone())
    }

    pub fn is_expired(&self) -> bool {
        self.age >= Ticks::from(RESULT_SECONDS) * TICKS_PER_SECOND
    }
}
