//! Relics: what the hero holds, what triggers them, and what they do.

mod build;
mod effects;
mod orbit;
mod triggers;

pub(crate) use build::Build;
pub(super) use orbit::{orbit_position, update_orbit};
pub(super) use triggers::{Trigger, Triggers, run_triggers};
