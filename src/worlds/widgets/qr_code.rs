//! A QR code, so that a phone can open a link from the screen.

use qrcode::{Color, EcLevel};

use crate::content::art::PixelRect;
use crate::render::{Pen, colour};

/// The light border, in modules.
const QUIET_ZONE: i32 = 3;

pub(in crate::worlds) struct QrCode {
    width: i32,
    modules: Vec<Color>,
}

impl QrCode {
    /// `None` if the text is too long for a code.
    pub fn new(text: &str) -> Option<Self> {
        let code = qrcode::QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        Some(Self { width: code.width() as i32, modules: code.into_colors() })
    }

    /// Draws it as large as fits in the middle of an area.
    pub fn draw(&self, area: PixelRect, pen: &mut Pen<'_>) {
        let modules = self.width + 2 * QUIET_ZONE;
        let scale = area.width.min(area.height) / modules;
        let side = modules * scale;
        let square = area.part((area.width - side) / 2, (area.height - side) / 2, side, side);
        pen.fill(square, colour::WHITE);
        for (&module, index) in self.modules.iter().zip(0..) {
            if module == Color::Dark {
                let [x, y] = [index % self.width, index / self.width].map(|at| at + QUIET_ZONE);
                pen.fill(square.part(x * scale, y * scale, scale, scale), colour::INK);
            }
        }
    }
}
