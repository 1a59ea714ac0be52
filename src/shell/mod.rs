//! The window, the renderer and the speakers. This is the only folder that names ggez.

mod display;
mod exit;
mod fitting;
mod gamepads;
mod key_codes;
mod keyboard;
mod letterbox;
mod metronome;
mod renderer;
mod sound_device;
mod speakers;
mod timing;
mod window;
#[cfg(target_os = "linux")]
mod x11;

pub(crate) use display::{ShellError, screenshot};
pub(crate) use exit::ExitHooks;
pub(crate) use timing::Stopwatch;
pub(crate) use window::open;
