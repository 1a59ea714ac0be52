//! Moves the player or an enemy by one cell, and handles fires, health pickups and collisions.

use super::board::step_length;
use super::{BOARD, CellRect, Event, Gauntlet, Ground};
use crate::base::{CellPos, Direction, Timer};

/// The limit exists only because the HUD shows two digits.
pub(super) const MAX_HEALTH: u16 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mover {
    Player,
    Enemy(usize),
}

#[derive(Clone, Copy, Debug)]
enum Obstacle {
    Border,
    Fire(CellPos),
    Body(Mover),
}

impl Gauntlet {
    /// Takes one step, or collides with what is in the way. Returns whether the step was taken.
    pub(super) fn walk(&mut self, mover: Mover, direction: Direction) -> bool {
        let Err(obstacle) = self.try_step(mover, direction) else { return true };
        match (mover, obstacle) {
            (Mover::Player, Obstacle::Fire(_)) => self.hurt_player(),
            (Mover::Enemy(index), Obstacle::Fire(pos)) => {
                self.stun(index);
                self.hurt_enemy(index, pos.next(direction.opposite()));
            }
            (Mover::Player, Obstacle::Body(Mover::Enemy(index))) => {
                self.collide(index, direction.opposite());
            }
            (Mover::Enemy(index), Obstacle::Body(Mover::Player)) => self.collide(index, direction),
            (_, Obstacle::Border | Obstacle::Body(_)) => {}
        }
        false
    }

    /// The player and an enemy touch: the player is hurt, and both are knocked back.
    fn collide(&mut self, index: usize, toward_player: Direction) {
        self.hurt_player();
        self.stun(index);
        self.enemies[index].behaviour().on_blocked(toward_player);
        self.knock_back(Mover::Player, toward_player);
        self.knock_back(Mover::Enemy(index), toward_player.opposite());
    }

    /// An obstacle ends a knockback without damage, so that one mistake costs only one health.
    fn knock_back(&mut self, mover: Mover, direction: Direction) {
        let steps = i32::from(self.data.table.player.knockback.get()) / step_length(direction);
        for _ in 0..steps {
            if self.try_step(mover, direction).is_err() {
                break;
            }
        }
    }

    fn stun(&mut self, index: usize) {
        self.enemies[index].stun = Timer::new(self.data.table.enemies.stun_ticks);
    }

    fn try_step(&mut self, mover: Mover, direction: Direction) -> Result<(), Obstacle> {
        let from = match mover {
            Mover::Player => CellRect::cell(self.player.pos),
            Mover::Enemy(index) => self.enemies[index].body,
        };
        let to = from.next(direction);
        self.check_free(mover, to)?;
        match mover {
            Mover::Player => self.player.pos = to.corner,
            Mover::Enemy(index) => self.enemies[index].body = to,
        }
        for pos in to.cell_positions() {
            self.pick_up_health(mover, pos);
        }
        Ok(())
    }

    fn check_free(&self, mover: Mover, to: CellRect) -> Result<(), Obstacle> {
        if !BOARD.contains_rect(to) {
            return Err(Obstacle::Border);
        }
        let body = match mover {
            Mover::Player => self.enemy_at(to.corner).map(Mover::Enemy),
            Mover::Enemy(_) if to.contains(self.player.pos) => Some(Mover::Player),
            Mover::Enemy(index) => self.blocking_enemy(index, to).map(Mover::Enemy),
        };
        if let Some(body) = body {
            return Err(Obstacle::Body(body));
        }
        let fire = to.cell_positions().find(|&pos| self.ground[pos] == Ground::Fire);
        fire.map_or(Ok(()), |pos| Err(Obstacle::Fire(pos)))
    }

    /// The enemy that blocks enemy `index` from `to`. The boss and minions pass through each other.
    pub(super) fn blocking_enemy(&self, index: usize, to: CellRect) -> Option<usize> {
        let is_boss = self.enemies[index].is_boss();
        (0..self.enemies.len()).find(|&other| {
            let enemy = &self.enemies[other];
            other != index && enemy.is_boss() == is_boss && enemy.body.overlaps(to)
        })
    }

    fn pick_up_health(&mut self, mover: Mover, pos: CellPos) {
        if self.ground[pos] != Ground::Health {
            return;
        }
        self.ground[pos] = Ground::Empty;
        let (health, event) = match mover {
            Mover::Player => (&mut self.player.health, Event::PlayerHealed(pos)),
            Mover::Enemy(index) => (&mut self.enemies[index].health, Event::EnemyHealed(pos)),
        };
        // A pickup does not revive something that was killed in this tick and knocked onto it.
        if (1..MAX_HEALTH).contains(health) {
            *health += 1;
        }
        self.events.push(event);
    }
}
