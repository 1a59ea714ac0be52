//! Fits the logical screen into a window at a whole-number scale, between black bars.

use crate::content::art::PixelRect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Letterbox {
    pub scale: f32,
    pub corner: [f32; 2],
}

impl Letterbox {
    /// Only a window that is too small for the screen gets a fractional scale.
    pub fn of(screen: PixelRect, (width, height): (f32, f32)) -> Self {
        let (screen_width, screen_height) = (screen.width as f32, screen.height as f32);
        let max_scale = (width.max(1.0) / screen_width).min(height.max(1.0) / screen_height);
        let scale = if max_scale < 1.0 { max_scale } else { max_scale.floor() };
        let spare = [width - screen_width * scale, height - screen_height * scale];
        Self { scale, corner: spare.map(|pixels| (pixels / 2.0).floor()) }
    }

    /// The logical pixel under a pixel of the window.
    pub fn pixel_at(self, x: f32, y: f32) -> (i32, i32) {
        let logical = |at: f32, corner: f32| ((at - corner) / self.scale).floor() as i32;
        (logical(x, self.corner[0]), logical(y, self.corner[1]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::SCREEN;

    #[test]
    fn the_scale_is_whole_and_clicks_map_back_through_the_bars() {
        let wide = Letterbox::of(SCREEN, (1920.0, 1080.0));
        assert_eq!(wide, Letterbox { scale: 4.0, corner: [448.0, 92.0] });
        assert_eq!(wide.pixel_at(448.0 + 483.0, 92.0 + 384.0), (120, 96));
        assert_eq!(wide.pixel_at(447.0, 91.0), (-1, -1));
        assert_eq!(Letterbox::of(SCREEN, (200.0, 112.0)).scale, 0.5);
    }
}
