//! The pages' markup. Maud escapes every value, and links are relative so that a proxy may serve
//! the site under any path.

use maud::{DOCTYPE, Markup, html};

use super::{Pager, wave_file_name};
use crate::base::{Difficulty, precise_time};
use crate::online::leaderboard::{BoardStatus, BoardSummary, ScoreRow};

pub(super) fn front(boards: &[BoardSummary], pager: Pager) -> Markup {
    let body = html! {
        section.panel.gold {
            h1 { "High scores" }
            @if boards.is_empty() {
                div.notice {
                    img.sprite src="assets/hero_hold.png" alt="";
                    p { "No scores yet. Finish a run, type your name, and be the first." }
                }
            }
            ul.boards {
                @for board in boards {
                    @let emblem = if board.custom { "map" } else { board.mode.info().emblem };
                    li { a href={ "boards/" (board.id) } {
                        img.sprite src={ "assets/" (emblem) ".png" } alt="";
                        span.about { bdi.title { (board.title) } (tags(board)) }
                        span.count { (board.players()) }
                    } }
                }
            }
            (page_links(pager))
        }
        section.panel {
            h2 { "Join in" }
            p { "Type this site's address on the game's high-score screen, or start the game with:" }
            pre { "eaglekeep --server ADDRESS" }
        }
    };
    layout("High scores", 0, body)
}

pub(super) fn board(board: &BoardSummary, rows: &[ScoreRow], pager: Pager) -> Markup {
    let has_score = !board.mode.is_race();
    let body = html! {
        a.back href="../" { "< All boards" }
        section.panel.gold {
            h1 { bdi { (board.title) } }
            p.subtitle { (tags(board)) span.count { (board.players()) } }
            table {
                thead { tr {
                    th.rank { "#" }
                    th.name { "Name" }
                    @if has_score { th.lead { "Score" } } @else { th.lead { "Time" } }
                    th.kills { "Kills" }
                    @if has_score { th.time { "Time" } }
                    th.replay { "Replay" }
                } }
                tbody { @for row in rows { (score_row(row, has_score)) } }
            }
            (page_links(pager))
        }
        (how_to_play(board))
    };
    layout(&board.title, 1, body)
}

pub(super) fn error(reason: &str, depth: usize) -> Markup {
    let root = root(depth);
    let body = html! {
        a.back href=(root) { "< All boards" }
        section.panel { div.notice {
            img.sprite src={ (root) "assets/hero_fallen.png" } alt="";
            p { "Sorry: " (reason) "." }
        } }
    };
    layout("Sorry", depth, body)
}

fn score_row(row: &ScoreRow, has_score: bool) -> Markup {
    html! {
        tr data-rank=(row.rank) {
            td.rank { (row.rank) }
            td.name { bdi { (row.name) } }
            td.lead { @if has_score { (row.score) } @else { (precise_time(row.ticks)) } }
            td.kills { (row.kills) }
            @if has_score { td.time { (precise_time(row.ticks)) } }
            td.replay {
                a href={ "../api/replays/" (row.replay) } download
                    aria-label={ "Download the replay of " (row.name) } { "Replay" }
            }
        }
    }
}

fn how_to_play(board: &BoardSummary) -> Markup {
    let file = wave_file_name(&board.title);
    let has_waves = board.mode.info().has_waves;
    html! {
        section.panel {
            h2 { "Play this board" }
            p { (board.mode.info().ranking_text) }
            @if board.status == BoardStatus::EarlierVersion {
                p { "This board is for an earlier version of the game or of this server's pack, "
                    "which had other tables, maps or waves." }
            }
            @if has_waves {
                p { a.button href={ "../api/boards/" (board.id) "/waves" } download { "Download the wave file" } }
            }
            pre {
                "eaglekeep play " (board.mode)
                @if has_waves { " --waves " (file) }
                @if board.mode.info().has_level_boards { " --" (board.title) }
                @if board.difficulty != Difficulty::default() { " --difficulty " (board.difficulty) }
            }
            p { "To watch a replay, download it and run:" }
            pre { "eaglekeep replay FILE" }
        }
    }
}

fn tags(board: &BoardSummary) -> Markup {
    html! {
        span.tags {
            @if board.title != board.mode.to_string() { span { (board.mode) } " " }
            span class=(board.difficulty) { (board.difficulty) }
            @if board.custom { " " span.custom { "custom" } }
            @if let Some(label) = board.status.label() { " " span.status { (label) } }
        }
    }
}

fn page_links(Pager { page, last }: Pager) -> Markup {
    html! {
        @if last > 1 {
            nav.pager aria-label="Pages" {
                @if page > 1 { a.button rel="prev" href={ "?page=" (page - 1) } { "< Back" } }
                span { (page) "/" (last) }
                @if u64::from(page) < last { a.button rel="next" href={ "?page=" (page + 1) } { "Next >" } }
            }
        }
    }
}

fn layout(title: &str, depth: usize, body: Markup) -> Markup {
    let root = root(depth);
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " - Eaglekeep" }
                link rel="icon" href={ (root) "assets/icon.png" };
                link rel="stylesheet" href={ (root) "assets/style.css" };
            }
            body {
                header { a href=(root) { img src={ (root) "assets/title_logo.png" } alt="Eaglekeep"; } }
                main { (body) }
                footer { "The server replayed every run here, and worked its score out itself." }
            }
        }
    }
}

fn root(depth: usize) -> String {
    if depth == 0 { "./".into() } else { "../".repeat(depth) }
}
