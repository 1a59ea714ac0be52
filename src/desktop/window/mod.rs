//! The window, the renderer and the audio player. This is the only folder that names ggez.

mod audio;
mod audio_device;
mod auto_size;
mod context;
mod event_loop;
mod exit;
mod frame_timer;
mod gamepads;
mod key_codes;
mod keyboard;
mod renderer;
#[cfg(target_os = "linux")]
mod x11;

pub(crate) use context::{WindowError, screenshot};
pub(crate) use event_loop::open;
pub(crate) use exit::ExitHooks;
pub(crate) use frame_timer::FrameTimer;
