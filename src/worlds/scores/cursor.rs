//! The cursor in the high scores: a tab, a board and a row.

use super::ScoreTable;
use super::table_view::Tab;
use crate::online::leaderboard::outbox::{PageQuery, Pending, ScoreEntry, ScoreService};
use crate::online::leaderboard::{BoardSummary, ScoreRow};
use crate::profile::ScoreId;
use crate::replay::{Board, Replay};

#[derive(Clone, Debug, Default)]
pub(in crate::worlds) struct ScoreCursor {
    pub(super) tab: Tab,
    /// `None` means the tab's first board.
    pub(super) board: Option<Board>,
    /// Counted from the top of the board, not of the page.
    pub(super) row: usize,
    /// The score that the player has just named or sent.
    pub(super) own: Option<ScoreId>,
    /// Whether to go to that score's row, once it is known whether the server took it.
    pub(super) is_following: bool,
}

impl ScoreCursor {
    pub fn at_new_score(id: ScoreId) -> Self {
        Self { own: Some(id), is_following: true, ..Self::default() }
    }

    pub fn at_board(board: Board) -> Self {
        Self { board: Some(board), ..Self::default() }
    }

    pub fn online(board: Board) -> Self {
        Self { tab: Tab::Online, ..Self::at_board(board) }
    }

    pub(super) fn go_to(&mut self, tab: Tab, board: Option<Board>, row: usize) {
        self.tab = tab;
        self.board = board;
        self.row = row;
    }

    /// The board that the cursor is on, even if the tab has no score on it.
    pub(super) fn board(&self, scores: &ScoreService) -> Option<Board> {
        self.board.clone().or_else(|| self.boards(scores).into_iter().next())
    }

    /// The tab's boards: in the server's order online, and with the last played first locally.
    pub(super) fn boards(&self, scores: &ScoreService) -> Vec<Board> {
        let from_summary = |summary: &BoardSummary| {
            let BoardSummary { id, mode, difficulty, title, .. } = summary.clone();
            match &self.board {
                // The server may list the cursor's board under the id that 0.1.0 gave it.
                Some(own) if self.summary(own, scores) == Some(summary) => own.clone(),
                _ => Board { id, mode, difficulty, title },
            }
        };
        let listed: Vec<Board> = match self.tab {
            Tab::Local => scores.entries().iter().rev().map(ScoreEntry::board).collect(),
            Tab::Online => scores
                .boards()
                .and_then(Result::ok)
                .into_iter()
                .flatten()
                .map(from_summary)
                .collect(),
        };
        let mut seen = std::collections::BTreeSet::new();
        let boards = listed.into_iter().chain(self.board.clone());
        boards.filter(|board| seen.insert(board.id.clone())).collect()
    }

    /// What the server says of a board, on the online tab.
    pub(super) fn summary<'a>(
        &self,
        board: &Board,
        scores: &'a ScoreService,
    ) -> Option<&'a BoardSummary> {
        let (Tab::Online, Some(Ok(listed))) = (self.tab, scores.boards()) else { return None };
        let by_id = listed.iter().find(|summary| summary.id == board.id);
        by_id.or_else(|| listed.iter().find(|summary| summary.play_id.as_ref() == Some(&board.id)))
    }

    pub(super) fn top_of_page(&self) -> usize {
        self.row - self.row % ScoreTable::ROWS
    }

    /// It asks for one row more than fits, to learn whether there is another page.
    pub(super) fn query(&self, scores: &ScoreService) -> Option<PageQuery> {
        let (limit, offset) = (ScoreTable::ROWS as u32 + 1, self.top_of_page().try_into().ok()?);
        Some(PageQuery { board: self.board(scores)?.id, limit, offset })
    }

    /// The rows from the top of the page onward.
    pub(super) fn online_rows<'a>(&self, scores: &'a ScoreService) -> &'a [ScoreRow] {
        self.query(scores).and_then(|query| scores.page(&query)?.ok()).map_or(&[], Vec::as_slice)
    }

    fn online_row<'a>(&self, scores: &'a ScoreService) -> Option<&'a ScoreRow> {
        self.online_rows(scores).get(self.row % ScoreTable::ROWS)
    }

    /// The name in the row at the cursor, if there is a row.
    pub(super) fn player_name(&self, scores: &ScoreService) -> Option<String> {
        Some(match self.tab {
            Tab::Local => self.selected_score(scores)?.score.name.clone(),
            Tab::Online => self.online_row(scores)?.name.to_string(),
        })
    }

    /// Starts to fetch the replay of the row at the cursor, if there is a row.
    pub(super) fn fetch_replay(&self, scores: &mut ScoreService) -> Option<Pending<Replay>> {
        Some(match self.tab {
            Tab::Local => scores.run_task(scores.replay_reader(&self.selected_score(scores)?.id)),
            Tab::Online => scores.fetch_online_replay(self.online_row(scores)?.replay.clone()),
        })
    }

    /// All of the rows on the board.
    pub(super) fn local_rows<'a>(&self, scores: &'a ScoreService) -> Vec<&'a ScoreEntry> {
        self.board(scores).map_or_else(Vec::new, |board| scores.ranking(&board.id))
    }

    /// How many rows are known to be on the board.
    pub(super) fn length(&self, scores: &ScoreService) -> usize {
        match self.tab {
            Tab::Local => self.local_rows(scores).len(),
            Tab::Online => self.top_of_page() + self.online_rows(scores).len(),
        }
    }

    /// The local score that the message is about: the one at the cursor or, online, the player's.
    pub(super) fn selected_score<'a>(&self, scores: &'a ScoreService) -> Option<&'a ScoreEntry> {
        let rows = self.local_rows(scores);
        match self.tab {
            Tab::Local => rows.get(self.row).copied(),
            Tab::Online => rows.into_iter().find(|entry| self.own.as_ref() == Some(&entry.id)),
        }
    }
}
