//! When a run is saved.

use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::profile::{SaveHandle, Saves};
use crate::replay::Run;

/// A long wave or a whole maze is saved this often too. A page may be closed with no warning.
const MAX_UNSAVED_TICKS: Ticks = if cfg!(web) { 2 } else { 60 } * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub(super) struct Autosave {
    pub handle: SaveHandle,
    /// The chapter and the tick of the latest save.
    saved_at: Option<(u32, Ticks)>,
}

impl Autosave {
    /// The bot's runs and those with a custom start never touch a save.
    pub fn applies_to(run: &Run) -> bool {
        !run.setup.bot && !run.setup.has_custom_start(run.mode())
    }

    pub fn for_new_run(handle: SaveHandle) -> Self {
        Self { handle, saved_at: None }
    }

    pub fn for_loaded_run(handle: SaveHandle, run: &Run) -> Self {
        Self { handle, saved_at: Some((run.rules().chapter(), run.ticks())) }
    }

    /// Saves in each new chapter, at intervals, and on leaving.
    pub fn update(&mut self, run: &Run, saves: &mut Saves, is_leaving: bool) {
        let interval = if is_leaving { 1 } else { MAX_UNSAVED_TICKS };
        let chapter = run.rules().chapter();
        let is_due = self.saved_at.is_none_or(|(saved_chapter, saved_ticks)| {
            chapter != saved_chapter || run.ticks() - saved_ticks >= interval
        });
        if is_due {
            saves.write(&self.handle, run.replay());
            self.saved_at = Some((chapter, run.ticks()));
        }
    }
}
