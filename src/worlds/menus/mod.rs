//! The title menu, and the worlds that it leads to before a run starts.

mod continue_prompt;
mod daily_menu;
mod demo;
mod depths_menu;
mod dialog;
mod kit_picker;
mod load_error;
mod menu;
mod options;
mod pack_menu;
mod waiting;
mod wave_menu;

use crate::base::Ticks;
use crate::render::Pen;
pub(super) use continue_prompt::ContinuePrompt;
pub(super) use depths_menu::DepthsMenu;
pub(super) use dialog::DialogWorld;
pub(super) use load_error::LoadErrorWorld;
pub(super) use menu::MenuWorld;
pub(super) use options::OptionsWorld;
pub(super) use waiting::WaitingWorld;
pub(super) use wave_menu::WaveMenu;

/// The picture behind the title screen and the menus.
pub(super) fn draw_landscape(clock: Ticks, pen: &mut Pen<'_>) {
    pen.sprite("title_scene", 0, 0, 0);
    pen.sprite("title_falls", clock / 6, 208, 92);
    pen.sprite("title_lake", clock / 12, 0, 186);
}
