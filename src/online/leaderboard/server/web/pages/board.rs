//! A board's page, and the page that says how to watch one of its runs.

use maud::{Markup, html};

use super::{board_link, commands, facts, layout, play_button, result};
use crate::base::{counted, precise_time};
use crate::online::leaderboard::server::store::RunSummary;
use crate::online::leaderboard::server::web::{Pager, Site};
use crate::online::leaderboard::{BoardStatus, BoardSummary, ScoreRow};

pub(in super::super) fn board(
    site: &Site,
    board: &BoardSummary,
    rows: &[ScoreRow],
    pager: Pager,
    waves: Markup,
) -> Markup {
    let (info, has_score) = (board.mode.info(), !board.mode.is_ranked_by_time());
    let body = html! {
        section.panel.gold {
            h1 { (board.full_title()) }
            div.summary {
                p { (facts(site, board)) }
                p { (info.ranking_text) }
                @if board.status == BoardStatus::EarlierVersion && board.pack.is_some() {
                    p { "Its author has published a newer version, which has its own board." }
                } @else if board.status == BoardStatus::EarlierVersion {
                    p { "This board is for an earlier version of the game or of this server's pack, "
                        "which had other tables, maps or waves. A new run may go on another board." }
                }
                @if let Some(seed) = board.seed { p { "Everyone plays seed " (seed) "." } }
                @if let Some(closes) = board.closes {
                    p { @if closes > site.now { "It takes runs until " } @else { "It closed at " } (closes) "." }
                }
                (play_button(site, board))
            }
            table {
                thead { tr {
                    th.rank aria-label="Rank" { "#" }
                    th.name { "Name" }
                    th.lead { @if has_score { "Score" } @else { "Time" } }
                    @if board.mode.has_points() { th.points { "Points" } } @else { th.kills { "Kills" } }
                    @if has_score { th.time { "Time" } }
                    th.replay { "Replay" }
                } }
                tbody { @for row in rows { (score_row(site, board, row)) } }
            }
            @if rows.is_empty() { p.summary { "No scores yet. Be the first." } }
            (pager)
        }
        (waves)
        section.panel {
            h2 { "Play this board on your desktop" }
            (commands::play(site, board))
            @if site.has_own_pack && board.pack.is_none() {
                p { "This server has its own pack. If that changes this mode's maps or tables, get "
                    "a copy from whoever runs this site, and give its folder to --pack." }
            }
            @if let Some(pack) = &board.pack {
                p { a.button href=(site.link(&format!("api/packs/{pack}"))) download {
                    "Download the published file"
                } }
            } @else if info.has_waves {
                p { a.button href=(site.link(&format!("api/boards/{}/waves", board.id))) download {
                    "Download the wave file"
                } }
            }
            p { a href={ (site.root) "#desktop" } { "How to get the desktop game" } }
        }
    };
    layout(site, &board.full_title(), body)
}

pub(in super::super) fn replay(site: &Site, board: &BoardSummary, run: &RunSummary) -> Markup {
    let body = html! {
        section.panel.gold {
            h1 { "A run by " bdi { (run.name) } }
            div.summary {
                p { a href=(board_link(site, board)) { (board.full_title()) } }
                p { span.facts {
                    @if !board.mode.is_ranked_by_time() { span { "Score " (run.score) } " " }
                    span { (counted(run.kills, "kill", "kills")) } " "
                    span { "Time " (precise_time(run.ticks)) }
                } }
                @if site.has_game { p { a.button.play href=(site.watch_link(&run.id)) { "Watch" } } }
            }
        }
        section.panel {
            h2 { "Watch it on your desktop" }
            p { "This downloads the replay and opens it in the desktop game:" }
            (commands::watch(site, board, run))
            p { a.button href=(download_link(site, &run.id)) download { "Download the replay" } }
            p { a href={ (site.root) "#desktop" } { "How to get the desktop game" } }
        }
    };
    layout(site, &format!("A run by {}", run.name), body)
}

fn score_row(site: &Site, board: &BoardSummary, row: &ScoreRow) -> Markup {
    html! {
        tr data-rank=(row.rank) {
            td.rank { (row.rank) }
            td.name { a href=(site.player_link(row.name.as_str())) { bdi { (row.name) } } (guest_mark(row)) }
            td.lead { (result(board, row.score, row.ticks)) }
            @if board.mode.has_points() {
                @let points = row.points_or_kills();
                td.points data-unit=(if points == 1 { "point" } else { "points" }) { (points) }
            } @else {
                td.kills data-unit=(if row.kills == 1 { "kill" } else { "kills" }) { (row.kills) }
            }
            @if !board.mode.is_ranked_by_time() { td.time { (precise_time(row.ticks)) } }
            (replay_cell(site, board, row))
        }
    }
}

pub(super) fn guest_mark(row: &ScoreRow) -> Markup {
    html! { @if row.guest { " " span.guest title="No key signed this run" { "guest" } } }
}

/// The style sheet stretches Watch over the whole row, and hides Save on a touch screen.
pub(super) fn replay_cell(site: &Site, board: &BoardSummary, row: &ScoreRow) -> Markup {
    html! {
        td.replay {
            a.watch href=(site.watch_link(&row.replay))
                aria-label={ "Watch the run of " (row.name) } { "Watch" }
            " "
            @if site.has_game && board.mode.info().has_hero {
                a.race href=(site.link(&format!("play/?ghost={}", row.replay)))
                    aria-label={ "Race the ghost of " (row.name) } { "Race" }
                " "
            }
            a.save href=(download_link(site, &row.replay)) download
                aria-label={ "Save the replay of " (row.name) } { "Save" }
        }
    }
}

fn download_link(site: &Site, replay: &str) -> String {
    site.link(&format!("api/replays/{replay}"))
}
