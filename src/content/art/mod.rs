//! Sprites drawn as text, the PNG sheets that are baked from them, and the texture atlas.

mod atlas;
mod bake;
#[cfg(native)]
mod check;
mod glyphs;
mod palette;
mod picture;
mod text_sprites;
#[cfg(feature = "bake-web-fonts")]
mod web_fonts;

pub(crate) use atlas::{Atlas, PixelRect, SpriteStrip};
#[cfg(native)]
pub(crate) use bake::bake_sheets;
pub(crate) use bake::{bake_sheet, text_art};
#[cfg(native)]
pub(crate) use check::{check_sheet, check_text_art};
pub(crate) use glyphs::Glyphs;
#[cfg(native)]
pub(crate) use palette::check_palette;
pub(crate) use palette::{Ramp, Rgba};
pub(crate) use picture::Picture;
#[cfg(feature = "bake-web-fonts")]
pub(crate) use web_fonts::bake_web_fonts;

pub(crate) const TEXT_FOLDER: &str = "resources/art";
pub(crate) const SHEET_FOLDER: &str = "resources/atlas";
#[cfg(native)]
pub(crate) const PALETTE_PATH: &str = palette::Palette::PATH;
