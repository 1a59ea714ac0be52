//! The window, the renderer and the speakers. This is the only folder that names ggez.

mod display;
mod event_loop;
mod exit;
mod fitting;
mod fixed_timestep;
mod gamepads;
mod key_codes;
mod keyboard;
mod letterbox;
mod renderer;
mod sound_device;
mod speakers;
mod timing;
#[cfg(target_os = "linux")]
mod x11;

pub(crate) use display::{ShellError, screenshot};
pub(crate) use event_loop::open;
pub(crate) use exit::ExitHooks;
pub(crate) use timing::Stopwatch;
