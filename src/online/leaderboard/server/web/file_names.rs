//! The names of downloads. Each is safe in a shell and on any file system, in any script.

use percent_encoding::utf8_percent_encode;
use unicode_normalization::char::is_combining_mark;

use super::site::URL_ESCAPES;
use crate::online::leaderboard::BoardSummary;
use crate::online::leaderboard::server::store::RunSummary;

pub(in crate::online::leaderboard::server) fn waves(board: &BoardSummary) -> String {
    format!("{}.txt", wave_stem(board))
}

/// The name of a published file, with its extension.
pub(in crate::online::leaderboard::server) fn published(name: &str) -> String {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let stem = join_words(stem);
    format!("{}.{}", if stem.is_empty() { "published" } else { &stem }, join_words(extension))
}

/// `curl` overwrites a file, and anyone can choose a title. The id keeps the visitor's files safe.
pub(super) fn waves_for_command(board: &BoardSummary) -> String {
    let short_id: String = board.id.chars().take(6).collect();
    format!("{}-{short_id}.txt", wave_stem(board))
}

/// Like `Survival-default-hard-Ann-12.replay`. A race has its time in place of the score.
pub(in crate::online::leaderboard::server) fn replay(
    board: &BoardSummary,
    run: &RunSummary,
) -> String {
    let result = super::pages::result(board, run.score, run.ticks);
    format!("{}.replay", join_words(&format!("{} {} {result}", board.full_title(), run.name)))
}

/// The `Content-Disposition` of a download. A program that ignores `filename*` gets ASCII.
pub(in crate::online::leaderboard::server) fn disposition(file_name: &str) -> String {
    let ascii = file_name.replace(|c: char| !c.is_ascii(), "_");
    let mut value = format!("attachment; filename=\"{ascii}\"");
    if ascii != file_name {
        value += &format!("; filename*=UTF-8''{}", utf8_percent_encode(file_name, URL_ESCAPES));
    }
    value
}

fn wave_stem(board: &BoardSummary) -> String {
    let stem = join_words(&board.title);
    if stem.is_empty() { "waves".into() } else { stem }
}

fn join_words(text: &str) -> String {
    let words = text.split(|c: char| !(c.is_alphanumeric() || is_combining_mark(c) || c == '_'));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}
