//! Shots, which fly until they meet something.

use super::pace::{FULL_SPEED, Pace};
use super::{Event, Gauntlet, Ground};
use crate::base::{Direction, Spot};

/// Far more than the built-in table ever has in the air. It bounds the work of any other.
const MOST_SHOTS: usize = 200;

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
    pace: Pace,
    is_spent: bool,
}

impl Gauntlet {
    /// The shot appears in the cell next to `from`.
    pub(super) fn shoot(&mut self, side: Side, from: Spot, heading: Direction) {
        if self.shots.len() < MOST_SHOTS {
            let mut pace = Pace::default();
            pace.step(heading);
            self.shots.push(Shot {
                spot: from.next(heading),
                heading,
                side,
                pace,
                is_spent: false,
            });
        }
    }

    pub(super) fn fly_shots(&mut self) {
        for index in 0..self.shots.len() {
            // Something may have walked into it, and must not slip past as it moves on.
            self.strike(index);
            let table = &self.data.table;
            let shot = &mut self.shots[index];
            let (speed, percent) = match shot.side {
                Side::Player => (table.player.shot_speed, FULL_SPEED),
                Side::Enemy => (table.popup.shot_speed, self.scaling.speed.get()),
            };
            if !shot.is_spent && shot.pace.tick(speed.get(), percent) {
                shot.pace.step(shot.heading);
                shot.spot = shot.spot.next(shot.heading);
                self.strike(index);
            }
        }
        self.shots.retain(|shot| !shot.is_spent);
    }

    /// Spends a shot on whatever shares its cell.
    fn strike(&mut self, index: usize) {
        let Shot { spot, heading, side, is_spent: false, .. } = self.shots[index] else { return };
        let crosses = |other: &Shot| other.spot == spot && other.heading != heading;
        if side == Side::Enemy && spot == self.player.spot {
            self.hurt_player();
        } else if let Some(enemy) = self.enemy_at(spot) {
            self.hurt_enemy(enemy, spot);
        } else if self.ground.get(spot) == Some(&Ground::Fire) {
            self.douse(spot);
        } else if self.ground.get(spot) != Some(&Ground::Bare) {
            self.events.push(Event::Fizzled(spot));
        } else if let Some(other) = self.shots.iter_mut().find(|it| !it.is_spent && crosses(it)) {
            other.is_spent = true;
            self.events.push(Event::Fizzled(spot));
        } else {
            return;
        }
        self.shots[index].is_spent = true;
    }

    fn douse(&mut self, spot: Spot) {
        let leaves_health = self.dice.one_in(self.scaling.health_one_in.get().into());
        self.ground[spot] = if leaves_health { Ground::Health } else { Ground::Bare };
        self.events.push(Event::Doused(spot));
    }
}
