//! A round: a delay, and then its enemies. A marker shows where each one will spawn.

use super::Walls;
use crate::arcade::tanks::field::find_free_space;
use crate::arcade::tanks::{Body, Field, TANK_SIZE};
use crate::base::{Dice, Timer};
use crate::content::arcade::tanks::{EnemyKind, TankTable};

#[derive(Clone, Debug)]
pub(crate) struct PendingSpawn {
    pub kind: EnemyKind,
    pub body: Body,
    pub wait: Timer,
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    /// The first round is 1.
    pub number: u32,
    pub delay: Timer,
    pub pending_spawns: Vec<PendingSpawn>,
    size: u32,
    queued: u32,
}

impl Round {
    pub(super) fn new(number: u32, table: &TankTable) -> Self {
        let size =
            u32::from(table.rounds.first.get()) + (number - 1) * u32::from(table.rounds.more.get());
        let delay = Timer::new(table.rounds.delay_ticks.get());
        Self { number, delay, pending_spawns: Vec::new(), size, queued: 0 }
    }

    pub(super) fn unspawned(&self) -> u32 {
        self.size - self.queued + self.pending_spawns.len() as u32
    }

    /// Queues the next enemy, if the delay is over and the field is not full.
    pub(super) fn queue_spawn(
        &mut self,
        field: &Field,
        player: Body,
        walls: &Walls,
        table: &TankTable,
        dice: &mut Dice,
    ) {
        let present = field.tanks().len() - 1 + self.pending_spawns.len();
        let has_room = present < table.rounds.max_at_once.get().into();
        if !self.delay.tick() || !has_room || self.queued >= self.size {
            return;
        }
        let spare_room = |body: Body| {
            let is_taken = self.pending_spawns.iter().any(|spawn| spawn.body.overlaps(body));
            if is_taken || walls.blocks(body) {
                return i32::MIN;
            }
            field.spare_room(body).min(player.gap(body) - i32::from(table.rounds.clearance.get()))
        };
        let body = find_free_space(TANK_SIZE, dice, spare_room);
        let wait = Timer::new(table.rounds.spawn_ticks.get());
        self.pending_spawns.push(PendingSpawn { kind: self.next_kind(table), body, wait });
        self.queued += 1;
    }

    pub(super) fn take_due_spawns(&mut self) -> impl Iterator<Item = PendingSpawn> {
        self.pending_spawns.extract_if(.., |spawn| spawn.wait.tick())
    }

    fn next_kind(&self, table: &TankTable) -> EnemyKind {
        let is_unlocked =
            |kind: &EnemyKind| u32::from(table.enemy(*kind).from_round) <= self.number;
        let mut kinds = EnemyKind::ALL.into_iter().filter(is_unlocked);
        let index = self.queued as usize % kinds.clone().count().max(1);
        kinds.nth(index).unwrap_or(EnemyKind::Scout)
    }
}
