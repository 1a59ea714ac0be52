//! The game's screens, and the agent that switches between them. None of it needs a display.

mod agent;
mod demo;
mod ending;
mod inventory;
mod jump_map;
mod launcher;
mod list;
mod menu;
mod notice;
mod pause_menu;
mod play;
mod session;
mod theatre;
mod wave_menu;
mod world;

pub(crate) use agent::GameStateAgent;
pub(crate) use launcher::Launcher;

#[cfg(test)]
mod tests;
