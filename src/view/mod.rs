//! State to a `Frame` and events to sound cues. Nothing here can change a run.

mod cue;
mod effects;
mod frame;
mod hud;
mod pen;
pub(crate) mod plan;
mod scene;
pub(crate) mod screens;
mod show;
pub(crate) mod synth;
mod text;
mod tileset;

pub(crate) use cue::{Cue, Tune};
pub(crate) use frame::{Darkness, Frame, Light, Quad, SCREEN, colour};
pub(crate) use pen::Pen;
pub(crate) use show::Show;
pub(crate) use text::{Font, clock, wrap};
pub(crate) use tileset::tileset_picture;

#[cfg(test)]
mod tests;
