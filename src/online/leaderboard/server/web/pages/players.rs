//! Player search, and a player's page.

use maud::{Markup, html};

use super::board::{guest_mark, replay_cell};
use super::{board_link, layout, notice, result, tags};
use crate::base::counted;
use crate::online::leaderboard::server::store::{FoundPlayer, Player};
use crate::online::leaderboard::server::web::{Pager, Site};
use crate::online::leaderboard::{BoardSummary, ScoreRow};

pub(in super::super) fn player(
    site: &Site,
    player: &Player,
    rows: &[(BoardSummary, &ScoreRow)],
    pager: Pager,
) -> Markup {
    let wins = player.ranks.iter().filter(|rank| rank.row.rank == 1).count();
    let body = html! {
        section.panel.gold {
            h1 { bdi { (player.name) } }
            div.summary { p { span.facts {
                span { "On " (counted(player.ranks.len() as u64, "board", "boards")) } " "
                @if wins > 0 { span.leader { "First on " (wins) } }
            } } }
            table.ranks {
                thead { tr {
                    th.rank aria-label="Rank" { "#" }
                    th.name { "Board" }
                    th.lead { "Best" }
                    th.replay { "Replay" }
                } }
                tbody { @for (board, row) in rows {
                    tr data-rank=(row.rank) {
                        td.rank { (row.rank) }
                        td.name {
                            a href=(board_link(site, board)) { (board.full_title()) } " "
                            span.facts { (tags(board)) span { (board.players()) } (guest_mark(row)) }
                        }
                        td.lead { (result(board, row.score, row.ticks)) }
                        (replay_cell(site, board, row))
                    }
                } }
            }
            (pager)
        }
    };
    layout(site, player.name.as_str(), body)
}

pub(in super::super) fn search(
    site: &Site,
    typed: &str,
    found: &[FoundPlayer],
    has_more: bool,
) -> Markup {
    let body = html! {
        section.panel.gold {
            h1 { "Players" }
            (search_form(site, typed))
            @if found.is_empty() {
                (notice(site, "old_man.png", html! {
                    @if typed.is_empty() {
                        p { "Nobody has posted a score yet." }
                    } @else {
                        p { "No player's name starts with \"" bdi { (typed) } "\"." }
                    }
                }))
            } @else {
                ul.list.players { @for player in found {
                    li { a href=(site.player_link(player.name.as_str())) {
                        bdi.title { (player.name) } " "
                        span.facts { (counted(player.boards, "board", "boards")) }
                    } }
                } }
            }
            @if has_more {
                p { "These are the first " (found.len()) ". Type more of a name to find others." }
            }
        }
    };
    layout(site, "Players", body)
}

pub(super) fn search_form(site: &Site, typed: &str) -> Markup {
    html! {
        form role="search" action=(site.link("players")) {
            label for="name" { "Find a player" }
            input #name type="search" name="q" value=(typed) dir="auto" placeholder="Name"
                autocapitalize="off" spellcheck="false";
            button.button { "Search" }
        }
    }
}
