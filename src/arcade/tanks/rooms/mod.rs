//! All that a tank server decides: requests in, replies and events out, and time in ticks.

mod result;
mod round;

use std::collections::BTreeMap;

use super::data::TanksData;
use super::protocol::{
    KICK_SECONDS, ROUND_SECONDS, Refusal, Registration, Reply, Request, RoomName, StateEvent,
};
use super::rules::TankId;
use crate::base::Rng;
use result::RoundResult;
use round::Round;

/// The times that a host may change. The default is the protocol's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub round_seconds: u16,
    pub kick_seconds: u16,
}

impl Default for Terms {
    fn default() -> Self {
        Self { round_seconds: ROUND_SECONDS, kick_seconds: KICK_SECONDS }
    }
}

/// Has no `Debug`, so that the tokens cannot reach a log.
pub(crate) struct Rooms {
    terms: Terms,
    rng: Rng,
    /// Only the rooms that are in play.
    rounds: BTreeMap<RoomName, Round>,
    /// The rooms whose round has just ended.
    results: BTreeMap<RoomName, RoundResult>,
    /// By token.
    seats: BTreeMap<String, (RoomName, TankId)>,
    /// Numbers the tanks, so that none can take an earlier round's verdict for its own.
    registrations: u64,
}

impl Rooms {
    pub fn new(terms: Terms, seed: u64) -> Self {
        let (rounds, results, seats) = Default::default();
        Self { terms, rng: Rng::new(seed), rounds, results, seats, registrations: 0 }
    }

    /// Whether any room has events to send.
    pub fn is_in_play(&self) -> bool {
        !self.rounds.is_empty() || !self.results.is_empty()
    }

    /// `mint` makes a token, if one is needed. The dice cannot, as every event shows their rolls.
    pub fn answer(
        &mut self,
        request: Request,
        mint: impl FnOnce() -> Option<String>,
    ) -> Result<Reply, Refusal> {
        match request {
            Request::Healthcheck => {}
            Request::Register { room } => {
                return self.register(room, mint().ok_or(Refusal::NoToken)?).map(Reply::Registered);
            }
            Request::Turn { token, direction } => {
                let (round, tank) = self.seat(&token)?;
                round.turn(tank, direction);
            }
            Request::Fire { token } => {
                let (round, tank) = self.seat(&token)?;
                round.fire(tank);
            }
        }
        Ok(Reply::ok())
    }

    /// A tank whose request is refused has not been silent.
    pub fn hear(&mut self, token: &str) {
        self.seat(token).into_iter().for_each(|(round, tank)| round.hear(tank));
    }

    /// One tick of every room, and the events that are due. Each room keeps its own beat.
    pub fn step(&mut self) -> Vec<(RoomName, StateEvent)> {
        let mut events = Vec::new();
        for (&room, result) in &mut self.results {
            events.extend(result.step().map(|event| (room, event)));
        }
        for (&room, round) in &mut self.rounds {
            let Some(event) = round.step() else { continue };
            if round.is_over() {
                self.results.insert(room, RoundResult::new(event.clone()));
            }
            events.push((room, event));
        }
        self.results.retain(|_, result| !result.is_expired());
        self.rounds.retain(|_, round| !round.is_over());
        self.seats.retain(|_, (room, tank)| self.rounds.get(room).is_some_and(|it| it.has(*tank)));
        events
    }

    fn register(&mut self, room: RoomName, token: String) -> Result<Registration, Refusal> {
        let rules = TanksData::built_in().table.rules;
        let round = self.rounds.entry(room).or_insert_with(|| Round::new(rules, self.terms));
        let tank_id = format!("tank-{}", self.registrations + 1);
        let tank = round.join(tank_id.clone(), &mut self.rng).ok_or(Refusal::RoomFull)?;
        self.results.remove(&room);
        self.registrations += 1;
        self.seats.insert(token.clone(), (room, tank));
        Ok(Registration { token, tank_id, room_id: room })
    }

    fn seat(&mut self, token: &str) -> Result<(&mut Round, TankId), Refusal> {
        let (room, tank) = self.seats.get(token).ok_or(Refusal::NoSuchToken)?;
        Ok((self.rounds.get_mut(room).ok_or(Refusal::NoSuchToken)?, *tank))
    }
}

#[cfg(test)]
mod tests;
