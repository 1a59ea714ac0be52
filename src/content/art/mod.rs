//! Pictures: text grids, the PNG atlases baked from them, and the one texture that is drawn from.

mod atlas;
mod bake;
mod grids;
mod palette;
mod picture;

pub(crate) use atlas::{Atlas, Patch, Strip};
pub(crate) use bake::bake_sheets;
pub(crate) use palette::{Ramp, Rgba};
pub(crate) use picture::Picture;
