//! The player's lantern, and the darkness that it lights.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

use super::{Darkness, Frame, Light, Pen, ViewOptions};
use crate::base::{Direction, Point};

const BEAM_RADIUS: f32 = 128.0;
const GLOW_RADIUS: f32 = 24.0;
const BEAM_COLOUR: [f32; 3] = [1.45, 1.3, 1.0];
const GLOW_COLOUR: [f32; 3] = [0.95, 0.9, 0.95];
/// The fraction of the remaining angle that the lantern turns each tick.
const TURN_RATE: f32 = 0.22;
/// How many times as wide the beam and the glow are with the wider light option.
const WIDE_LIGHT_SCALE: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lantern {
    /// In radians, clockwise from right.
    angle: f32,
}

impl Lantern {
    pub fn facing(direction: Direction) -> Self {
        let angle = match direction {
            Direction::Right => 0.0,
            Direction::Down => FRAC_PI_2,
            Direction::Left => PI,
            Direction::Up => -FRAC_PI_2,
        };
        Self { angle }
    }

    pub fn turn_toward(&mut self, direction: Direction) {
        let remaining = (Self::facing(direction).angle - self.angle + PI).rem_euclid(TAU) - PI;
        self.angle += TURN_RATE * remaining;
    }

    /// Its beam, and the glow around the player.
    pub fn lights(self, at: Point, options: &ViewOptions) -> [Light; 2] {
        let width = if options.wide_light { WIDE_LIGHT_SCALE } else { 1.0 };
        let cone = Some((self.angle, FRAC_PI_4 * width));
        let beam = Light { cone, ..Light::radial(at, BEAM_RADIUS, BEAM_COLOUR) };
        [beam, Light::radial(at, GLOW_RADIUS * width, GLOW_COLOUR)]
    }
}

impl Light {
    pub fn radial(at: Point, radius: f32, colour: [f32; 3]) -> Self {
        let (x, y) = at.to_pixels();
        Self { at: [x as f32, y as f32], radius, colour, cone: None }
    }

    /// Whether a point is inside its radius and its beam. Shadows are not considered.
    pub fn reaches(&self, point: Point) -> bool {
        let (x, y) = point.to_pixels();
        let (across, down) = (x as f32 - self.at[0], y as f32 - self.at[1]);
        let is_in_beam =
            |(angle, half): (f32, f32)| (down.atan2(across) - angle).cos() >= half.cos();
        across.hypot(down) <= self.radius && self.cone.is_none_or(is_in_beam)
    }
}

impl Pen<'_> {
    /// Puts everything that has been drawn so far in the dark. The lights are in this pen's pixels.
    pub fn darken(&mut self, mut lights: Vec<Light>, draw_blockers: impl FnOnce(&mut Pen<'_>)) {
        let mut mask = Frame::default();
        let (x, y) = self.on_screen(0, 0);
        draw_blockers(&mut Pen::new(&mut mask, self.atlas).shifted(x, y));
        for light in &mut lights {
            light.at = [light.at[0] + x as f32, light.at[1] + y as f32];
        }
        self.frame.darkness =
            Some(Darkness { dark_quads: self.frame.quads.len(), blockers: mask.quads, lights });
    }
}
