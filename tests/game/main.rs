//! The built program, run as a user would run it.

mod allocation;
mod commands;
mod damage;
#[cfg(all(feature = "window", target_os = "linux"))]
mod dark;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
mod layers;
#[path = "../support/mod.rs"]
pub mod support;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;

use support::Sandbox;
