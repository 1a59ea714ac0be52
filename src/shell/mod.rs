//! The window, the renderer and the speakers. This is the only folder that names ggez.

mod display;
mod fitting;
mod gamepads;
mod keyboard;
mod letterbox;
mod metronome;
mod renderer;
mod speakers;
mod timing;
mod window;

pub(crate) use display::{ShellError, screenshot};
pub(crate) use timing::Stopwatch;
pub(crate) use window::open;
