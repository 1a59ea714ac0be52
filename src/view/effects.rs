//! Sparks, smoke and other decoration, which draw on a generator of their own.

use super::Pen;
use crate::base::{Dice, Point, Ticks, px};
use crate::sim::{Event, Weapon};

/// A massacre shows as many sparkles as can be told apart, and no more.
const MOST_PARTICLES: usize = 256;
const DIAGONALS: [(i32, i32); 4] = [(1, -1), (-1, -1), (1, 1), (-1, 1)];

#[derive(Clone, Copy, Debug)]
pub(super) struct Particle {
    pub sprite: &'static str,
    pub at: Point,
    velocity: Point,
    /// Below zero while it waits its turn.
    age: i32,
    life: i32,
}

impl Particle {
    fn new(sprite: &'static str, at: Point, life: i32) -> Self {
        Self { sprite, at, velocity: Point::ZERO, age: 0, life }
    }

    /// How much of its life is left, from 1 down to 0.
    pub fn strength(&self) -> f32 {
        1.0 - self.age.max(0) as f32 / self.life as f32
    }
}

#[derive(Debug)]
pub(super) struct Effects {
    pub particles: Vec<Particle>,
    shake: Ticks,
    dice: Dice,
}

impl Effects {
    pub fn new() -> Self {
        Self { particles: Vec::new(), shake: 0, dice: Dice::new(0) }
    }

    pub fn observe(&mut self, event: Event) {
        match event {
            Event::Arrived => self.particles.clear(),
            Event::Killed { at, large: false } => self.add(Particle::new("sparkle", at, 20)),
            Event::Killed { at, large: true } => {
                self.scatter("sparkle", at, 18, 10);
                self.shake = 20;
            }
            Event::Blasted(at) => {
                self.scatter("smoke", at, 16, 6);
                self.add(Particle::new("blast", at, 18));
                self.shake = 10;
            }
            Event::ShotEnded(Weapon::Beam, at) => {
                for (x, y) in DIAGONALS {
                    self.add(Particle {
                        velocity: Point::pixels(x, y),
                        ..Particle::new("beam_shard", at, 18)
                    });
                }
            }
            Event::ShotEnded(Weapon::Bait, at) | Event::BarrierOpened(at) => {
                self.add(Particle::new("puff", at, 24))
            }
            Event::ShotEnded(_, at) | Event::Deflected(at) | Event::Bitten(at) => {
                self.add(Particle::new("spark", at, 12))
            }
            Event::Revealed(at) => self.scatter("twinkle", at, 9, 7),
            Event::Earned(at) => {
                self.add(Particle {
                    velocity: Point::pixels(0, -1),
                    ..Particle::new("hud_rupee", at, 20)
                });
            }
            _ => {}
        }
    }

    pub fn scatter(&mut self, sprite: &'static str, around: Point, spread: u32, count: i32) {
        for index in 0..count {
            let [x, y] = [(); 2].map(|()| self.dice.below(2 * spread + 1) as i32 - spread as i32);
            self.add(Particle {
                age: -3 * index,
                ..Particle::new(sprite, around + Point::pixels(x, y), 24)
            });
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

    fn add(&mut self, particle: Particle) {
        if self.particles.len() < MOST_PARTICLES {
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

    /// How far the picture is jolted.
    pub fn jolt(&self) -> (i32, i32) {
        if self.shake == 0 {
            (0, 0)
        } else {
            DIAGONALS[(self.shake / 2) as usize % DIAGONALS.len()]
        }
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
