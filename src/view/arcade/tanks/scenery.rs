//! What a battle leaves that the rules know nothing of: flashes, chips, tracks and wrecks.

use super::FIELD;
use super::sprites::{Stamp, tile};
use crate::arcade::tanks::Body;
use crate::base::{Dice, Direction, Ticks, Timer};
use crate::view::variant;
use crate::view::{Cue, Pen};

/// Of each layer. The oldest gives way.
const MOST_TRACES: usize = 400;
const TRACK_EVERY: Ticks = 18;
const TRACK_TICKS: Ticks = 150;
const LITTER_TICKS: Ticks = 900;
const FADE_TICKS: Ticks = 120;
const JOLTS: [(i32, i32); 4] = [(2, -2), (-2, 1), (1, 2), (-2, -1)];

#[derive(Clone, Copy, Debug)]
struct Trace {
    stamp: Stamp,
    on: Body,
    /// In pixels a second.
    drift: (i32, i32),
    age: Ticks,
    life: Ticks,
}

#[derive(Debug, Default)]
struct Layer(Vec<Trace>);

impl Layer {
    fn add(&mut self, stamp: Stamp, on: Body, life: Ticks) -> &mut Trace {
        if self.0.len() == MOST_TRACES {
            self.0.remove(0);
        }
        self.0.push_mut(Trace { stamp, on, drift: (0, 0), age: 0, life })
    }

    fn tick(&mut self) {
        self.0.retain_mut(|trace| {
            let across = trace.on.travelled(Direction::Right, trace.drift.0, 1);
            trace.on = across.travelled(Direction::Down, trace.drift.1, 1);
            trace.age += 1;
            trace.age < trace.life
        });
    }
}

#[derive(Debug)]
pub(super) struct Scenery {
    pub clock: Ticks,
    /// These two lie on the ground and fade.
    tracks: Layer,
    litter: Layer,
    /// These play their frames once, over everything.
    bursts: Layer,
    shake: Timer,
    dice: Dice,
}

impl Scenery {
    pub fn new() -> Self {
        let [tracks, litter, bursts] = Default::default();
        Self { clock: 0, tracks, litter, bursts, shake: Timer::default(), dice: Dice::new(0) }
    }

    pub fn tick(&mut self) {
        self.clock += 1;
        self.shake.tick();
        [&mut self.tracks, &mut self.litter, &mut self.bursts].into_iter().for_each(Layer::tick);
    }

    pub fn drive(&mut self, tank: Body, direction: Direction) {
        if self.clock.is_multiple_of(TRACK_EVERY) {
            self.tracks.add(Stamp::of("tank_track", 0).facing(direction), tank, TRACK_TICKS);
        }
    }

    pub fn fire(&mut self, tank: Body, direction: Direction, is_own: bool, cues: &mut Vec<Cue>) {
        let flash = Stamp::of("muzzle", 0).facing(direction);
        self.bursts.add(flash, tank.shifted(direction, 25), 9);
        if is_own { Cue::TankFire } else { Cue::TankFoeFire }.play(cues);
    }

    pub fn spark(&mut self, on: Body) {
        self.bursts.add(Stamp::of("tank_hit", 0), on, 15);
    }

    pub fn hit(&mut self, on: Body, is_own: bool, cues: &mut Vec<Cue>) {
        self.spark(on);
        if is_own {
            self.jolt();
        }
        if is_own { Cue::TankHurt } else { Cue::TankHit }.play(cues);
    }

    pub fn jolt(&mut self) {
        self.shake = Timer::new(14);
    }

    pub fn wreck(&mut self, tank: Body, direction: Direction, cues: &mut Vec<Cue>) {
        self.litter.add(Stamp::of("tank_wreck", 0).facing(direction), tank, LITTER_TICKS);
        self.scatter("tank_hit", tank, 5);
        self.bursts.add(Stamp::of("tank_blast", 0), tank, 42);
        Cue::TankBlast.play(cues);
    }

    pub fn crumble(&mut self, brick: Body) {
        let (x, y) = brick.corner();
        self.litter.add(Stamp::of("rubble", variant(x, y)), brick, LITTER_TICKS);
        self.scatter("brick_chip", brick, 5);
    }

    /// Marks a tank that has just come, or gone without a fight.
    pub fn beam(&mut self, tank: Body) {
        self.bursts.add(Stamp::of("tank_arrival", 0), tank, 28);
    }

    pub fn scatter(&mut self, sprite: &'static str, from: Body, count: usize) {
        for _ in 0..count {
            let [x, y] = [(); 2].map(|()| self.dice.below(161) as i32 - 80);
            self.bursts.add(Stamp::of(sprite, 0), from, 24).drift = (x, y);
        }
    }

    /// The ground, then whatever `things` draws, then the bursts, all shaken together.
    pub fn draw(&self, pen: &mut Pen<'_>, things: impl FnOnce(&mut Pen<'_>)) {
        tile("tank_ground", FIELD, pen);
        let is_shaking = self.shake.is_running() && pen.viewer.shakes;
        let jolt = JOLTS[usize::from(self.shake.left() / 2) % JOLTS.len()];
        let (x, y) = if is_shaking { jolt } else { (0, 0) };
        let pen = &mut pen.shifted(x, y);
        for trace in self.tracks.0.iter().chain(&self.litter.0) {
            let alpha = 255 * (trace.life - trace.age).min(FADE_TICKS) / FADE_TICKS;
            trace.stamp.faded(alpha as u8).draw(trace.on, pen);
        }
        things(pen);
        for trace in &self.bursts.0 {
            let frame = pen.atlas.sprite(trace.stamp.sprite).frames() * trace.age / trace.life;
            Stamp { frame, ..trace.stamp }.draw(trace.on, pen);
        }
    }
}
