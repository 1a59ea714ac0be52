//! Fits the logical screen into a window at a whole-number scale, between black bars.

use crate::content::art::PixelRect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Letterbox {
    pub scale: f32,
    pub corner: [f32; 2],
}

impl Letterbox {
    /// Only a window that is too small for the screen gets a fraction.
    pub fn of(screen: PixelRect, (width, height): (f32, f32)) -> Self {
        let (across, down) = (screen.width as f32, screen.height as f32);
        let most = (width.max(1.0) / across).min(height.max(1.0) / down);
        let scale = if most < 1.0 { most } else { most.floor() };
        Self {
            scale,
            corner: [width - across * scale, height - down * scale]
                .map(|spare| (spare / 2.0).floor()),
        }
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
