//! The high scores, and entering a name for a score.

mod address_form;
mod cursor;
mod high_scores;
mod name_entry;
mod sheet;

pub(super) use cursor::ScoreCursor;
pub(super) use high_scores::HighScoresWorld;
pub(super) use name_entry::NameEntryWorld;
