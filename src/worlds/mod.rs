//! The game's screens, and the agent that switches between them. None of it needs a display.

mod agent;
mod arcade;
mod assists;
mod autosave;
mod breather;
mod buttons;
mod crossroads;
mod demo;
mod ending;
mod high_scores;
mod inventory;
mod jump_map;
mod launcher;
mod list;
mod menu;
mod monkey;
mod name_entry;
mod notice;
mod options;
mod pause_menu;
mod play;
mod player;
mod screening;
mod session;
mod switch;
mod text_field;
mod theatre;
mod tidings;
mod wave_menu;
mod workbench;
mod world;

pub(crate) use agent::GameStateAgent;
pub(crate) use arcade::tanks::{Bulletin, Driver, Entrant};
pub(crate) use launcher::{Launcher, Request};
pub(crate) use player::Player;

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
