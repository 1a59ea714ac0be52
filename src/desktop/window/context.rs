//! Creates the ggez context and its window, and takes screenshots.

use std::time::{Duration, Instant};

use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, EventLoop};
use ggez::winit::platform::pump_events::EventLoopExtPumpEvents;
use ggez::winit::window::WindowId;
use ggez::{Context, ContextBuilder, GameError};

use super::renderer::Renderer;
use crate::content::art::{Atlas, Picture};
use crate::render::{Frame, SCREEN};

const INITIAL_SCALE: f32 = 3.0;
/// On macOS, ggez's `begin_frame` does not return until the system reports the window visible.
pub(super) const DRAWS_ONLY_WHEN_VISIBLE: bool = cfg!(target_os = "macos");
const MAX_WAIT_TO_APPEAR: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error(
        "there is no display to draw on; to play without one, try: scripts/play run dungeon --bot"
    )]
    NoDisplay,
    #[error("the graphics failed: {0}; check that a Vulkan driver is installed")]
    Graphics(String),
    #[error("the window did not appear; wake and unlock the display, and try again")]
    Hidden,
}

impl From<GameError> for WindowError {
    fn from(error: GameError) -> Self {
        match error {
            GameError::EventLoopError(_) => Self::NoDisplay,
            GameError::GraphicsInitializationError => Self::Graphics("no GPU was found".into()),
            other => Self::Graphics(other.to_string()),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WindowUse {
    /// Its window is hidden until it has been given its size.
    Play,
    Screenshot,
    Timing,
}

pub(super) fn create_context(usage: WindowUse) -> Result<(Context, EventLoop<()>), WindowError> {
    let (width, height) = (SCREEN.width as f32, SCREEN.height as f32);
    let must_appear = DRAWS_ONLY_WHEN_VISIBLE && usage != WindowUse::Play;
    let mode = WindowMode {
        logical_size: Some(LogicalSize::new(width * INITIAL_SCALE, height * INITIAL_SCALE)),
        resize_on_scale_factor_change: true,
        ..WindowMode::default()
            .min_dimensions(width, height)
            .resizable(true)
            .visible(must_appear || usage == WindowUse::Timing)
    };
    let builder = ContextBuilder::new("eaglekeep", "eaglekeep").with_conf_file(false);
    let (context, mut events) = builder
        // ggez's OpenGL fallback does not work.
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title("Eaglekeep").vsync(usage == WindowUse::Play))
        .window_mode(mode)
        .build()?;
    if must_appear {
        wait_until_visible(&mut events)?;
    }
    Ok((context, events))
}

fn wait_until_visible(events: &mut EventLoop<()>) -> Result<(), WindowError> {
    struct IsVisible(bool);

    impl ApplicationHandler for IsVisible {
        fn resumed(&mut self, _: &ActiveEventLoop) {}

        fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
            if let WindowEvent::Occluded(is_occluded) = event {
                self.0 = !is_occluded;
            }
        }
    }

    let mut is_visible = IsVisible(false);
    let start = Instant::now();
    while !is_visible.0 {
        let time_left =
            MAX_WAIT_TO_APPEAR.checked_sub(start.elapsed()).ok_or(WindowError::Hidden)?;
        events.pump_app_events(Some(time_left), &mut is_visible);
    }
    Ok(())
}

/// A frame at its logical size, drawn by the same renderer as the window.
pub(crate) fn screenshot(frame: &Frame, atlas: &Atlas) -> Result<Picture, WindowError> {
    let (mut context, _events) = create_context(WindowUse::Screenshot)?;
    let mut renderer = Renderer::new(&mut context, atlas)?;
    context.gfx.begin_frame()?;
    renderer.render(&mut context, frame)?;
    context.gfx.end_frame()?;
    Ok(renderer.read_back(&context)?)
}
