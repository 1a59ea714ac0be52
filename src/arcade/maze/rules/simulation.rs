//! Maze's `Simulation`: its result, report, fingerprint and invariants.

#[cfg(native)]
use super::GhostState;
use super::{CELL_PIXELS, Ghost, Maze};
#[cfg(native)]
use crate::arcade::maze::data::Ground;
use crate::base::{EnemyReport, Fingerprint, Input, Outcome, Point, Simulation};

/// The top-left pixel of a cell-sized square with this centre.
fn corner(centre: Point) -> (i32, i32) {
    (centre - Point::pixels(CELL_PIXELS / 2, CELL_PIXELS / 2)).to_pixels()
}

impl Simulation for Maze {
    fn step(&mut self, input: Input) {
        if self.outcome() == Outcome::Running {
            self.tick(input.walk);
        }
    }

    fn outcome(&self) -> Outcome {
        match (self.pellets, self.lives) {
            (0, _) => Outcome::Won,
            (_, 0) => Outcome::Lost,
            _ => Outcome::Running,
        }
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn kills(&self) -> u32 {
        self.ghosts_eaten
    }

    fn chapter(&self) -> u32 {
        self.level.into()
    }

    fn default_hearts(&self) -> u8 {
        self.data.table.student.lives.get()
    }

    fn set_invincible(&mut self, invincible: bool) {
        self.is_invincible = invincible;
    }

    fn work(&self) -> u64 {
        self.ghosts.len() as u64 + u64::from(self.cherry.is_some())
    }

    fn fingerprint(&self, hash: &mut Fingerprint) {
        let pixels = |centre: Point| <[i32; 2]>::from(centre.to_pixels());
        hash.numbers([self.lives.into(), self.scared.left()]);
        hash.numbers(pixels(self.student.mover.centre()));
        for ghost in &self.ghosts {
            hash.numbers(pixels(ghost.centre()));
            hash.numbers([ghost.is_dead()]);
        }
        if let Some(cherry) = self.cherry {
            hash.numbers(pixels(cherry.centre()));
        }
        for row in self.pieces.lines() {
            let bits = row.iter().fold(0, |bits, piece| bits << 1 | i64::from(piece.is_food()));
            hash.numbers([bits]);
        }
    }

    fn enemy_reports(&self) -> Vec<EnemyReport> {
        let report = |ghost: &Ghost| {
            let (x, y) = corner(ghost.centre());
            EnemyReport { kind: format!("ghost_{}", ghost.behaviour.number()), x, y, health: None }
        };
        self.ghosts.iter().map(report).collect()
    }

    #[cfg(native)]
    fn broken_invariant(&self) -> Option<&'static str> {
        let ground = &self.data.layout.ground;
        let is_off_limits = |ghost: &Ghost| match ghost.state {
            GhostState::Alive(mover) => {
                [Ground::Solid, Ground::Tunnel].contains(&ground[mover.cell()])
            }
            GhostState::Dead(_) => false,
        };
        let food = self.pieces.lines().flatten().filter(|piece| piece.is_food());
        if !ground[self.student.mover.cell()].is_open_to_student() {
            Some("the student is in a wall or in the house")
        } else if self.ghosts.iter().any(is_off_limits) {
            Some("a living ghost is in a wall or in the tunnel")
        } else {
            (food.count() != usize::from(self.pellets)).then_some("the pellets are miscounted")
        }
    }

    fn figures(&self) -> Vec<(&'static str, i64)> {
        let (x, y) = corner(self.student.mover.centre());
        vec![
            ("level", self.level.into()),
            ("lives", self.lives.into()),
            ("pellets", self.pellets.into()),
            ("timer_ticks", self.time().into()),
            ("scared_ticks", self.scared.left().into()),
            ("x", x.into()),
            ("y", y.into()),
        ]
    }
}
