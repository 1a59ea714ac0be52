//! What the browser's page asks of the agent, and the desktop does not.

use super::GameStateAgent;
use crate::adventure::rules::Adventure;
use crate::base::Mode;
use crate::content::{ContentPath, Problems};
use crate::online::leaderboard::BoardContent;
use crate::profile::{SaveHandle, SaveSlot};
use crate::replay::{Playback, Replay};
use crate::worlds::autosave::Autosave;
use crate::worlds::menus::ContinuePrompt;
use crate::worlds::{RunRequest, Transition};

impl GameStateAgent {
    /// Saves the run, because the page may be closed or discarded now.
    pub fn save_now(&mut self) {
        self.ctx.save(true);
        self.ctx.profile.flush();
    }

    /// Saves the run and shows the title menu. It also takes back a request to quit.
    pub fn return_to_title(&mut self) {
        self.wants_to_quit = false;
        let title = self.ctx.go_to_title();
        self.apply(title);
    }

    /// Starts a new run on a board from a link.
    pub fn play_board(&mut self, board: BoardContent) -> Result<(), Problems> {
        let transition = self.ctx.play_board(board)?;
        self.apply(transition);
        Ok(())
    }

    /// Starts survival at one wave of a file. That is a custom start, so the run is never saved.
    pub fn play_from_wave(&mut self, path: ContentPath, wave: u32) {
        self.ctx.launcher.setup.wave = Some(wave);
        let transition = self.ctx.launch(RunRequest { waves: Some(path), ..Mode::Survival.into() });
        self.apply(transition);
    }

    /// The survival run that is being played, if it has the dash and the other moves.
    pub fn game_with_moves(&self) -> Option<&Adventure> {
        let game = self.latest_run()?.game.try_as_adventure_ref()?;
        (self.world_id().is_play() && game.rules.survival().is_some()).then_some(&**game)
    }

    /// Whether a replay could be a save.
    pub fn can_continue(replay: &Replay) -> bool {
        !replay.is_finished() && Autosave::applies_to(&Playback::start(replay.clone()).1)
    }

    /// Stores a replay as a save, beside any others, and loads it.
    pub fn continue_replay(&mut self, replay: Replay) {
        self.return_to_title();
        let slot = SaveSlot::built_in(replay.content().mode);
        self.ctx.profile.saves.write(&SaveHandle::new(slot.clone()), replay);
        let prompt = ContinuePrompt::new(&mut self.ctx, slot, None);
        self.apply(Transition::push(prompt));
    }
}
