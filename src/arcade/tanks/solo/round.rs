//! A round: a lull, and then its computer tanks, each announced where it will arrive.

use super::Walls;
use crate::arcade::tanks::field::roomy_place;
use crate::arcade::tanks::{Body, Field, TANK_SIZE};
use crate::base::{Dice, Timer};
use crate::content::arcade::tanks::{FoeKind, TankTable};

#[derive(Clone, Debug)]
pub(crate) struct Arrival {
    pub kind: FoeKind,
    pub body: Body,
    pub wait: Timer,
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    /// Counting from 1.
    pub number: u32,
    pub lull: Timer,
    pub arrivals: Vec<Arrival>,
    size: u32,
    called_up: u32,
}

impl Round {
    pub(super) fn new(number: u32, table: &TankTable) -> Self {
        let size = u32::from(table.rounds.first) + (number - 1) * u32::from(table.rounds.more);
        let lull = Timer::new(table.rounds.lull_ticks);
        Self { number, lull, arrivals: Vec::new(), size, called_up: 0 }
    }

    pub(super) fn still_to_come(&self) -> u32 {
        self.size - self.called_up + self.arrivals.len() as u32
    }

    /// Announces the next tank, once the lull is over and if the field has room for it.
    pub(super) fn call_up(
        &mut self,
        field: &Field,
        player: Body,
        walls: &Walls,
        table: &TankTable,
        dice: &mut Dice,
    ) {
        let present = field.tanks().len() - 1 + self.arrivals.len();
        let has_room = present < table.rounds.most_at_once.into();
        if !(self.lull.tick() && has_room && self.called_up < self.size) {
            return;
        }
        let spare_room = |body: Body| {
            let is_taken = self.arrivals.iter().any(|arrival| arrival.body.overlaps(body));
            if is_taken || walls.blocks(body) {
                return i32::MIN;
            }
            field.spare_room(body).min(player.gap(body) - i32::from(table.rounds.clearance))
        };
        let body = roomy_place(TANK_SIZE, dice, spare_room);
        let wait = Timer::new(table.rounds.arrival_ticks);
        self.arrivals.push(Arrival { kind: self.next_kind(table), body, wait });
        self.called_up += 1;
    }

    pub(super) fn arrivals_due(&mut self) -> impl Iterator<Item = Arrival> {
        self.arrivals.extract_if(.., |arrival| arrival.wait.tick())
    }

    fn next_kind(&self, table: &TankTable) -> FoeKind {
        let has_come = |kind: &FoeKind| u32::from(table.foe(*kind).from_round) <= self.number;
        let mut kinds = FoeKind::ALL.into_iter().filter(has_come);
        let turn = self.called_up as usize % kinds.clone().count().max(1);
        kinds.nth(turn).unwrap_or(FoeKind::Scout)
    }
}
