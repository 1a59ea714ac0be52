//! Starts a race against a recorded run.

use std::sync::Arc;

use super::menus::LoadErrorWorld;
use super::{Context, Transition};
use crate::content::{Problem, Problems, printable};
use crate::profile::Rival;
use crate::render::ellipsize;
use crate::replay::Replay;

/// In pixels.
const MAX_NAME_WIDTH: i32 = 72;

impl Context {
    /// Starts a new run on the replay's content and seed, with its hero as a ghost.
    pub(super) fn race(&mut self, replay: Replay, name: String) -> Transition {
        self.is_command_line_run = false;
        self.try_race(replay, &name)
            .unwrap_or_else(|problems| Transition::push(LoadErrorWorld::new(&problems)))
    }

    pub(super) fn try_race(&mut self, replay: Replay, name: &str) -> Result<Transition, Problems> {
        if replay.content().adventure().is_none() {
            let mode = replay.content().mode.info().label;
            let message = format!("{mode} has no ghosts; race dungeon, dark, survival or depths");
            return Err(Problem::in_file("ghost", message).into());
        }
        let run = self.launcher.race(&replay, self.profile.settings())?;
        let name = ellipsize(&printable(name), MAX_NAME_WIDTH);
        let slot = self.slot_of_foreign_board(&run);
        Ok(self.start_race_or_ask(run, slot, Some(Arc::new(Rival { name, replay }))))
    }
}

#[cfg(any(web, test))]
impl super::GameStateAgent {
    pub fn race(&mut self, replay: Replay, name: String) {
        let transition = self.ctx.race(replay, name);
        self.apply(transition);
    }
}
