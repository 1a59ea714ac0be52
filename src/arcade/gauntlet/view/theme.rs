//! Each level's name, colour and tip.

use super::terminal::palette;
use crate::arcade::gauntlet::rules::Gauntlet;
use crate::content::art::Rgba;
use crate::render::colour;

#[derive(Clone, Copy)]
pub(super) struct Theme {
    pub name: &'static str,
    pub tint: Rgba,
    pub tip: &'static str,
}

const fn theme(name: &'static str, tint: Rgba, tip: &'static str) -> Theme {
    Theme { name, tint, tip }
}

const THEMES: [Theme; Gauntlet::LEVELS as usize] = [
    theme("The Pacing Hall", colour::BLUE, "Shoot a fire out, and it may leave health."),
    theme("The Hunting Ground", palette::VIOLET, "A stalker will follow you into a fire."),
    theme("The Crossfire", palette::AMBER, "Shoot a pop-up while it shows D, then step aside."),
    theme("The Snake Pit", colour::GREEN, "A snake can be hurt only in its tail."),
    theme("The Menagerie", palette::TEAL, "Enemy shots hurt enemies too."),
    theme("The Face", colour::PINK, ""),
];

impl Theme {
    pub fn of(game: &Gauntlet) -> Self {
        THEMES[usize::from(game.level) - 1]
    }
}
