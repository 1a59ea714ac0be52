//! Getting hold of a display, and drawing on it outside of play.

use ggez::conf::{WindowMode, WindowSetup};
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event_loop::EventLoop;
use ggez::{Context, ContextBuilder, GameError};

use super::renderer::Renderer;
use crate::content::art::{Atlas, Picture};
use crate::view::{Frame, SCREEN};

const FIRST_SCALE: f32 = 3.0;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ShellError {
    #[error(
        "there is no display to draw on; to play without one, try: scripts/play run dungeon --bot"
    )]
    NoDisplay,
    #[error("the graphics failed: {0}; check that a Vulkan or OpenGL driver is installed")]
    Graphics(String),
}

impl From<GameError> for ShellError {
    fn from(error: GameError) -> Self {
        match error {
            GameError::EventLoopError(_) => Self::NoDisplay,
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
    let mode = WindowMode {
        logical_size: Some(LogicalSize::new(width * FIRST_SCALE, height * FIRST_SCALE)),
        resize_on_scale_factor_change: true,
        ..WindowMode::default()
            .min_dimensions(width, height)
            .resizable(true)
            .visible(purpose == Purpose::Timing)
    };
    let builder = ContextBuilder::new("eaglekeep", "eaglekeep").with_conf_file(false);
    Ok(builder
        .window_setup(WindowSetup::default().title("Eaglekeep").vsync(purpose == Purpose::Play))
        .window_mode(mode)
        .build()?)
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
