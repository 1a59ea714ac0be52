//! The pages' style sheet, and their pictures and fonts, cut from the game's own art.

use std::collections::HashMap;

use axum::body::Bytes;

use super::typeface::FONTS;
use crate::content::art::{Atlas, Picture};
use crate::content::{Pack, Problem};

const SPRITES: [&str; 14] = [
    "arcade_gauntlet",
    "student_right",
    "tank_own",
    "title_logo",
    "title_scene",
    "icon",
    "panel",
    "panel_gold",
    "triforce",
    "keese",
    "stalfos",
    "map",
    "hero_hold",
    "hero_fallen",
];

/// A media type and bytes for each file name.
pub(in crate::online::leaderboard::server) struct Assets(HashMap<String, (&'static str, Bytes)>);

impl Assets {
    pub fn load(pack: &Pack) -> Result<Self, Problem> {
        let atlas = Atlas::load(pack)?;
        let pictures = SPRITES.map(|name| {
            let patch = atlas.sprite(name).frame(0);
            let mut picture = Picture::blank(patch.width.max(1), patch.height.max(1));
            picture.paste(&atlas.picture, patch, 0, 0);
            (format!("{name}.png"), ("image/png", picture.to_png().into()))
        });
        let fonts = FONTS.map(|(name, font)| (name.into(), ("font/ttf", font.into())));
        let style = ("style.css".into(), ("text/css", include_str!("style.css").into()));
        Ok(Self(pictures.into_iter().chain(fonts).chain([style]).collect()))
    }

    pub(super) fn get(&self, name: &str) -> Option<(&'static str, Bytes)> {
        self.0.get(name).cloned()
    }
}
