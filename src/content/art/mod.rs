//! Sprites drawn as text, the PNG sheets that are baked from them, and the texture atlas.

mod atlas;
mod bake;
mod check;
mod glyphs;
mod palette;
mod picture;
mod text_sprites;
#[cfg(feature = "bake-web-fonts")]
mod web_fonts;

pub(crate) use atlas::{Atlas, PixelRect, SpriteStrip};
pub(crate) use bake::{bake_sheet, bake_sheets, text_art};
pub(crate) use check::{check_sheet, check_text_art};
pub(crate) use glyphs::Glyphs;
pub(crate) use palette::{Ramp, Rgba, check_palette};
pub(crate) use picture::Picture;
#[cfg(feature = "bake-web-fonts")]
pub(crate) use web_fonts::bake_web_fonts;

pub(crate) const TEXT_FOLDER: &str = "resources/art";
pub(crate) const SHEET_FOLDER: &str = "resources/atlas";
pub(crate) const PALETTE_PATH: &str = palette::Palette::PATH;
