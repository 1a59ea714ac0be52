//! Adds sprites, fills and panels to a frame.

use super::{Frame, Quad, colour};
use crate::base::Point;
use crate::content::art::{Atlas, Patch, Ramp, Rgba};

const PANEL_PIECE: i32 = 8;

pub(crate) struct Pen<'a> {
    pub frame: &'a mut Frame,
    pub atlas: &'a Atlas,
    /// Where on the screen this pen's (0, 0) is.
    origin: (i32, i32),
    /// Repaints whatever sprites it draws.
    ramp: Option<Ramp>,
}

impl<'a> Pen<'a> {
    pub fn new(frame: &'a mut Frame, atlas: &'a Atlas) -> Self {
        Self { frame, atlas, origin: (0, 0), ramp: None }
    }

    pub fn shifted(&mut self, x: i32, y: i32) -> Pen<'_> {
        Pen { origin: self.on_screen(x, y), frame: self.frame, atlas: self.atlas, ramp: self.ramp }
    }

    pub fn repainting(&mut self, ramp: Option<Ramp>) -> Pen<'_> {
        Pen { ramp, ..self.shifted(0, 0) }
    }

    pub fn on_screen(&self, x: i32, y: i32) -> (i32, i32) {
        (self.origin.0 + x, self.origin.1 + y)
    }

    pub fn patch(&mut self, patch: Patch, x: i32, y: i32) -> &mut Quad {
        let (x, y) = self.on_screen(x, y);
        self.frame.quads.push_mut(Quad {
            patch,
            place: Patch { x, y, ..patch },
            mirrored: (false, false),
            quarter_turns: 0,
            ramp: self.ramp,
            tint: colour::UNTINTED,
        })
    }

    pub fn sprite(&mut self, name: &str, frame: u32, x: i32, y: i32) -> &mut Quad {
        self.patch(self.atlas.sprite(name).frame(frame), x, y)
    }

    pub fn centred(&mut self, name: &str, frame: u32, centre: Point) -> &mut Quad {
        let (patch, (x, y)) = (self.atlas.sprite(name).frame(frame), centre.to_pixels());
        self.patch(patch, x - patch.width / 2, y - patch.height / 2)
    }

    pub fn fill(&mut self, area: Patch, tint: Rgba) {
        let quad = self.patch(Atlas::WHITE, area.x, area.y).tinted(tint);
        (quad.place.width, quad.place.height, quad.ramp) = (area.width, area.height, None);
    }

    pub fn outline(&mut self, area: Patch, tint: Rgba) {
        let Patch { width, height, .. } = area;
        self.fill(area.part(0, 0, width, 1), tint);
        self.fill(area.part(0, height - 1, width, 1), tint);
        self.fill(area.part(0, 0, 1, height), tint);
        self.fill(area.part(width - 1, 0, 1, height), tint);
    }

    /// An ornamental frame with a dark inside. Its sides are multiples of 8.
    pub fn panel(&mut self, name: &str, area: Patch) {
        let picture = self.atlas.sprite(name).frame(0);
        let (columns, rows) = (area.width / PANEL_PIECE, area.height / PANEL_PIECE);
        let third = |index: i32, count: i32| i32::from(index > 0) + i32::from(index == count - 1);
        let inner = 2 * PANEL_PIECE;
        self.fill(
            area.part(PANEL_PIECE, PANEL_PIECE, area.width - inner, area.height - inner),
            colour::INK,
        );
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)))
        {
            let (x, y) = (third(column, columns), third(row, rows));
            if (x, y) != (1, 1) {
                let piece =
                    picture.part(x * PANEL_PIECE, y * PANEL_PIECE, PANEL_PIECE, PANEL_PIECE);
                self.patch(piece, area.x + column * PANEL_PIECE, area.y + row * PANEL_PIECE);
            }
        }
    }
}
