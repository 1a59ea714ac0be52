//! The particles that each event of the adventure makes.

use crate::adventure::data::{RelicShot, Stat};
use crate::adventure::rules::{Adventure, Event, HazardArea, Weapon};
use crate::base::{Point, px};
use crate::render::{DIAGONALS, Particle, Particles};

impl Particles {
    pub fn observe(&mut self, event: Event, game: &Adventure) {
        let hero = &game.scene.hero;
        match event {
            Event::Arrived => self.particles.clear(),
            Event::Killed { at, large: false } => self.add(Particle::new("sparkle", at, 20)),
            Event::Killed { at, large: true } => {
                self.scatter("sparkle", at, 18, 10);
                self.shake = 20;
            }
            // Relics make many blasts, which are drawn under the enemies and do not shake the screen.
            Event::Blasted(_) if !hero.build.is_empty() => {}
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
            Event::ShotEnded(Weapon::Relic(RelicShot::FirePatch), at) => {
                self.add(Particle::new("dash_dust", at, 15))
            }
            Event::ShotEnded(_, at) | Event::Deflected(at) | Event::Bitten(at) => {
                self.add(Particle::new("spark", at, 12))
            }
            Event::Revealed(at) => self.scatter("twinkle", at, 9, 7),
            Event::Switched(at) => self.burst("twinkle", at, 5),
            Event::TorchLit(at) => self.burst("ember", at, 5),
            Event::PotBroke(at) => self.burst("pot_shard", at, 6),
            Event::PitFilled(at) => self.scatter("dash_dust", at, 8, 5),
            Event::ChestOpened(at, item) if !item.is_treasure() => self.add_rising(item.name(), at),
            Event::Earned(at) => self.add_rising("hud_rupee", at),
            Event::Dashed | Event::DashEnded => {
                self.add(Particle::new("dash_dust", hero.centre() + Point::pixels(0, 5), 15));
            }
            Event::CriticalHit(at) => self.add(Particle::new("critical", at, 15)),
            Event::Parried(at) => self.burst("spark", at, 6),
            Event::Healed(at) if at == hero.centre() => self.add_rising("heart", at),
            Event::Healed(at) => self.add_rising("heal_cross", at),
            Event::ShieldRaised | Event::BonusEarned(_) => self.burst("twinkle", hero.centre(), 10),
            Event::ShieldBroke => {
                let is_paid = hero.build.stat(Stat::RupeesPerHit) > 0;
                self.burst(if is_paid { "hud_rupee" } else { "shard" }, hero.centre(), 8);
            }
            Event::Revived => {
                self.burst("ember", hero.centre(), 20);
                self.shake = 12;
            }
            Event::PhaseChanged(at) => {
                self.burst("smoke", at, 12);
                self.shake = 24;
            }
            Event::BossKilled(..) => self.shake = 60,
            Event::HazardLanded(HazardArea::Circle { radius, .. }) if radius >= px(30) => {
                self.shake = 10;
            }
            _ => {}
        }
    }

    fn add_rising(&mut self, sprite: &'static str, at: Point) {
        self.add(Particle { velocity: Point::pixels(0, -1), ..Particle::new(sprite, at, 20) });
    }
}
