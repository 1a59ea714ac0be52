//! The tank server's game logic. It takes requests and ticks, and returns replies and events.

mod round;

use std::collections::BTreeMap;

use super::data::TanksData;
use super::protocol::{
    KICK_SECONDS, ROUND_SECONDS, Registration, Reply, Request, RequestError, RoomName, StateEvent,
};
use super::rules::{Field, TankId};
use crate::base::Rng;
use round::{ResultRepeater, Round};

/// The times that a host may change. The default is the protocol's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RoundTimes {
    pub round_seconds: u16,
    pub kick_seconds: u16,
}

impl Default for RoundTimes {
    fn default() -> Self {
        Self { round_seconds: ROUND_SECONDS, kick_seconds: KICK_SECONDS }
    }
}

/// Has no `Debug`, so that the tokens cannot reach a log.
pub(crate) struct Rooms {
    times: RoundTimes,
    rng: Rng,
    /// Only the rooms that are in play.
    rounds: BTreeMap<RoomName, Round>,
    /// The rooms whose round has just ended.
    results: BTreeMap<RoomName, ResultRepeater>,
    /// The room and the tank of each token.
    tokens: BTreeMap<String, (RoomName, TankId)>,
    /// Gives each tank a new id, so that a client cannot mistake an earlier result for its own.
    registrations: u64,
}

impl Rooms {
    pub fn new(times: RoundTimes, seed: u64) -> Self {
        let (rounds, results, tokens) = Default::default();
        Self { times, rng: Rng::new(seed), rounds, results, tokens, registrations: 0 }
    }

    /// Whether any room has events to send.
    pub fn is_in_play(&self) -> bool {
        !self.rounds.is_empty() || !self.results.is_empty()
    }

    /// `new_token` is called if a token is needed. `Rng` cannot make tokens, because the events
    /// reveal its numbers.
    pub fn answer(
        &mut self,
        request: Request,
        new_token: impl FnOnce() -> Option<String>,
    ) -> Result<Reply, RequestError> {
        match request {
            Request::Healthcheck => {}
            Request::Register { room } => {
                let token = new_token().ok_or(RequestError::NoToken)?;
                return self.register(room, token).map(Reply::Registered);
            }
            Request::Turn { token, direction } => {
                let (field, tank) = self.mark_active(&token)?;
                field.turn(tank, direction);
            }
            Request::Fire { token } => {
                let (field, tank) = self.mark_active(&token)?;
                field.fire(tank);
            }
        }
        Ok(Reply::ok())
    }

    /// Restarts the kick timer of a token's tank, and returns the tank's field and id.
    pub fn mark_active(&mut self, token: &str) -> Result<(&mut Field, TankId), RequestError> {
        let &(room, tank) = self.tokens.get(token).ok_or(RequestError::NoSuchToken)?;
        let round = self.rounds.get_mut(&room).ok_or(RequestError::NoSuchToken)?;
        round.mark_active(tank);
        Ok((&mut round.field, tank))
    }

    /// Advances every room by one tick, and returns the events that are due. Each room times its
    /// events from the start of its own round.
    pub fn step(&mut self) -> Vec<(RoomName, StateEvent)> {
        let mut events = Vec::new();
        for (&room, result) in &mut self.results {
            events.extend(result.step().map(|event| (room, event)));
        }
        for (&room, round) in &mut self.rounds {
            let Some(event) = round.step() else { continue };
            if round.is_over() {
                self.results.insert(room, ResultRepeater::new(event.clone()));
            }
            events.push((room, event));
        }
        self.results.retain(|_, result| !result.is_expired());
        self.rounds.retain(|_, round| !round.is_over());
        let find_tank = |room: &_, id| self.rounds.get(room).and_then(|it| it.field.tank(id));
        self.tokens.retain(|_, (room, id)| find_tank(room, *id).is_some());
        events
    }

    fn register(&mut self, room: RoomName, token: String) -> Result<Registration, RequestError> {
        let rules = TanksData::built_in().table.rules;
        let round = self.rounds.entry(room).or_insert_with(|| Round::new(rules, self.times));
        let tank_id = format!("tank-{}", self.registrations + 1);
        let tank = round.join(tank_id.clone(), &mut self.rng).ok_or(RequestError::RoomFull)?;
        self.results.remove(&room);
        self.registrations += 1;
        self.tokens.insert(token.clone(), (room, tank));
        Ok(Registration { token, tank_id, room_id: room })
    }
}

#[cfg(test)]
mod tests;
