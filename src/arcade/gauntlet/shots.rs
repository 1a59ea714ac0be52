//! Shots, which fly in a straight line until they hit something.

use super::step_timer::{FULL_SPEED, StepTimer};
use super::{Event, Gauntlet, Ground};
use crate::base::{Direction, Spot};

/// Limits the work per tick with a custom table. The built-in table never gets close to it.
const MAX_SHOTS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Player,
    Enemy,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub spot: Spot,
    pub heading: Direction,
    pub side: Side,
    step_timer: StepTimer,
    has_hit: bool,
}

impl Gauntlet {
    /// The shot appears in the cell next to `from`.
    pub(super) fn shoot(&mut self, side: Side, from: Spot, heading: Direction) {
        if self.shots.len() < MAX_SHOTS {
            let mut step_timer = StepTimer::default();
            step_timer.step(heading);
            let spot = from.next(heading);
            self.shots.push(Shot { spot, heading, side, step_timer, has_hit: false });
        }
    }

    pub(super) fn move_shots(&mut self) {
        for index in 0..self.shots.len() {
            // Check before moving too, so that nothing can swap cells with a shot unharmed.
            self.resolve_hit(index);
            let table = &self.data.table;
            let shot = &mut self.shots[index];
            let (speed, percent) = match shot.side {
                Side::Player => (table.player.shot_speed, FULL_SPEED),
                Side::Enemy => (table.popup.shot_speed, self.scaling.speed.get()),
            };
            if !shot.has_hit && shot.step_timer.tick(speed.get(), percent) {
                shot.step_timer.step(shot.heading);
                shot.spot = shot.spot.next(shot.heading);
                self.resolve_hit(index);
            }
        }
        self.shots.retain(|shot| !shot.has_hit);
    }

    /// If anything is on a shot's cell, hits it and ends the shot.
    fn resolve_hit(&mut self, index: usize) {
        let Shot { spot, heading, side, has_hit: false, .. } = self.shots[index] else { return };
        let crosses = |other: &Shot| other.spot == spot && other.heading != heading;
        if side == Side::Enemy && spot == self.player.spot {
            self.hurt_player();
        } else if let Some(enemy) = self.enemy_at(spot) {
            self.hurt_enemy(enemy, spot);
        } else if self.ground.get(spot) == Some(&Ground::Fire) {
            self.extinguish(spot);
        } else if self.ground.get(spot) != Some(&Ground::Bare) {
            self.events.push(Event::ShotBlocked(spot));
        } else if let Some(other) = self.shots.iter_mut().find(|it| !it.has_hit && crosses(it)) {
            other.has_hit = true;
            self.events.push(Event::ShotBlocked(spot));
        } else {
            return;
        }
        self.shots[index].has_hit = true;
    }

    fn extinguish(&mut self, spot: Spot) {
        let leaves_health = self.dice.one_in(self.scaling.health_one_in.get().into());
        self.ground[spot] = if leaves_health { Ground::Health } else { Ground::Bare };
        self.events.push(Event::FirePutOut(spot));
    }
}
