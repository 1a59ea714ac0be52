//! Getting hold of a display, and drawing on it outside of play.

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

const FIRST_SCALE: f32 = 3.0;
/// On macOS, ggez's `begin_frame` does not return until the system reports the window visible.
pub(super) const DRAWS_ONLY_WHEN_VISIBLE: bool = cfg!(target_os = "macos");
const MAX_WAIT_TO_APPEAR: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub(crate) enum ShellError {
    #[error(
        "there is no display to draw on; to play without one, try: scripts/play run dungeon --bot"
    )]
    NoDisplay,
    #[error("the graphics failed: {0}; check that a Vulkan driver is installed")]
    Graphics(String),
    #[error("the window did not appear; wake and unlock the display, and try again")]
    Hidden,
}

impl From<GameError> for ShellError {
    fn from(error: GameError) -> Self {
        match error {
            GameError::EventLoopError(_) => Self::NoDisplay,
            GameError::GraphicsInitializationError => Self::Graphics("no GPU was found".into()),
            other => Self::Graphics(other.to_string()),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Its window is hidden until it has been given its size.
    Play,
    Screenshot,
    Timing,
}

pub(super) fn connect(purpose: Purpose) -> Result<(Context, EventLoop<()>), ShellError> {
    let (width, height) = (SCREEN.width as f32, SCREEN.height as f32);
    let must_appear = DRAWS_ONLY_WHEN_VISIBLE && purpose != Purpose::Play;
    let mode = WindowMode {
        logical_size: Some(LogicalSize::new(width * FIRST_SCALE, height * FIRST_SCALE)),
        resize_on_scale_factor_change: true,
        ..WindowMode::default()
            .min_dimensions(width, height)
            .resizable(true)
            .visible(must_appear || purpose == Purpose::Timing)
    };
    let builder = ContextBuilder::new("eaglekeep", "eaglekeep").with_conf_file(false);
    let (context, mut events) = builder
        // ggez's OpenGL fallback does not work.
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title("Eaglekeep").vsync(purpose == Purpose::Play))
        .window_mode(mode)
        .build()?;
    if must_appear {
        wait_until_visible(&mut events)?;
    }
    Ok((context, events))
}

fn wait_until_visible(events: &mut EventLoop<()>) -> Result<(), ShellError> {
    struct IsVisible(bool);

    impl ApplicationHandler for IsVisible {
        fn resumed(&mut self, _: &ActiveEventLoop) {}

        fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
            if let WindowEvent::Occluded(is_occluded) = event {
                self.0 = !is_occluded;
            }
        }
    }

    let (mut is_visible, began) = (IsVisible(false), Instant::now());
    while !is_visible.0 {
        let left = MAX_WAIT_TO_APPEAR.checked_sub(began.elapsed()).ok_or(ShellError::Hidden)?;
        events.pump_app_events(Some(left), &mut is_visible);
    }
    Ok(())
}

/// A frame at its logical size, drawn by the same renderer as the window.
pub(crate) fn screenshot(frame: &Frame, atlas: &Atlas) -> Result<Picture, ShellError> {
    let (mut context, _events) = connect(Purpose::Screenshot)?;
    let mut renderer = Renderer::new(&mut context, atlas)?;
    context.gfx.begin_frame()?;
    renderer.render(&mut context, frame)?;
    context.gfx.end_frame()?;
    Ok(renderer.read_back(&context)?)
}
