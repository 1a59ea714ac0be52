//! Sizes the window from the scale option and the size of the current game's screen.

use ggez::winit::dpi::{LogicalSize, PhysicalSize};
use ggez::winit::window::{Fullscreen, Window};

use crate::content::art::PixelRect;
use crate::profile::Settings;
use crate::render::SCREEN;

/// How many logical pixels of a display are left free for the window's frame and a task bar.
const MARGIN: f64 = 72.0;

type Size = [u32; 2];

/// A screen at the whole-number scale that makes it about as tall as the default screen is at `scale`.
fn size_for(screen: PixelRect, scale: f64, available: Size) -> Size {
    let size = [screen.width as u32, screen.height as u32];
    let wanted = (scale * f64::from(SCREEN.height) / f64::from(screen.height)).round() as u32;
    let zoom = wanted.min(available[0] / size[0]).min(available[1] / size[1]).max(1);
    size.map(|side| side * zoom)
}

/// The size in logical pixels for a screen, on a display of some physical size and scale factor. It
/// is rounded up, because a window that is one pixel short loses a whole step of zoom.
fn logical_size_for(screen: PixelRect, scale: u16, display: Size, scale_factor: f64) -> [f64; 2] {
    let available = display.map(|side| side.saturating_sub((MARGIN * scale_factor) as u32));
    size_for(screen, f64::from(scale) * scale_factor, available)
        .map(|side| (f64::from(side) / scale_factor).ceil())
}

/// The physical size and the scale factor of the window's display.
fn display_of(window: &Window) -> (Size, f64) {
    if let Some(display) = window.current_monitor() {
        (display.size().into(), window.scale_factor())
    } else if let Some(display) = window.available_monitors().next() {
        // A Wayland window has neither before its first frame, and the compositor places it by the
        // size of that frame.
        (display.size().into(), display.scale_factor())
    } else {
        ([u32::MAX; 2], window.scale_factor())
    }
}

#[derive(Default)]
pub(super) struct AutoSize {
    is_fullscreen: bool,
    applied: Option<SizeInputs>,
    /// The size last requested, in logical pixels. A window of any other size has been resized by
    /// the player, and keeps that size.
    requested: [f64; 2],
}

/// What the window's size depends on.
#[derive(Clone, Copy, PartialEq)]
struct SizeInputs {
    scale: u16,
    screen: PixelRect,
    is_at_title: bool,
    /// On Wayland this is 1 until the first frame has been shown.
    scale_factor: f64,
}

impl AutoSize {
    /// The window grows for a larger screen at once, but only shrinks again at the title. Returns
    /// the new size if it took effect at once, as on Wayland, where no `Resized` event follows.
    pub fn update(
        &mut self,
        window: &Window,
        settings: &Settings,
        screen: PixelRect,
        is_at_title: bool,
    ) -> Option<PhysicalSize<u32>> {
        if std::mem::replace(&mut self.is_fullscreen, settings.fullscreen) != settings.fullscreen {
            window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        let (scale, scale_factor) = (settings.scale.get(), window.scale_factor());
        let inputs = SizeInputs { scale, screen, is_at_title, scale_factor };
        if self.is_fullscreen || self.applied == Some(inputs) {
            return None;
        }
        let last = self.applied.replace(inputs);
        let is_new_scale = last.is_none_or(|last| last.scale != scale);
        let is_new_factor = last.is_some_and(|last| last.scale_factor != scale_factor);
        let current: [f64; 2] = window.inner_size().to_logical::<f64>(scale_factor).into();
        let was_resized = (0..2).any(|side| (current[side] - self.requested[side]).abs() >= 1.0);
        if was_resized && !is_new_scale {
            return None;
        }
        let (display, display_factor) = display_of(window);
        let mut wanted = logical_size_for(screen, scale, display, display_factor);
        if !(is_new_scale || is_new_factor || is_at_title) {
            wanted = [0, 1].map(|side| wanted[side].max(current[side]));
        }
        self.requested = wanted;
        if wanted == current {
            return None;
        }
        window.request_inner_size(LogicalSize::<f64>::from(wanted))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_screen_gets_a_whole_scale_that_the_display_has_room_for() {
        let terminal = PixelRect { width: 640, height: 400, ..SCREEN };
        assert_eq!(size_for(SCREEN, 3.0, [1920, 1080]), [768, 672]);
        assert_eq!(size_for(SCREEN, 8.0, [1920, 1080]), [1024, 896]);
        assert_eq!(size_for(terminal, 3.0, [1920, 1080]), [1280, 800]);
        assert_eq!(size_for(terminal, 1.0, [600, 300]), [640, 400]);
    }

    #[test]
    fn a_scaled_display_gets_a_window_that_fits_and_is_never_a_pixel_short() {
        assert_eq!(logical_size_for(SCREEN, 3, [1920, 1080], 2.0), [512.0, 448.0]);
        assert_eq!(logical_size_for(SCREEN, 3, [2400, 1200], 3.0), [342.0, 299.0]);
    }
}
