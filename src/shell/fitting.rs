//! The window's size, as the options and each game's screen ask for it.

use ggez::winit::dpi::PhysicalSize;
use ggez::winit::window::{Fullscreen, Window};

use crate::content::art::Patch;
use crate::profile::Settings;
use crate::view::SCREEN;

/// How many logical pixels of a display are left free for the window's frame and a task bar.
const MARGIN: f64 = 72.0;

type Size = [u32; 2];

/// A screen at the whole-number scale that makes it about as tall as the usual one is at `scale`.
fn size_for(screen: Patch, scale: f64, room: Size) -> Size {
    let size = [screen.width as u32, screen.height as u32];
    let wanted = (scale * f64::from(SCREEN.height) / f64::from(screen.height)).round() as u32;
    let times = wanted.min(room[0] / size[0]).min(room[1] / size[1]).max(1);
    size.map(|side| side * times)
}

/// The largest size that a window may have on its display.
fn room_for(window: &Window) -> Size {
    let scale_factor = window.scale_factor();
    let size: [f64; 2] = if let Some(display) = window.current_monitor() {
        display.size().into()
    } else if let Some(display) = window.available_monitors().next() {
        // A Wayland window has neither a display nor its scale factor before its first frame.
        <[f64; 2]>::from(display.size()).map(|side| side * scale_factor / display.scale_factor())
    } else {
        return [u32::MAX; 2];
    };
    size.map(|side| (side - MARGIN * scale_factor) as u32)
}

#[derive(Default)]
pub(super) struct Fitting {
    is_fullscreen: bool,
    fitted: Option<Target>,
    /// The size last asked for, in logical pixels. A window of any other size has been resized by
    /// the player, and is left so.
    asked: [f64; 2],
}

/// What the window's size depends on.
#[derive(Clone, Copy, PartialEq)]
struct Target {
    scale: u16,
    screen: Patch,
    is_at_title: bool,
    /// On Wayland this is 1 until the first frame has been shown.
    scale_factor: f64,
}

impl Fitting {
    /// The window grows for a larger screen at once, but only shrinks again at the title. Returns
    /// the new size if it took effect at once, as on Wayland, where no `Resized` event follows.
    pub fn keep(
        &mut self,
        window: &Window,
        settings: &Settings,
        screen: Patch,
        is_at_title: bool,
    ) -> Option<PhysicalSize<u32>> {
        if std::mem::replace(&mut self.is_fullscreen, settings.fullscreen) != settings.fullscreen {
            window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        let (scale, scale_factor) = (settings.scale.get(), window.scale_factor());
        let target = Target { scale, screen, is_at_title, scale_factor };
        if self.is_fullscreen || self.fitted == Some(target) {
            return None;
        }
        let last = self.fitted.replace(target);
        let is_new_scale = last.is_none_or(|last| last.scale != scale);
        let is_new_factor = last.is_some_and(|last| last.scale_factor != scale_factor);
        let present: Size = window.inner_size().into();
        let logical = |size: Size| size.map(|side| f64::from(side) / scale_factor);
        let was_resized =
            (0..2).any(|side| (logical(present)[side] - self.asked[side]).abs() >= 1.0);
        if was_resized && !is_new_scale {
            return None;
        }
        let mut wanted = size_for(screen, f64::from(scale) * scale_factor, room_for(window));
        if !(is_new_scale || is_new_factor || is_at_title) {
            wanted = [0, 1].map(|side| wanted[side].max(present[side]));
        }
        self.asked = logical(wanted);
        if wanted == present {
            return None;
        }
        window.request_inner_size(PhysicalSize::<u32>::from(wanted))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_screen_gets_a_whole_scale_that_the_display_has_room_for() {
        let terminal = Patch { width: 640, height: 400, ..SCREEN };
        assert_eq!(size_for(SCREEN, 3.0, [1920, 1080]), [768, 672]);
        assert_eq!(size_for(SCREEN, 8.0, [1920, 1080]), [1024, 896]);
        assert_eq!(size_for(terminal, 3.0, [1920, 1080]), [1280, 800]);
        assert_eq!(size_for(terminal, 1.0, [600, 300]), [640, 400]);
    }
}
