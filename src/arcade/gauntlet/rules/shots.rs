//! Shots, which fly in a straight line until they hit something.

use super::step_timer::{FULL_SPEED, StepTimer};
use super::{Event, Gauntlet, Ground};
use crate::base::{CellPos, Direction};

/// Limits the work per tick with a custom table. The built-in table never gets close to it.
const MAX_SHOTS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Team {
    Player,
    Enemy,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub pos: CellPos,
    pub heading: Direction,
    pub team: Team,
    step_timer: StepTimer,
    has_hit: bool,
}

impl Gauntlet {
    /// The shot appears in the cell next to `from`.
    pub(super) fn shoot(&mut self, team: Team, from: CellPos, heading: Direction) {
        if self.shots.len() < MAX_SHOTS {
            let mut step_timer = StepTimer::default();
            step_timer.step(heading);
            let pos = from.next(heading);
            self.shots.push(Shot { pos, heading, team, step_timer, has_hit: false });
        }
    }

    pub(super) fn move_shots(&mut self) {
        for index in 0..self.shots.len() {
            // Check before moving too, so that nothing can swap cells with a shot unharmed.
            self.resolve_hit(index);
            let table = &self.data.table;
            let shot = &mut self.shots[index];
            let (speed, percent) = match shot.team {
                Team::Player => (table.player.shot_speed, FULL_SPEED),
                Team::Enemy => (table.popup.shot_speed, self.scaling.speed.get()),
            };
            if !shot.has_hit && shot.step_timer.tick(speed.get(), percent) {
                shot.step_timer.step(shot.heading);
                shot.pos = shot.pos.next(shot.heading);
                self.resolve_hit(index);
            }
        }
        self.shots.retain(|shot| !shot.has_hit);
    }

    /// If anything is on a shot's cell, hits it and ends the shot.
    fn resolve_hit(&mut self, index: usize) {
        let Shot { pos, heading, team, has_hit: false, .. } = self.shots[index] else { return };
        let crosses = |other: &Shot| other.pos == pos && other.heading != heading;
        if team == Team::Enemy && pos == self.player.pos {
            self.hurt_player();
        } else if let Some(enemy) = self.enemy_at(pos) {
            self.hurt_enemy(enemy, pos);
        } else if self.ground.get(pos) == Some(&Ground::Fire) {
            self.extinguish(pos);
        } else if self.ground.get(pos) != Some(&Ground::Empty) {
            self.events.push(Event::ShotBlocked(pos));
        } else if let Some(other) = self.shots.iter_mut().find(|it| !it.has_hit && crosses(it)) {
            other.has_hit = true;
            self.events.push(Event::ShotBlocked(pos));
        } else {
            return;
        }
        self.shots[index].has_hit = true;
    }

    fn extinguish(&mut self, pos: CellPos) {
        let leaves_health = self.rng.one_in(self.scaling.health_one_in.get().into());
        self.ground[pos] = if leaves_health { Ground::Health } else { Ground::Empty };
        self.events.push(Event::FirePutOut(pos));
    }
}
