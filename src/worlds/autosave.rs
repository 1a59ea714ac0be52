//! When a run is saved, and when its save is retired.

use crate::base::{Outcome, TICKS_PER_SECOND, Ticks};
use crate::profile::Saves;
use crate::replay::Run;

/// A long wave or a whole maze is saved this often too.
const LONGEST_UNSAVED: Ticks = 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Autosave {
    /// The run is a recording, the bot's, one with a custom start, or over.
    Off,
    Due,
    Done {
        chapter: u32,
        ticks: Ticks,
    },
}

impl Autosave {
    pub fn for_new(run: &Run) -> Self {
        if run.setup.bot || run.setup.has_custom_start(run.mode()) { Self::Off } else { Self::Due }
    }

    pub fn up_to_date(run: &Run) -> Self {
        Self::Done { chapter: run.rules().chapter(), ticks: run.ticks() }
    }

    pub fn keep(&mut self, run: &Run, saves: &mut Saves, is_leaving: bool) {
        let is_due = match *self {
            Self::Off => return,
            // A fallen hero can still be revived, tomorrow as well as today.
            _ if run.outcome() != Outcome::Running && !run.can_revive() => {
                saves.retire(run.mode());
                return *self = Self::Off;
            }
            Self::Due => true,
            Self::Done { chapter, ticks } => {
                let patience = if is_leaving { 1 } else { LONGEST_UNSAVED };
                chapter != run.rules().chapter() || run.ticks() - ticks >= patience
            }
        };
        if is_due {
            saves.write(run);
            *self = Self::up_to_date(run);
        }
    }
}
