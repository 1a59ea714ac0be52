//! A step onto new cells, and what comes of it: a burn, a heal, or a meeting that throws both back.

use super::board::stride;
use super::{BOARD, Block, Event, Gauntlet, Ground};
use crate::base::{Direction, Spot, Timer};

/// Health is not capped by the rules, only by the two digits that show it.
pub(super) const MOST_HEALTH: u16 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mover {
    Player,
    Enemy(usize),
}

#[derive(Clone, Copy, Debug)]
enum Obstacle {
    Frame,
    Fire(Spot),
    Body(Mover),
}

impl Gauntlet {
    /// Says whether the way was clear.
    pub(super) fn walk(&mut self, mover: Mover, direction: Direction) -> bool {
        let Err(obstacle) = self.shift(mover, direction) else { return true };
        match (mover, obstacle) {
            (Mover::Player, Obstacle::Fire(_)) => self.hurt_player(),
            (Mover::Enemy(index), Obstacle::Fire(spot)) => {
                self.daze(index);
                self.hurt_enemy(index, spot.next(direction.opposite()));
            }
            (Mover::Player, Obstacle::Body(Mover::Enemy(index))) => {
                self.meet(index, direction.opposite());
            }
            (Mover::Enemy(index), Obstacle::Body(Mover::Player)) => self.meet(index, direction),
            (_, Obstacle::Frame | Obstacle::Body(_)) => {}
        }
        false
    }

    fn meet(&mut self, index: usize, toward_player: Direction) {
        self.hurt_player();
        self.daze(index);
        self.enemies[index].rebuff(toward_player);
        self.throw(Mover::Player, toward_player);
        self.throw(Mover::Enemy(index), toward_player.opposite());
    }

    /// Whatever is in the way ends a throw harmlessly, so that one mistake costs one health.
    fn throw(&mut self, mover: Mover, direction: Direction) {
        let steps = i32::from(self.data.table.player.bounce.get()) / stride(direction);
        _ = (0..steps).try_for_each(|_| self.shift(mover, direction));
    }

    fn daze(&mut self, index: usize) {
        self.enemies[index].dazed = Timer::new(self.data.table.enemies.daze_ticks);
    }

    fn shift(&mut self, mover: Mover, direction: Direction) -> Result<(), Obstacle> {
        let to = match mover {
            Mover::Player => Block::cell(self.player.spot),
            Mover::Enemy(index) => self.enemies[index].body,
        }
        .next(direction);
        self.obstacle(mover, to).map_or(Ok(()), Err)?;
        match mover {
            Mover::Player => self.player.spot = to.corner,
            Mover::Enemy(index) => self.enemies[index].body = to,
        }
        to.spots().for_each(|spot| self.take_health(mover, spot));
        Ok(())
    }

    fn obstacle(&self, mover: Mover, to: Block) -> Option<Obstacle> {
        if !BOARD.holds(to) {
            return Some(Obstacle::Frame);
        }
        let body = match mover {
            Mover::Player => self.enemy_at(to.corner).map(Mover::Enemy),
            Mover::Enemy(_) if to.contains(self.player.spot) => Some(Mover::Player),
            Mover::Enemy(index) => self.enemy_barring(index, to).map(Mover::Enemy),
        };
        let fire = || to.spots().find(|&spot| self.ground[spot] == Ground::Fire);
        body.map(Obstacle::Body).or_else(|| fire().map(Obstacle::Fire))
    }

    /// The other enemy that keeps one from moving to a place. The boss floats over its minions.
    pub(super) fn enemy_barring(&self, index: usize, to: Block) -> Option<usize> {
        let is_boss = self.enemies[index].is_boss();
        (0..self.enemies.len()).find(|&other| {
            let enemy = &self.enemies[other];
            other != index && enemy.is_boss() == is_boss && enemy.body.overlaps(to)
        })
    }

    fn take_health(&mut self, mover: Mover, spot: Spot) {
        if self.ground[spot] != Ground::Health {
            return;
        }
        self.ground[spot] = Ground::Bare;
        let (health, event) = match mover {
            Mover::Player => (&mut self.player.health, Event::PlayerHealed(spot)),
            Mover::Enemy(index) => (&mut self.enemies[index].health, Event::EnemyHealed(spot)),
        };
        // What has just been killed is not revived by being thrown onto health.
        if (1..MOST_HEALTH).contains(health) {
            *health += 1;
        }
        self.events.push(event);
    }
}
