//! The game's screens, called worlds, and the agent that keeps them on a stack. None needs a display.

mod agent;
mod arcade;
mod autosave;
mod context;
mod hot_reload;
mod launcher;
mod menus;
mod navigation;
mod play;
mod profile;
mod run_view;
mod scores;
mod session;
mod ui_fuzz;
mod widgets;
mod world;

pub(crate) use agent::GameStateAgent;
pub(crate) use arcade::tanks::{Bulletin, Driver, Entrant};
use context::Context;
pub(crate) use launcher::{Launcher, Request};
pub(crate) use profile::Profile;
#[cfg(test)]
pub(crate) use run_view::RunView;
use session::Session;
use world::{Transition, World};

#[cfg(test)]
mod data_loss_tests;
#[cfg(test)]
mod layout_tests;
#[cfg(test)]
mod reload_tests;
#[cfg(test)]
mod save_tests;
#[cfg(test)]
mod score_tests;
#[cfg(test)]
mod storage_fault_tests;
#[cfg(test)]
mod stored_tests;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
