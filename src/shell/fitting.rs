//! The window's size, as the options and each game's screen ask for it.

use ggez::Context;
use ggez::winit::dpi::PhysicalSize;
use ggez::winit::window::Fullscreen;

use crate::content::art::Patch;
use crate::profile::Settings;
use crate::view::SCREEN;

/// The share of a display that a window may take, leaving room for its frame and a task bar.
const ROOM_PERCENT: u32 = 94;

type Size = [u32; 2];

/// A screen at the whole-number scale that makes it about as tall as the usual one is at `scale`.
fn size_for(screen: Patch, scale: f64, room: Size) -> Size {
    let size = [screen.width as u32, screen.height as u32];
    let wanted = (scale * f64::from(SCREEN.height) / f64::from(screen.height)).round() as u32;
    let times = wanted.min(room[0] / size[0]).min(room[1] / size[1]).max(1);
    size.map(|side| side * times)
}

#[derive(Default)]
pub(super) struct Fitting {
    is_fullscreen: bool,
    /// The scale and screen that it was last fitted to, and whether that was at the title.
    fitted: Option<(u16, Patch, bool)>,
    /// The size last asked for. A window of any other has been sized by the player, and is left so.
    asked: Size,
}

impl Fitting {
    /// The window grows for a larger screen at once, but only shrinks again at the title.
    pub fn keep(
        &mut self,
        context: &Context,
        settings: &Settings,
        screen: Patch,
        is_at_title: bool,
    ) {
        let window = context.gfx.window();
        if std::mem::replace(&mut self.is_fullscreen, settings.fullscreen) != settings.fullscreen {
            window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        let scale = settings.scale.get();
        let wish = Some((scale, screen, is_at_title));
        if self.is_fullscreen || self.fitted == wish {
            return;
        }
        let is_new_scale =
            std::mem::replace(&mut self.fitted, wish).is_none_or(|last| last.0 != scale);
        let present: Size = window.inner_size().into();
        let display = window.current_monitor().or_else(|| window.available_monitors().next());
        let room = display.map_or([u32::MAX; 2], |display| {
            Size::from(display.size()).map(|side| side * ROOM_PERCENT / 100)
        });
        let wanted = size_for(screen, f64::from(scale) * window.scale_factor(), room);
        let is_afresh = is_new_scale || is_at_title;
        let wanted =
            if is_afresh { wanted } else { [0, 1].map(|side| wanted[side].max(present[side])) };
        if is_new_scale || present == self.asked {
            self.asked = wanted;
            if wanted != present {
                let _ = window.request_inner_size(PhysicalSize::<u32>::from(wanted));
            }
        }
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
