//! The game's screens, called worlds, and the agent that keeps them on a stack. None needs a display.

mod agent;
mod arcade;
mod autosave;
mod codex;
mod context;
#[cfg(native)]
mod hot_reload;
mod launcher;
mod menus;
mod navigation;
mod opening;
mod play;
mod profile;
mod race;
mod run_view;
mod scores;
mod session;
mod sharing;
#[cfg(test)]
pub(crate) mod tester;
#[cfg(native)]
mod ui_fuzz;
mod widgets;
mod world;

pub(crate) use agent::GameStateAgent;
#[cfg(native)]
pub(crate) use arcade::{OnlineSetup, OnlineStatus, TankController};
use context::Context;
pub(crate) use launcher::{Launcher, RunRequest};
pub(crate) use profile::Profile;
#[cfg(test)]
pub(crate) use run_view::RunView;
#[cfg(web)]
pub(crate) use scores::heading_of;
#[cfg(native)]
pub(crate) use scores::{ScoreTable, ScoreTableRow};
use session::Session;
use world::{Placement, Transition, World};

#[cfg(test)]
mod tests;
