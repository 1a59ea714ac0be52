//! A round: a delay, and then its enemies. A marker shows where each one will spawn.

use super::{Event, Tanks, Walls};
use crate::arcade::tanks::data::{EnemyKind, TankTable};
use crate::arcade::tanks::rules::field::find_free_space;
use crate::arcade::tanks::rules::{Body, TANK_SIZE};
use crate::base::Timer;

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
        let (first, more) = (table.rounds.first.get(), table.rounds.more.get());
        let size = u32::from(first) + (number - 1) * u32::from(more);
        let delay = Timer::new(table.rounds.delay_ticks.get());
        Self { number, delay, pending_spawns: Vec::new(), size, queued: 0 }
    }

    pub(super) fn unspawned(&self) -> u32 {
        self.size - self.queued + self.pending_spawns.len() as u32
    }

    fn next_kind(&self, table: &TankTable) -> EnemyKind {
        let is_unlocked = |&kind: &_| u32::from(table.enemy(kind).from_round) <= self.number;
        let mut kinds = EnemyKind::ALL.into_iter().filter(is_unlocked);
        let index = self.queued as usize % kinds.clone().count().max(1);
        kinds.nth(index).unwrap_or(EnemyKind::Scout)
    }
}

impl Tanks {
    pub(super) fn update_round(&mut self) {
        let (table, player) = (&self.data.table, self.player().body);
        if self.enemies_left() == 0 {
            self.round = Round::new(self.round.number + 1, table);
            let rng = self.wall_rng.as_mut().unwrap_or(&mut self.rng);
            self.walls = Walls::generate(table, player, self.food.body(), rng);
            self.events.push(Event::RoundStarted);
        }
        self.queue_spawn(player);
        let due = self.round.pending_spawns.extract_if(.., |spawn| spawn.wait.tick());
        for spawn in due.collect::<Vec<_>>() {
            self.spawn_enemy(spawn.kind, spawn.body.corner());
        }
    }

    /// Queues the next enemy, if the delay is over and the field is not full.
    fn queue_spawn(&mut self, player: Body) {
        let (round, table) = (&mut self.round, &self.data.table);
        let present = self.field.tanks().len() - 1 + round.pending_spawns.len();
        let is_full = present >= table.rounds.max_at_once.get().into();
        if !round.delay.tick() || is_full || round.queued >= round.size {
            return;
        }
        let clearance = i32::from(table.rounds.clearance.get());
        let body = find_free_space(TANK_SIZE, &mut self.rng, |body| {
            let is_taken = round.pending_spawns.iter().any(|spawn| spawn.body.overlaps(body));
            if is_taken || self.walls.blocks(body) {
                return i32::MIN;
            }
            self.field.spare_room(body).min(player.gap(body) - clearance)
        });
        let wait = Timer::new(table.rounds.spawn_ticks.get());
        round.pending_spawns.push(PendingSpawn { kind: round.next_kind(table), body, wait });
        round.queued += 1;
    }
}
