//! One round in one room: who is in it, who leaves it and how, and the events that say so.

use std::collections::BTreeMap;

use super::Terms;
use crate::arcade::tanks::data::TankRules;
use crate::arcade::tanks::protocol::{
    BulletState, GameField, Hit, POINTS_TO_WIN, StateEvent, TANKS_PER_ROOM, TICKS_PER_EVENT, Tally,
    TankState,
};
use crate::arcade::tanks::rules::{Bullet, FIELD_HEIGHT, FIELD_WIDTH, Field, Impact, Tank, TankId};
use crate::base::{Direction, Rng, TICKS_PER_SECOND, Ticks};

pub(super) struct Round {
    pub(super) field: Field,
    terms: Terms,
    age: Ticks,
    /// Everyone who has joined, since a bullet may outlive its owner.
    drivers: BTreeMap<TankId, Driver>,
    /// What has happened since the last event.
    coming: StateEvent,
}

struct Driver {
    name: String,
    last_heard: Ticks,
}

impl Round {
    pub fn new(rules: TankRules, terms: Terms) -> Self {
        let (drivers, coming) = Default::default();
        Self { field: Field::new(rules), terms, age: 0, drivers, coming }
    }

    /// Adds a tank, unless the room is full.
    pub fn join(&mut self, name: String, rng: &mut Rng) -> Option<TankId> {
        (self.field.tanks().len() < TANKS_PER_ROOM).then(|| {
            let id = self.field.place(rng);
            self.drivers.insert(id, Driver { name, last_heard: self.age });
            id
        })
    }

    pub fn has(&self, id: TankId) -> bool {
        self.field.tank(id).is_some()
    }

    pub fn turn(&mut self, id: TankId, direction: Direction) {
        self.hear(id);
        self.field.turn(id, direction);
    }

    pub fn fire(&mut self, id: TankId) {
        self.hear(id);
        self.field.fire(id);
    }

    /// One tick, and the event if one is due. The last does not wait for the beat, so that nobody
    /// can join a round that has been decided.
    pub fn step(&mut self) -> Option<StateEvent> {
        self.age += 1;
        self.fight();
        self.kick_the_silent();
        if self.is_over() {
            self.judge();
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
        ticks(self.terms.round_seconds).saturating_sub(self.age)
    }

    pub fn hear(&mut self, id: TankId) {
        self.drivers.entry(id).and_modify(|driver| driver.last_heard = self.age);
    }

    fn fight(&mut self) {
        let mut strikes = Vec::new();
        self.field.step(&mut strikes);
        for strike in strikes {
            match strike {
                Impact::Hit { source, destination, .. } => {
                    let (source, destination) = (self.name(source), self.name(destination));
                    self.coming.hits.push(Hit { source, destination });
                }
                Impact::Destroyed(tank) => self.coming.losers.push(self.tally(&tank)),
                Impact::Deflected { .. } => {}
            }
        }
    }

    fn kick_the_silent(&mut self) {
        let patience = ticks(self.terms.kick_seconds);
        let ids = self.field.tanks().iter().map(|tank| tank.id);
        let silent = ids.filter(|id| self.age - self.drivers[id].last_heard >= patience);
        for id in silent.collect::<Vec<_>>() {
            let tally = self.field.remove(id).map(|tank| self.tally(&tank));
            self.coming.kicked.extend(tally);
        }
    }

    fn judge(&mut self) {
        let standing = |tank: &Tank| (tank.score, tank.health);
        let best = self.field.tanks().iter().map(standing).max();
        for tank in self.field.tanks() {
            let tally = self.tally(tank);
            if Some(standing(tank)) == best {
                self.coming.winners.push(tally);
            } else {
                self.coming.losers.push(tally);
            }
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
            ..std::mem::take(&mut self.coming)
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

    fn tally(&self, tank: &Tank) -> Tally {
        Tally { tank_id: self.name(tank.id), score: tank.score }
    }

    fn name(&self, id: TankId) -> String {
        self.drivers[&id].name.clone()
    }
}

fn ticks(seconds: u16) -> Ticks {
    Ticks::from(seconds) * TICKS_PER_SECOND
}
