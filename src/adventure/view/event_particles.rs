//! The particles that each event of the adventure makes.

use crate::adventure::rules::{Event, Weapon};
use crate::base::Point;
use crate::render::{DIAGONALS, Particle, Particles};

impl Particles {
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
                    let velocity = Point::pixels(x, y);
                    self.add(Particle { velocity, ..Particle::new("beam_shard", at, 18) });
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
                let velocity = Point::pixels(0, -1);
                self.add(Particle { velocity, ..Particle::new("hud_rupee", at, 20) });
            }
            _ => {}
        }
    }
}
