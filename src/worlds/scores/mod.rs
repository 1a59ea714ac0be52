//! The high scores, and entering a name for a score.

mod cursor;
mod high_scores;
mod more_menu;
mod name_entry;
mod table_contents;
mod table_view;

pub(super) use cursor::ScoreCursor;
pub(super) use high_scores::HighScoresWorld;
pub(super) use name_entry::NameEntryWorld;
pub(crate) use table_contents::heading_of;
pub(crate) use table_view::{ScoreTable, ScoreTableRow};
#[cfg(test)]
pub(crate) use table_view::{Status, Tab};
