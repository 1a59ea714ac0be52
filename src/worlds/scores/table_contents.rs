//! Builds the rows and messages of the high scores for a cursor.

use super::table_view::{Status, Tab};
use super::{ScoreCursor, ScoreTable, ScoreTableRow};
use crate::base::Difficulty;
use crate::online::leaderboard::outbox::{ScoreEntry, ScoreService, SendStatus};
use crate::online::leaderboard::{BoardStatus, BoardSummary, Name, ScoreRow};
use crate::profile::{Score, ServerSetting};
use crate::replay::Board;

/// Like `Survival: gentle (hard)`. The server's marks go before the title, which may be cut short.
pub(crate) fn heading_of(board: &Board, summary: Option<&BoardSummary>) -> String {
    let info = board.mode.info();
    let mut name = info.label.to_owned();
    if let Some(summary) = summary {
        let marks = [
            (summary.custom, "custom"),
            (summary.status == BoardStatus::EarlierVersion, "old"),
            (summary.status == BoardStatus::Closed, "closed"),
        ];
        let marks: Vec<_> = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
        if !marks.is_empty() {
            name += &format!(" ({})", marks.join(", "));
        }
    }
    if info.has_waves || board.title != board.mode.to_string() {
        name += &format!(": {}", board.title);
    }
    match board.difficulty {
        Difficulty::Normal => name,
        other => format!("{name} ({other})"),
    }
}

pub(super) fn build(cursor: &ScoreCursor, scores: &ScoreService, name: &str) -> ScoreTable {
    let (board, top) = (cursor.board(scores), cursor.top_of_page());
    let summary = board.as_ref().and_then(|board| cursor.summary(board, scores));
    let (status, message) = match cursor.selected_score(scores) {
        Some(entry) => (Some(status_of(entry)), delivery_message(entry, scores)),
        None if summary.is_some_and(|summary| summary.status == BoardStatus::EarlierVersion) => {
            (None, "This board is for an earlier version of the game.".into())
        }
        None => (None, default_message(cursor.tab, scores).into()),
    };
    let rows = match cursor.tab {
        Tab::Local => local_rows(cursor, scores),
        Tab::Online => online_rows(cursor, scores, name),
    };
    ScoreTable {
        tab: cursor.tab,
        board: board.as_ref().map(|board| heading_of(board, summary)).unwrap_or_default(),
        rows,
        status,
        message,
        server: scores.address(),
        is_hosted: scores.server() == Some(&ServerSetting::ThisComputer),
        has_points: board.as_ref().is_some_and(|board| board.mode.has_points()),
        is_by_time: board.is_some_and(|board| board.mode.is_ranked_by_time()),
        has_other_boards: cursor.boards(scores).len() > 1,
        has_more: [top > 0, cursor.length(scores) > top + ScoreTable::ROWS],
        cursor: cursor.row - top,
        empty_text: empty_text(cursor, scores),
    }
}

fn local_rows(cursor: &ScoreCursor, scores: &ScoreService) -> Vec<ScoreTableRow> {
    let latest = cursor.own.as_ref().or(scores.entries().last().map(|entry| &entry.id));
    let row = |(entry, rank): (&ScoreEntry, u64)| {
        let Score { ref name, score, kills, points, ticks, .. } = entry.score;
        let (own, status) = (latest == Some(&entry.id), Some(status_of(entry)));
        ScoreTableRow {
            rank,
            name: name.clone(),
            score,
            kills,
            points,
            ticks,
            own,
            guest: false,
            status,
        }
    };
    let ranked = cursor.local_rows(scores).into_iter().zip(1..);
    ranked.skip(cursor.top_of_page()).take(ScoreTable::ROWS).map(row).collect()
}

fn online_rows(cursor: &ScoreCursor, scores: &ScoreService, name: &str) -> Vec<ScoreTableRow> {
    let own_name = cursor.selected_score(scores).map_or(name, |entry| &entry.score.name);
    let row = |&ScoreRow { rank, ref name, score, kills, points, ticks, guest, .. }| {
        let own = Name::normalise(name.as_str()) == Name::normalise(own_name);
        ScoreTableRow {
            rank,
            name: name.to_string(),
            score,
            kills,
            points,
            ticks,
            own,
            guest,
            status: None,
        }
    };
    cursor.online_rows(scores).iter().take(ScoreTable::ROWS).map(row).collect()
}

fn status_of(entry: &ScoreEntry) -> Status {
    match entry.send_status() {
        SendStatus::Unsaved(_) => Status::Failed,
        SendStatus::Unsent => Status::Unsent,
        SendStatus::Sending | SendStatus::Waiting(_) => Status::Waiting,
        SendStatus::Sent { .. } => Status::Sent,
        SendStatus::Refused(_) => Status::Refused,
    }
}

fn delivery_message(entry: &ScoreEntry, scores: &ScoreService) -> String {
    let name = &entry.score.name;
    match entry.send_status() {
        SendStatus::Unsaved(reason) => format!("Not saved: {reason}."),
        SendStatus::Unsent if entry.score.is_local_only() => {
            "This daily challenge was played without a server, so its score stays here.".into()
        }
        SendStatus::Unsent if scores.server().is_none() => {
            "Saved with its replay, but not sent: there is no server yet.".into()
        }
        SendStatus::Unsent => "Saved with its replay, but not sent.".into(),
        SendStatus::Sending => "Sending...".into(),
        SendStatus::Waiting(reason) => {
            format!("Waiting: {reason}. The score is saved, and will be sent later.")
        }
        SendStatus::Sent { rank } if scores.server().is_some_and(|to| entry.was_sent_to(to)) => {
            format!("Sent and verified. That left {name} at number {rank}.")
        }
        SendStatus::Sent { rank } => {
            format!("Sent to another server, where it left {name} at number {rank}.")
        }
        SendStatus::Refused(reason) => format!("Refused: {reason}."),
    }
}

fn default_message(tab: Tab, scores: &ScoreService) -> &'static str {
    match (tab, scores.server()) {
        (_, None) => "Scores stay on this computer until you choose a server.",
        (Tab::Local, _) => "Finish a ranked run, and its score will be saved here and sent.",
        (Tab::Online, _) => {
            "Each name's best run, as replayed and verified by the server. A ? marks a guest, whose name anyone could have typed."
        }
    }
}

fn empty_text(cursor: &ScoreCursor, scores: &ScoreService) -> String {
    let answer = match cursor.query(scores) {
        Some(query) => scores.page(&query).map(Result::err),
        None => scores.boards().map(Result::err),
    };
    match (cursor.tab, scores.server(), answer) {
        (Tab::Local, ..) if cursor.board.is_some() => "You have no score on this board.".into(),
        (Tab::Local, ..) => "No scores yet. Win the dungeon, or hold out in survival!".into(),
        (_, None, _) => "There is no server yet.".into(),
        (.., None) => "Asking the server...".into(),
        (.., Some(Some(error))) => format!("No board to show: {error}."),
        (.., Some(None)) => "Nobody has a score here yet.".into(),
    }
}
