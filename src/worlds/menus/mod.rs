//! The title menu, and the worlds that it leads to before a run starts.

mod continue_prompt;
mod demo;
mod load_error;
mod menu;
mod options;
mod save_card;
mod title_view;
mod wave_menu;

pub(super) use continue_prompt::ContinuePrompt;
pub(super) use load_error::LoadErrorWorld;
pub(super) use menu::MenuWorld;
pub(super) use options::OptionsWorld;
pub(crate) use title_view::draw_landscape;
pub(super) use wave_menu::WaveMenu;
