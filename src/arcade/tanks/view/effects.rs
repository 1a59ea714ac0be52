//! Visual effects that do not affect the rules: flashes, debris, tracks and wrecks.

use super::sprites::{FieldSprite, draw_ground};
use super::{FIELD, SCREEN};
use crate::arcade::tanks::rules::Body;
use crate::base::{Direction, Rng, Ticks, Timer};
use crate::render::{Cue, Pen, variant};

/// The limit for each layer. The oldest particle is removed first.
const MAX_PARTICLES: usize = 400;
const TRACK_INTERVAL_TICKS: Ticks = 18;
const TRACK_TICKS: Ticks = 150;
const DEBRIS_TICKS: Ticks = 900;
const FADE_TICKS: Ticks = 120;
const SHAKE_OFFSETS: [(i32, i32); 4] = [(2, -2), (-2, 1), (1, 2), (-2, -1)];

#[derive(Clone, Copy, Debug)]
struct Particle {
    sprite: FieldSprite,
    body: Body,
    /// In pixels per second.
    velocity: (i32, i32),
    age: Ticks,
    lifetime: Ticks,
}

#[derive(Debug, Default)]
struct Layer(Vec<Particle>);

impl Layer {
    fn add(&mut self, sprite: FieldSprite, body: Body, lifetime: Ticks) -> &mut Particle {
        if self.0.len() == MAX_PARTICLES {
            self.0.remove(0);
        }
        self.0.push_mut(Particle { sprite, body, velocity: (0, 0), age: 0, lifetime })
    }

    fn tick(&mut self) {
        self.0.retain_mut(|particle| {
            let across = particle.body.travelled(Direction::Right, particle.velocity.0, 1);
            particle.body = across.travelled(Direction::Down, particle.velocity.1, 1);
            particle.age += 1;
            particle.age < particle.lifetime
        });
    }
}

#[derive(Debug)]
pub(super) struct Effects {
    pub clock: Ticks,
    /// Tracks and debris lie on the ground and fade out.
    tracks: Layer,
    debris: Layer,
    /// Bursts play their frames once, on top of everything.
    bursts: Layer,
    shake: Timer,
    rng: Rng,
}

impl Effects {
    pub fn new() -> Self {
        let [tracks, debris, bursts] = Default::default();
        Self { clock: 0, tracks, debris, bursts, shake: Timer::default(), rng: Rng::new(0) }
    }

    pub fn tick(&mut self) {
        self.clock += 1;
        self.shake.tick();
        self.tracks.tick();
        self.debris.tick();
        self.bursts.tick();
    }

    pub fn add_tracks(&mut self, tank: Body, direction: Direction) {
        if self.clock.is_multiple_of(TRACK_INTERVAL_TICKS) {
            self.tracks.add(FieldSprite::new("tank_track", 0).facing(direction), tank, TRACK_TICKS);
        }
    }

    pub fn fire(&mut self, tank: Body, direction: Direction, is_own: bool, cues: &mut Vec<Cue>) {
        let flash = FieldSprite::new("muzzle", 0).facing(direction);
        self.bursts.add(flash, tank.shifted(direction, 25), 9);
        let cue = if is_own { Cue::TankFire } else { Cue::TankFoeFire };
        cue.play(cues);
    }

    pub fn spark(&mut self, body: Body) {
        self.bursts.add(FieldSprite::new("tank_hit", 0), body, 15);
    }

    pub fn hit(&mut self, body: Body, is_own: bool, cues: &mut Vec<Cue>) {
        self.spark(body);
        if is_own {
            self.start_shake();
            Cue::TankHurt.play(cues);
        } else {
            Cue::TankHit.play(cues);
        }
    }

    pub fn start_shake(&mut self) {
        self.shake = Timer::new(14);
    }

    pub fn wreck(&mut self, tank: Body, direction: Direction, cues: &mut Vec<Cue>) {
        self.debris.add(FieldSprite::new("tank_wreck", 0).facing(direction), tank, DEBRIS_TICKS);
        self.scatter("tank_hit", tank, 5);
        self.bursts.add(FieldSprite::new("tank_blast", 0), tank, 42);
        Cue::TankBlast.play(cues);
    }

    pub fn break_brick(&mut self, brick: Body) {
        let (x, y) = brick.corner();
        self.debris.add(FieldSprite::new("rubble", variant(x, y)), brick, DEBRIS_TICKS);
        self.scatter("brick_chip", brick, 5);
    }

    /// Marks a tank that has just joined, or that left without being destroyed.
    #[cfg(native)]
    pub fn teleport(&mut self, tank: Body) {
        self.bursts.add(FieldSprite::new("tank_arrival", 0), tank, 28);
    }

    pub fn scatter(&mut self, name: &'static str, from: Body, count: usize) {
        for _ in 0..count {
            let mut speed = || self.rng.below(161) as i32 - 80;
            self.bursts.add(FieldSprite::new(name, 0), from, 24).velocity = (speed(), speed());
        }
    }

    /// Starts a frame: draws the ground, the objects and then the bursts, all with screen shake.
    pub fn draw(&self, pen: &mut Pen<'_>, draw_objects: impl FnOnce(&mut Pen<'_>)) {
        pen.set_screen(SCREEN.width, SCREEN.height);
        draw_ground(FIELD, pen);
        let is_shaking = self.shake.is_running() && pen.options.screen_shake;
        let offset = SHAKE_OFFSETS[usize::from(self.shake.left() / 2) % SHAKE_OFFSETS.len()];
        let (x, y) = if is_shaking { offset } else { (0, 0) };
        let pen = &mut pen.shifted(x, y);
        for particle in self.tracks.0.iter().chain(&self.debris.0) {
            let alpha = 255 * (particle.lifetime - particle.age).min(FADE_TICKS) / FADE_TICKS;
            particle.sprite.faded(alpha as u8).draw(particle.body, pen);
        }
        draw_objects(pen);
        for &Particle { sprite, body, age, lifetime, .. } in &self.bursts.0 {
            let frame = pen.atlas.sprite(sprite.name).frames() * age / lifetime;
            FieldSprite { frame, ..sprite }.draw(body, pen);
        }
    }
}
