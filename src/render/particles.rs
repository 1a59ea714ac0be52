//! Sparks, smoke and screen shake. They have their own `Rng`, so they cannot affect a run.

use super::Pen;
use crate::base::{Point, Rng, Ticks, px};

/// More than this could not be told apart on the screen.
const MAX_PARTICLES: usize = 256;
pub(crate) const DIAGONALS: [(i32, i32); 4] = [(1, -1), (-1, -1), (1, 1), (-1, 1)];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Particle {
    pub sprite: &'static str,
    pub at: Point,
    pub velocity: Point,
    /// Negative until it appears.
    pub age: i32,
    pub life: i32,
}

impl Particle {
    pub fn new(sprite: &'static str, at: Point, life: i32) -> Self {
        Self { sprite, at, velocity: Point::ZERO, age: 0, life }
    }

    /// How much of its life is left, from 1 down to 0.
    pub fn strength(&self) -> f32 {
        1.0 - self.age.max(0) as f32 / self.life as f32
    }
}

#[derive(Debug)]
pub(crate) struct Particles {
    pub particles: Vec<Particle>,
    pub shake: Ticks,
    rng: Rng,
}

impl Particles {
    pub fn new() -> Self {
        Self { particles: Vec::new(), shake: 0, rng: Rng::new(0) }
    }

    pub fn scatter(&mut self, sprite: &'static str, around: Point, spread: u32, count: i32) {
        for index in 0..count {
            let mut offset = || self.rng.below(2 * spread + 1) as i32 - spread as i32;
            let at = around + Point::pixels(offset(), offset());
            self.add(Particle { age: -3 * index, ..Particle::new(sprite, at, 24) });
        }
    }

    /// Throws particles out evenly on all sides, at two speeds.
    pub fn burst(&mut self, sprite: &'static str, from: Point, count: i32) {
        for index in 0..count {
            let (sine, cosine) = (std::f32::consts::TAU * index as f32 / count as f32).sin_cos();
            let heading = Point::pixels((100.0 * cosine) as i32, (100.0 * sine) as i32);
            let velocity = heading.with_length(px(1) / (1 + index % 2));
            self.add(Particle { velocity, ..Particle::new(sprite, from, 32) });
        }
    }

    pub fn add(&mut self, particle: Particle) {
        if self.particles.len() < MAX_PARTICLES {
            self.particles.push(particle);
        }
    }

    pub fn tick(&mut self) {
        self.shake = self.shake.saturating_sub(1);
        self.particles.retain_mut(|particle| {
            particle.at += particle.velocity;
            particle.age += 1;
            particle.age < particle.life
        });
    }

    /// How far the screen shake moves the picture, in pixels.
    pub fn shake_offset(&self) -> (i32, i32) {
        let step = (self.shake / 2) as usize % DIAGONALS.len();
        if self.shake == 0 { (0, 0) } else { DIAGONALS[step] }
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        for particle in self.particles.iter().filter(|particle| particle.age >= 0) {
            let frames = pen.atlas.sprite(particle.sprite).frames();
            let frame = frames * particle.age as u32 / particle.life as u32;
            let (x, y) = particle.velocity.to_pixels();
            pen.centred(particle.sprite, frame, particle.at).mirror(x < 0, y > 0);
        }
    }
}
