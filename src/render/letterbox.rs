//! Fits the logical screen into a window, between black bars.

use crate::content::art::PixelRect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Letterbox {
    pub scale: f32,
    pub corner: [f32; 2],
}

impl Letterbox {
    /// Only a window that is too small for the screen gets a fractional scale.
    #[cfg(any(feature = "window", test))]
    pub fn of(screen: PixelRect, size: (f32, f32)) -> Self {
        Self::new(screen, size, 0.5)
    }

    /// Takes a whole-number scale only if it nearly fills the space, which a phone cannot resize.
    #[cfg(any(feature = "web", test))]
    pub fn filling(screen: PixelRect, size: (f32, f32)) -> Self {
        Self::new(screen, size, 0.9)
    }

    /// The scale is a whole number if that is at least `min_share` of the largest scale that fits.
    fn new(screen: PixelRect, (width, height): (f32, f32), min_share: f32) -> Self {
        let (screen_width, screen_height) = (screen.width as f32, screen.height as f32);
        let max_scale = (width.max(1.0) / screen_width).min(height.max(1.0) / screen_height);
        let whole_scale = max_scale.floor();
        let scale = if whole_scale >= min_share * max_scale { whole_scale } else { max_scale };
        let spare = [width - screen_width * scale, height - screen_height * scale];
        Self { scale, corner: spare.map(|pixels| (pixels / 2.0).floor().max(0.0)) }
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
        assert_eq!(Letterbox::of(SCREEN, (511.0, 447.0)).scale, 1.0);
    }

    #[test]
    fn a_page_is_filled_when_a_whole_scale_would_leave_the_picture_small() {
        let large = PixelRect { width: 800, height: 600, ..SCREEN };
        let phone = Letterbox::filling(large, (1170.0, 1500.0));
        assert_eq!(phone, Letterbox { scale: 1.4625, corner: [0.0, 311.0] });
        assert_eq!(phone.pixel_at(1169.0, 311.0), (799, 0));
        assert_eq!(Letterbox::filling(SCREEN, (1280.0, 720.0)).scale, 3.0);
    }
}
