//! What each platform's renderer passes to `sprite.wgsl` and `light.wgsl`.
//!
//! The desktop uses the two shaders as they are. `build.rs` translates them to GLSL for the browser.

use super::{Frame, Light, Quad};
use crate::content::art::Atlas;

pub(crate) const MAX_LIGHTS: usize = 24;
/// The share of a beam's width that is at full strength.
const BEAM_CORE: f32 = 0.35;

impl Frame {
    /// The quads that are in the dark, and the quads that are drawn over it.
    pub fn dark_and_lit_quads(&self) -> (&[Quad], &[Quad]) {
        self.quads.split_at(self.darkness.as_ref().map_or(0, |darkness| darkness.dark_quads))
    }
}

impl Quad {
    /// What to add to the v texture coordinate, so that `sprite.wgsl` recolours the quad.
    pub fn ramp_offset(&self) -> f32 {
        self.ramp.map_or(0.0, |ramp| 2.0 * Atlas::ramp_row(ramp) as f32)
    }
}

impl Light {
    /// The position, colour and cone of `Light` in `light.wgsl`.
    pub fn uniforms(&self) -> [[f32; 4]; 3] {
        let ([x, y], [red, green, blue]) = (self.at, self.colour);
        let cone = self.cone.map_or([1.0, 0.0, -3.0, -2.0], |(heading, half_width)| {
            [heading.cos(), heading.sin(), half_width.cos(), (half_width * BEAM_CORE).cos()]
        });
        [[x, y, self.radius, 0.0], [red, green, blue, 1.0], cone]
    }

    /// The x, y, width and height of the square that the light reaches.
    pub fn bounds(&self) -> [f32; 4] {
        let ([x, y], radius) = (self.at, self.radius);
        [x - radius, y - radius, 2.0 * radius, 2.0 * radius]
    }
}
