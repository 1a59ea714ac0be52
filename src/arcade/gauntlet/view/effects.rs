//! Particle effects for hits, deaths and pickups. Each particle is a character that fades.

use std::f32::consts::TAU;

use super::board::on_screen;
use super::sprites::enemy_colour;
use super::terminal::{Terminal, dimmed, palette};
use crate::arcade::gauntlet::rules::{BOARD, CellRect, EnemyKind, Event, ROW_DISTANCE};
use crate::base::{CellPos, Rng};
use crate::content::art::Rgba;
use crate::render::colour;

const MAX_PARTICLES: usize = 600;
/// Particles never use a letter that means something on the board.
const DEBRIS: &str = "#%*+:.";
const EMBERS: &str = "*+'.";

#[derive(Clone, Copy, Debug)]
struct Particle {
    from: CellPos,
    /// The whole distance that it moves, right and down, in columns.
    distance: (f32, f32),
    /// The characters that it shows, in order.
    glyphs: &'static str,
    tint: Rgba,
    /// Negative until the particle appears.
    age: i32,
    lifetime: i32,
}

impl Particle {
    fn new(from: CellPos, glyphs: &'static str, tint: Rgba, lifetime: i32) -> Self {
        Self { from, distance: (0.0, 0.0), glyphs, tint, age: 0, lifetime }
    }

    /// A particle starts fast and slows to a stop.
    fn pos(&self) -> CellPos {
        let progress = 1.0 - (1.0 - self.age as f32 / self.lifetime as f32).powi(2);
        let (across, down) =
            (self.distance.0 * progress, self.distance.1 * progress / ROW_DISTANCE as f32);
        self.from.offset(across.round() as i32, down.round() as i32)
    }
}

#[derive(Debug)]
pub(super) struct Effects {
    particles: Vec<Particle>,
    rng: Rng,
}

impl Effects {
    pub fn new() -> Self {
        Self { particles: Vec::new(), rng: Rng::new(0) }
    }

    pub fn observe(&mut self, event: Event) {
        match event {
            Event::LevelStarted => self.particles.clear(),
            Event::Fired(_) => {}
            Event::ShotBlocked(at) => {
                let end = BOARD.bottom_right();
                let inside = CellPos::new(at.column.clamp(0, end.column), at.row.clamp(0, end.row));
                self.add(Particle::new(inside, "*+.", colour::GREY, 9));
            }
            Event::Deflected(at) => self.ring(Particle::new(at, "-'.", colour::GREY, 10), 4, 2.5),
            Event::EnemyHurt(at) => {
                self.burst(Particle::new(at, EMBERS, colour::WHITE, 14), 4, 4.0)
            }
            Event::EnemyKilled(EnemyKind::Boss, body) => {
                self.explode(body, colour::GOLD, 300, 34.0)
            }
            Event::EnemyKilled(kind, body) => self.explode(body, enemy_colour(kind), 16, 7.0),
            Event::EnemySpawned(body) => {
                self.ring(Particle::new(body.centre(), "+:.", palette::LILAC, 24), 10, 5.0);
            }
            Event::BossEnraged(body) => self.explode(body, colour::RED, 90, 22.0),
            Event::PlayerHurt(at) => {
                self.burst(Particle::new(at, EMBERS, colour::RED, 26), 14, 8.0)
            }
            Event::PlayerHealed(at) | Event::EnemyHealed(at) => {
                self.ring(Particle::new(at, "♥♥♥·", colour::PINK, 26), 6, 4.5);
            }
            Event::FirePutOut(at) => {
                for (puff, across) in [0.0, -2.0, 2.0].into_iter().enumerate() {
                    let smoke = Particle::new(at, "▒░░:.", palette::STEEL, 32);
                    self.add(Particle { distance: (across, -5.0), age: -4 * puff as i32, ..smoke });
                }
            }
            Event::ExitOpened(at) => self.highlight(at, colour::GREEN),
        }
    }

    /// Draws the player's attention to a cell with two expanding rings.
    pub fn highlight(&mut self, at: CellPos, tint: Rgba) {
        for ripple in 0..2 {
            let particle = Particle { age: -20 * ripple, ..Particle::new(at, "*+:.", tint, 36) };
            self.ring(particle, 20, 11.0);
        }
    }

    pub fn explode(&mut self, body: CellRect, tint: Rgba, count: i32, distance: f32) {
        let each = (count / (body.columns * body.rows)).max(1);
        for pos in body.cell_positions() {
            let lifetime = 24 + distance as i32;
            self.burst(Particle::new(pos, DEBRIS, tint, lifetime), each, distance);
            self.add(Particle::new(pos, "█▓▒░", tint, lifetime / 2));
        }
    }

    fn ring(&mut self, particle: Particle, count: i32, distance: f32) {
        for index in 0..count {
            self.launch(particle, (index as f32 + 0.5) / count as f32, distance);
        }
    }

    fn burst(&mut self, particle: Particle, count: i32, distance: f32) {
        for _ in 0..count {
            let turns = self.rng.below(1000) as f32 / 1000.0;
            let fraction = self.rng.below(1000) as f32 / 1000.0;
            self.launch(particle, turns, distance * (0.4 + 0.6 * fraction));
        }
    }

    fn launch(&mut self, particle: Particle, turns: f32, distance: f32) {
        let (down, across) = (turns * TAU).sin_cos();
        self.add(Particle { distance: (across * distance, down * distance), ..particle });
    }

    fn add(&mut self, particle: Particle) {
        if self.particles.len() < MAX_PARTICLES {
            self.particles.push(particle);
        }
    }

    pub fn tick(&mut self) {
        self.particles.retain_mut(|particle| {
            particle.age += 1;
            particle.age < particle.lifetime
        });
    }

    pub fn draw(&self, terminal: &mut Terminal) {
        for particle in self.particles.iter().filter(|it| it.age >= 0 && BOARD.contains(it.pos())) {
            let Particle { glyphs, tint, age, lifetime, .. } = *particle;
            let index = age as usize * glyphs.chars().count() / lifetime as usize;
            let glyph = glyphs.chars().nth(index).unwrap_or('.');
            terminal.put(on_screen(particle.pos()), glyph, dimmed(tint, 100 - 60 * age / lifetime));
        }
    }
}
