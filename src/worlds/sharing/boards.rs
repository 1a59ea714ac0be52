//! Starts a run on a board from the high scores, a link or the command line.

use crate::content::Problems;
use crate::online::leaderboard::BoardContent;
use crate::online::leaderboard::outbox::Pending;
use crate::profile::SaveSlot;
use crate::replay::{Board, Run};
use crate::worlds::menus::{LoadErrorWorld, WaitingWorld};
use crate::worlds::{Context, Transition};

impl Context {
    /// Looks up a board on the server, and downloads its content if this game lacks it.
    pub(in crate::worlds) fn fetch_board(&mut self, id: String) -> Pending<BoardContent> {
        let pack = self.launcher.pack.clone();
        let fetch = async move |client: &_| BoardContent::fetch(client, &id, &pack).await;
        self.profile.scores.request(fetch)
    }

    /// Waits for a board's content, and then plays it.
    pub(in crate::worlds) fn play_when_fetched(board: Pending<BoardContent>) -> Transition {
        Transition::push(WaitingWorld::new(board, "CANNOT PLAY", |ctx, board| {
            ctx.is_command_line_run = false;
            ctx.play_board(board)
                .unwrap_or_else(|problems| Transition::push(LoadErrorWorld::new(&problems)))
        }))
    }

    pub(in crate::worlds) fn play_board(
        &mut self,
        BoardContent { content, setup, pack }: BoardContent,
    ) -> Result<Transition, Problems> {
        if let Some(pack) = pack {
            self.use_pack(pack)?;
        }
        self.launcher.board_difficulty = Some(setup.difficulty);
        let run = self.launcher.on_board(&content, &setup, self.profile.settings())?;
        let slot = self.slot_of_foreign_board(&run);
        Ok(self.start_or_ask(run, slot))
    }

    /// A run on other people's content has its own save. One on the player's own content shares the
    /// save of the menu's runs.
    pub(in crate::worlds) fn slot_of_foreign_board(&self, run: &Run) -> Option<SaveSlot> {
        let board = Board::of(&run.content, &run.setup);
        let is_own = BoardContent::is_in_pack(&board, &self.launcher.pack);
        (!is_own).then(|| SaveSlot::of_board(&board))
    }
}
