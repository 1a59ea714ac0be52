//! State to a `Frame` and events to sound cues. Nothing here can change a run.

mod accompaniment;
pub(crate) mod arcade;
mod asset_check;
mod band;
mod cue;
mod dialogue;
mod effects;
mod frame;
mod hud;
mod lantern;
mod pen;
pub(crate) mod plan;
mod presenter;
mod scene;
pub(crate) mod screens;
mod show;
pub(crate) mod synth;
mod text;
mod tileset;
mod viewer;

pub(crate) use asset_check::{check_art, check_sounds};
pub(crate) use cue::{Cue, Tune};
pub(crate) use frame::{Darkness, Frame, Light, Quad, SCREEN, colour};
pub(crate) use pen::{Pen, variant};
pub(crate) use presenter::{Finale, Presenter};
pub(crate) use show::Show;
pub(crate) use text::{Font, fitted, wrap};
pub(crate) use tileset::tileset_picture;
pub(crate) use viewer::Viewer;

#[cfg(test)]
mod dialogue_tests;
#[cfg(test)]
mod flash_tests;
#[cfg(test)]
mod tests;
