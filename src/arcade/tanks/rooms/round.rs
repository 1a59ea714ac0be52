//! One round in one room: its tanks, who wins, loses or is kicked, and the events that report it.

use std::collections::BTreeMap;

use super::RoundTimes;
use crate::arcade::tanks::data::TankRules;
use crate::arcade::tanks::protocol::{
    BulletState, FinalScore, GameField, Hit, POINTS_TO_WIN, RESULT_SECONDS, StateEvent,
    TANKS_PER_ROOM, TICKS_PER_EVENT, TankState,
};
use crate::arcade::tanks::rules::{Bullet, FIELD_HEIGHT, FIELD_WIDTH, Field, Impact, Tank, TankId};
use crate::base::{Rng, TICKS_PER_SECOND, Ticks};

pub(super) struct Round {
    pub(super) field: Field,
    times: RoundTimes,
    age: Ticks,
    /// Everyone who has joined, since a bullet may outlive its owner.
    players: BTreeMap<TankId, Player>,
    /// What has happened since the last event.
    next_event: StateEvent,
}

struct Player {
    name: String,
    last_active: Ticks,
}

impl Round {
    pub fn new(rules: TankRules, times: RoundTimes) -> Self {
        let (players, next_event) = Default::default();
        Self { field: Field::new(rules), times, age: 0, players, next_event }
    }

    /// Adds a tank, unless the room is full.
    pub fn join(&mut self, name: String, rng: &mut Rng) -> Option<TankId> {
        if self.field.tanks().len() >= TANKS_PER_ROOM {
            return None;
        }
        let id = self.field.place(rng);
        self.players.insert(id, Player { name, last_active: self.age });
        Some(id)
    }

    /// Advances one tick, and returns the event if one is due. The last event is sent at once, so
    /// that nobody can join a round that is already decided.
    pub fn step(&mut self) -> Option<StateEvent> {
        self.age += 1;
        self.step_field();
        self.kick_idle_tanks();
        if self.is_over() {
            self.pick_winners();
        }
        (self.is_over() || self.age.is_multiple_of(TICKS_PER_EVENT)).then(|| self.event())
    }

    pub fn is_over(&self) -> bool {
        match self.field.tanks() {
            [] => true,
            [last] if last.score >= POINTS_TO_WIN => true,
            _ => self.ticks_left() == 0,
        }
    }

    fn ticks_left(&self) -> Ticks {
        ticks(self.times.round_seconds).saturating_sub(self.age)
    }

    pub fn mark_active(&mut self, id: TankId) {
        self.players.entry(id).and_modify(|player| player.last_active = self.age);
    }

    fn step_field(&mut self) {
        let mut impacts = Vec::new();
        self.field.step(&mut impacts);
        for impact in impacts {
            match impact {
                Impact::Hit { source, destination, .. } => {
                    let (source, destination) = (self.name(source), self.name(destination));
                    self.next_event.hits.push(Hit { source, destination });
                }
                Impact::Destroyed(tank) => self.next_event.losers.push(self.final_score(&tank)),
                Impact::Deflected { .. } => {}
            }
        }
    }

    fn kick_idle_tanks(&mut self) {
        let max_idle = ticks(self.times.kick_seconds);
        let ids = self.field.tanks().iter().map(|tank| tank.id);
        let idle = ids.filter(|id| self.age - self.players[id].last_active >= max_idle);
        for id in idle.collect::<Vec<_>>() {
            let final_score = self.field.remove(id).map(|tank| self.final_score(&tank));
            self.next_event.kicked.extend(final_score);
        }
    }

    fn pick_winners(&mut self) {
        let standing = |tank: &Tank| (tank.score, tank.health);
        let best = self.field.tanks().iter().map(standing).max();
        for tank in self.field.tanks() {
            let final_score = self.final_score(tank);
            let won = Some(standing(tank)) == best;
            let list = if won { &mut self.next_event.winners } else { &mut self.next_event.losers };
            list.push(final_score);
        }
    }

    fn event(&mut self) -> StateEvent {
        StateEvent {
            remaining_time: self.ticks_left().div_ceil(TICKS_PER_SECOND),
            game_field: GameField {
                width: FIELD_WIDTH,
                height: FIELD_HEIGHT,
                tanks: self.field.tanks().iter().map(|tank| self.tank_state(tank)).collect(),
                bullets: self.field.bullets().iter().map(|it| self.bullet_state(it)).collect(),
            },
            ..std::mem::take(&mut self.next_event)
        }
    }

    fn tank_state(&self, tank: &Tank) -> TankState {
        let ((x, y), (width, height)) = (tank.body.corner(), tank.body.size());
        let Tank { direction, health, score, .. } = *tank;
        TankState { id: self.name(tank.id), x, y, width, height, direction, health, score }
    }

    fn bullet_state(&self, bullet: &Bullet) -> BulletState {
        let ((x, y), (width, height)) = (bullet.body.corner(), bullet.body.size());
        let (owner, direction) = (self.name(bullet.owner), bullet.direction);
        BulletState { owner, x, y, width, height, direction }
    }

    fn final_score(&self, tank: &Tank) -> FinalScore {
        FinalScore { tank_id: self.name(tank.id), score: tank.score }
    }

    fn name(&self, id: TankId) -> String {
        self.players[&id].name.clone()
    }
}

fn ticks(seconds: u16) -> Ticks {
    Ticks::from(seconds) * TICKS_PER_SECOND
}

/// Repeats a round's result for a few seconds. Some clients look only at the newest event, and
/// would miss a result that was sent once.
pub(super) struct ResultRepeater {
    event: StateEvent,
    age: Ticks,
}

impl ResultRepeater {
    /// Keeps the winners, losers and kicked tanks of the round's last event, on an empty field.
    pub fn new(mut event: StateEvent) -> Self {
        event.remaining_time = 0;
        event.game_field.tanks.clear();
        event.game_field.bullets.clear();
        event.hits.clear();
        Self { event, age: 0 }
    }

    /// Advances one tick, and returns the event if one is due.
    pub fn step(&mut self) -> Option<StateEvent> {
        self.age += 1;
        self.age.is_multiple_of(TICKS_PER_EVENT).then(|| self.event.clone())
    }

    pub fn is_expired(&self) -> bool {
        self.age >= ticks(RESULT_SECONDS)
    }
}
