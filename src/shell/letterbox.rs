//! Fits the logical screen into a window at a whole-number scale, between black bars.

use crate::view::SCREEN;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Letterbox {
    pub scale: f32,
    pub corner: [f32; 2],
}

impl Letterbox {
    pub fn of((width, height): (f32, f32)) -> Self {
        let (across, down) = (SCREEN.width as f32, SCREEN.height as f32);
        let scale = (width / across).min(height / down).floor().max(1.0);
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

    #[test]
    fn the_scale_is_whole_and_clicks_map_back_through_the_bars() {
        let wide = Letterbox::of((1920.0, 1080.0));
        assert_eq!(wide, Letterbox { scale: 4.0, corner: [448.0, 92.0] });
        assert_eq!(wide.pixel_at(448.0 + 483.0, 92.0 + 384.0), (120, 96));
        assert_eq!(wide.pixel_at(447.0, 91.0), (-1, -1));
        assert_eq!(Letterbox::of((200.0, 100.0)).scale, 1.0);
    }
}
