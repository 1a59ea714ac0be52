//! The built program, run as a user would run it.

mod allocation;
mod commands;
mod corrupt_files;
#[cfg(all(feature = "window", target_os = "linux"))]
mod dark;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
#[cfg(all(feature = "window", target_os = "linux"))]
mod exits;
#[cfg(all(feature = "window", target_os = "linux"))]
mod game_window;
#[cfg(all(feature = "window", target_os = "linux"))]
mod keyboard;
mod layers;
#[cfg(all(feature = "window", target_os = "linux"))]
mod sound;
#[path = "../support/mod.rs"]
pub mod support;
#[cfg(all(feature = "window", target_os = "linux"))]
mod wayland;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;

use support::Sandbox;

fn hold(run: &mut eaglekeep::Run, input: eaglekeep::Input, ticks: u32) {
    for _ in 0..ticks {
        run.step(input);
    }
}
