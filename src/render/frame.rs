//! One picture of the game, as plain data for a renderer.

use crate::base::Direction;
use crate::content::art::{PixelRect, Ramp, Rgba};

/// The default logical screen, in pixels. Each arcade game sets its own size.
pub(crate) const SCREEN: PixelRect = PixelRect { x: 0, y: 0, width: 256, height: 224 };
pub(crate) const HUD_HEIGHT: i32 = 48;
/// The part of the screen that shows the map.
pub(crate) const FIELD: PixelRect =
    SCREEN.part(0, HUD_HEIGHT, SCREEN.width, SCREEN.height - HUD_HEIGHT);

/// The master palette's colours for text and fills.
pub(crate) mod colour {
    use crate::content::art::Rgba;

    pub const UNTINTED: Rgba = [0xff; 4];
    pub const BLACK: Rgba = [0, 0, 0, 0xff];
    pub const INK: Rgba = [0x0d, 0x0b, 0x1a, 0xff];
    pub const WHITE: Rgba = [0xff, 0xfd, 0xf5, 0xff];
    pub const GREY: Rgba = [0x98, 0x9f, 0xb5, 0xff];
    pub const DUSK: Rgba = [0x1f, 0x1d, 0x36, 0xff];
    pub const SLATE: Rgba = [0x3b, 0x3b, 0x58, 0xff];
    pub const NAVY: Rgba = [0x1f, 0x35, 0x85, 0xff];
    pub const BLUE: Rgba = [0x55, 0xa0, 0xf0, 0xff];
    pub const GREEN: Rgba = [0x7c, 0xc7, 0x43, 0xff];
    pub const GOLD: Rgba = [0xfb, 0xc7, 0x40, 0xff];
    pub const RED: Rgba = [0xf2, 0x61, 0x3f, 0xff];
    pub const CRIMSON: Rgba = [0xc7, 0x2c, 0x36, 0xff];
    /// No sprite has this colour, so it marks the hero.
    pub const CYAN: Rgba = [0x30, 0xf0, 0xff, 0xff];
    pub const STEEL: Rgba = [0x64, 0x68, 0x85, 0xff];
    pub const ICE: Rgba = [0xaa, 0xdf, 0xff, 0xff];
    pub const VIOLET: Rgba = [0xa4, 0x6a, 0xde, 0xff];
    pub const PINK: Rgba = [0xf2, 0x77, 0xac, 0xff];

    pub const fn faded([red, green, blue, _]: Rgba, alpha: u8) -> Rgba {
        [red, green, blue, alpha]
    }
}

/// A region of the atlas, drawn on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quad {
    pub region: PixelRect,
    /// Its area on the screen, before it is rotated about its centre.
    pub place: PixelRect,
    /// Horizontally and vertically. Mirroring is applied before rotation.
    pub mirrored: (bool, bool),
    /// Clockwise.
    pub quarter_turns: u8,
    pub ramp: Option<Ramp>,
    pub tint: Rgba,
}

impl Quad {
    pub fn mirror(&mut self, horizontally: bool, vertically: bool) -> &mut Self {
        self.mirrored = (horizontally, vertically);
        self
    }

    /// Rotates a sprite that points right. For left it is mirrored instead, to keep its lighting.
    pub fn point(&mut self, direction: Direction) -> &mut Self {
        match direction {
            Direction::Right => {}
            Direction::Left => self.mirrored.0 = true,
            Direction::Down => self.quarter_turns = 1,
            Direction::Up => self.quarter_turns = 3,
        }
        self
    }

    pub fn repaint(&mut self, ramp: Option<Ramp>) -> &mut Self {
        self.ramp = ramp.or(self.ramp);
        self
    }

    /// Draws its shape in one flat colour.
    pub fn silhouette(&mut self, tint: Rgba) -> &mut Self {
        self.repaint(Some(Ramp::Solid)).tinted(tint)
    }

    pub fn tinted(&mut self, tint: Rgba) -> &mut Self {
        self.tint = tint;
        self
    }
}

/// A light, in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Light {
    pub at: [f32; 2],
    pub radius: f32,
    /// Red, green and blue, where 1 shows a surface as it was drawn.
    pub colour: [f32; 3],
    /// The beam's direction and half its width, in radians. `None` shines in every direction.
    pub cone: Option<(f32, f32)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Darkness {
    /// How many of the frame's quads are in the dark. The rest are drawn over it.
    pub dark_quads: usize,
    /// The opaque pixels of these quads cast shadows.
    pub blockers: Vec<Quad>,
    /// The most important first, because a renderer draws a limited number.
    pub lights: Vec<Light>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Frame {
    pub screen: PixelRect,
    /// Back to front.
    pub quads: Vec<Quad>,
    pub darkness: Option<Darkness>,
    /// Each line of text with the room that it takes, so that tests can read the screen.
    #[cfg(test)]
    pub words: Vec<(String, PixelRect)>,
    /// The visible parts of the text that was not drawn by a `Pen::moving`.
    #[cfg(test)]
    pub fixed_words: Vec<(String, PixelRect)>,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            screen: SCREEN,
            quads: Vec::new(),
            darkness: None,
            #[cfg(test)]
            words: Vec::new(),
            #[cfg(test)]
            fixed_words: Vec::new(),
        }
    }
}

impl Frame {
    /// The origin and zoom that centre the default screen in this one. It may extend a little past
    /// the top and the bottom, where menus draw nothing.
    pub fn inset(&self) -> ((i32, i32), i32) {
        self.centre_default_screen(24)
    }

    /// Like `inset`, but fully visible and at the bottom.
    pub fn dock(&self) -> ((i32, i32), i32) {
        let ((x, y), zoom) = self.centre_default_screen(0);
        ((x, 2 * y), zoom)
    }

    fn centre_default_screen(&self, overhang: i32) -> ((i32, i32), i32) {
        let PixelRect { width, height, .. } = self.screen;
        let zoom = (width / SCREEN.width).min((height + 2 * overhang) / SCREEN.height).max(1);
        (((width - zoom * SCREEN.width) / 2, (height - zoom * SCREEN.height) / 2), zoom)
    }

    /// Forgets the text that lies under something opaque.
    #[cfg(test)]
    pub(crate) fn hide_words(&mut self, cover: PixelRect) {
        self.words.retain(|&(_, area)| !parts_outside(area, cover).is_empty());
        for (text, area) in std::mem::take(&mut self.fixed_words) {
            let parts = parts_outside(area, cover).into_iter();
            self.fixed_words.extend(parts.map(|part| (text.clone(), part)));
        }
    }

    /// Describes the first fixed text that leaves the screen or overlaps another.
    #[cfg(test)]
    pub(crate) fn text_layout_error(&self) -> Option<String> {
        for (index, (text, area)) in self.fixed_words.iter().enumerate() {
            if !parts_outside(*area, self.screen).is_empty() {
                return Some(format!("{text:?} leaves the screen"));
            }
            for (other, other_area) in &self.fixed_words[..index] {
                if overlap(*area, *other_area).is_some() {
                    return Some(format!("{text:?} overlaps {other:?}"));
                }
            }
        }
        None
    }
}

#[cfg(test)]
fn overlap(a: PixelRect, b: PixelRect) -> Option<PixelRect> {
    let (x, y) = (a.x.max(b.x), a.y.max(b.y));
    let width = (a.x + a.width).min(b.x + b.width) - x;
    let height = (a.y + a.height).min(b.y + b.height) - y;
    (width > 0 && height > 0).then_some(PixelRect { x, y, width, height })
}

/// The parts of `area` that `cover` leaves visible.
#[cfg(test)]
fn parts_outside(area: PixelRect, cover: PixelRect) -> Vec<PixelRect> {
    let mut parts = vec![area];
    if let Some(hole) = overlap(area, cover) {
        let (right, bottom) = (hole.x + hole.width, hole.y + hole.height);
        parts = vec![
            PixelRect { height: hole.y - area.y, ..area },
            PixelRect { y: bottom, height: area.y + area.height - bottom, ..area },
            PixelRect { x: area.x, width: hole.x - area.x, ..hole },
            PixelRect { x: right, width: area.x + area.width - right, ..hole },
        ];
    }
    parts.retain(|part| part.width > 0 && part.height > 0);
    parts
}
