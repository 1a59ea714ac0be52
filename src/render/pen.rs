//! Adds sprites, fills and panels to a frame.

use super::{Frame, Quad, ViewOptions, colour};
use crate::base::{Action, Point};
use crate::content::art::{Atlas, PixelRect, Ramp, Rgba};

/// The side of each of a panel sprite's nine squares, in pixels.
const SLICE: i32 = 8;

pub(crate) struct Pen<'a> {
    pub frame: &'a mut Frame,
    pub atlas: &'a Atlas,
    pub options: &'a ViewOptions,
    /// Whether the screen should say that its run is unranked.
    pub is_unranked: bool,
    /// Where on the screen this pen's (0, 0) is.
    origin: (i32, i32),
    /// The width of one of this pen's pixels, in screen pixels.
    zoom: i32,
    /// The palette swap for every sprite that it draws.
    ramp: Option<Ramp>,
    #[cfg(test)]
    is_moving: bool,
}

impl<'a> Pen<'a> {
    pub fn new(frame: &'a mut Frame, atlas: &'a Atlas) -> Self {
        Self {
            frame,
            atlas,
            options: &ViewOptions::DEFAULT,
            is_unranked: false,
            origin: (0, 0),
            zoom: 1,
            ramp: None,
            #[cfg(test)]
            is_moving: false,
        }
    }

    pub fn with_view_options(self, options: &'a ViewOptions) -> Self {
        Self { options, ..self }
    }

    /// For text that is on a map or slides in. Tests allow it to overlap and leave the screen.
    pub fn moving(self) -> Self {
        Self {
            #[cfg(test)]
            is_moving: true,
            ..self
        }
    }

    /// Records a line of text, so that tests can read the screen and check its layout.
    #[cfg(test)]
    pub fn record_text(&mut self, text: &str, area: PixelRect) {
        let area = self.area_on_screen(area);
        self.frame.words.push((text.into(), area));
        if !self.is_moving {
            self.frame.fixed_words.push((text.into(), area));
        }
    }

    /// Sets the frame's logical size.
    pub fn set_screen(&mut self, width: i32, height: i32) {
        self.frame.screen = PixelRect { x: 0, y: 0, width, height };
    }

    /// The name of the key or button for an action, on the device in use.
    pub fn key(&self, action: Action) -> String {
        self.options.key_labels.key(action)
    }

    pub fn shifted(&mut self, x: i32, y: i32) -> Pen<'_> {
        Pen { origin: self.on_screen(x, y), frame: self.frame, ..*self }
    }

    pub fn zoomed(&mut self, times: i32) -> Pen<'_> {
        Pen { zoom: self.zoom * times, ..self.shifted(0, 0) }
    }

    /// A pen that centres a layout made for the default screen in a screen of any size.
    pub fn inset(&mut self) -> Pen<'_> {
        let (origin, zoom) = self.frame.inset();
        Pen { origin, zoom, ..self.shifted(0, 0) }
    }

    /// Like `inset`, but at the bottom of the screen.
    pub fn docked(&mut self) -> Pen<'_> {
        let (origin, zoom) = self.frame.dock();
        Pen { origin, zoom, ..self.shifted(0, 0) }
    }

    pub fn repainting(&mut self, ramp: Option<Ramp>) -> Pen<'_> {
        Pen { ramp, ..self.shifted(0, 0) }
    }

    pub fn on_screen(&self, x: i32, y: i32) -> (i32, i32) {
        (self.origin.0 + x * self.zoom, self.origin.1 + y * self.zoom)
    }

    pub fn area_on_screen(&self, area: PixelRect) -> PixelRect {
        let (x, y) = self.on_screen(area.x, area.y);
        PixelRect { x, y, width: area.width * self.zoom, height: area.height * self.zoom }
    }

    pub fn region(&mut self, region: PixelRect, x: i32, y: i32) -> &mut Quad {
        let place = self.area_on_screen(PixelRect { x, y, ..region });
        self.frame.quads.push_mut(Quad {
            region,
            place,
            mirrored: (false, false),
            quarter_turns: 0,
            ramp: self.ramp,
            tint: colour::UNTINTED,
        })
    }

    pub fn sprite(&mut self, name: &str, frame: u32, x: i32, y: i32) -> &mut Quad {
        self.region(self.atlas.sprite(name).frame(frame), x, y)
    }

    pub fn centred(&mut self, name: &str, frame: u32, centre: Point) -> &mut Quad {
        let (region, (x, y)) = (self.atlas.sprite(name).frame(frame), centre.to_pixels());
        self.region(region, x - region.width / 2, y - region.height / 2)
    }

    pub fn fill(&mut self, area: PixelRect, tint: Rgba) {
        let place = self.area_on_screen(area);
        let quad = self.region(Atlas::WHITE, 0, 0).tinted(tint);
        quad.place = place;
        quad.ramp = None;
    }

    pub fn outline(&mut self, area: PixelRect, tint: Rgba) {
        let PixelRect { width, height, .. } = area;
        self.fill(area.part(0, 0, width, 1), tint);
        self.fill(area.part(0, height - 1, width, 1), tint);
        self.fill(area.part(0, 0, 1, height), tint);
        self.fill(area.part(width - 1, 0, 1, height), tint);
    }

    /// Draws a nine-slice border with a dark inside. Its width and height are multiples of 8.
    pub fn panel(&mut self, name: &str, area: PixelRect) {
        let picture = self.atlas.sprite(name).frame(0);
        let (columns, rows) = (area.width / SLICE, area.height / SLICE);
        let third = |index: i32, count: i32| i32::from(index > 0) + i32::from(index == count - 1);
        let inside = area.part(SLICE, SLICE, area.width - 2 * SLICE, area.height - 2 * SLICE);
        self.fill(inside, colour::INK);
        #[cfg(test)]
        self.frame.hide_words(self.area_on_screen(inside));
        for row in 0..rows {
            for column in 0..columns {
                let (x, y) = (third(column, columns), third(row, rows));
                if (x, y) != (1, 1) {
                    let slice = picture.part(x * SLICE, y * SLICE, SLICE, SLICE);
                    self.region(slice, area.x + column * SLICE, area.y + row * SLICE);
                }
            }
        }
    }
}

/// A hash of a position. It picks a tile's sprite frame, and is the same every time.
pub(crate) fn variant(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16
}
