//! The front page: what the game is, how to play it, and the list of boards.

use maud::{Markup, html};

use super::{board_link, commands, emblem, facts, layout, notice, play_button, players};
use crate::online::leaderboard::BoardSummary;
use crate::online::leaderboard::server::web::assets::SCREENSHOTS;
use crate::online::leaderboard::server::web::{Pager, Site};

pub(in super::super) fn front(
    site: &Site,
    dailies: &[BoardSummary],
    boards: &[BoardSummary],
    pager: Pager,
) -> Markup {
    let is_first = pager.page == 1;
    let body = html! {
        @if is_first { (introduction(site)) (daily_challenges(site, dailies)) }
        section.panel #scores {
            @if is_first { h2 { "High scores" } } @else { h1 { "High scores" } }
            @if is_first && boards.iter().all(|board| board.entries == 0) {
                (notice(site, "hero_hold.png", html! {
                    p { "No scores yet. Finish a run, type your name, and be the first." }
                }))
            }
            ul.list { @for board in boards { li { (board_row(site, board)) } } }
            (pager)
            (players::search_form(site, ""))
        }
        (desktop_game(site))
    };
    layout(site, if is_first { "A dungeon adventure" } else { "High scores" }, body)
}

fn board_row(site: &Site, board: &BoardSummary) -> Markup {
    html! {
        a href=(board_link(site, board)) {
            (emblem(site, board))
            span { span.title { (board.full_title()) } " " (facts(site, board)) }
        }
    }
}

fn daily_challenges(site: &Site, dailies: &[BoardSummary]) -> Markup {
    html! {
        @if !dailies.is_empty() {
            section.panel #daily {
                h2 { "Today's challenges" }
                p { "Everyone gets the same seed, kit and twist. Your best try counts." }
                ul.list.dailies { @for board in dailies {
                    li { (board_row(site, board)) (play_button(site, board)) }
                } }
            }
        }
    }
}

fn introduction(site: &Site) -> Markup {
    html! {
        section.panel.gold.introduction {
            h1 { "A dungeon adventure" }
            p { "Take up a sword and find the triforce in the keep, by day or by lantern light. "
                "Then descend the Depths, hold out against waves of monsters, or visit the arcade." }
            @if site.has_game {
                p { a.button.play href=(site.link("play/")) { "Play" } }
                p.hint { "Free, in your browser. Use keys, a gamepad or touch." }
            } @else {
                p { a.button.play href="#desktop" { "Get the game" } }
                p.hint { "Free, for your desktop." }
            }
            div.gallery { @for shot in &SCREENSHOTS {
                figure {
                    img src=(site.asset(&shot.file_name())) width="256" height="176" alt=(shot.alt);
                    figcaption { span.title { (shot.mode.info().label) } " " (shot.caption) }
                }
            } }
        }
    }
}

fn desktop_game(site: &Site) -> Markup {
    html! {
        section.panel #desktop {
            h2 { "Play on your desktop" }
            p { "The desktop game is built from Eaglekeep's source code. Get a copy from whoever "
                "runs this site, and install Rust from rustup.rs. Then run this in the source's "
                "folder:" }
            (commands::start(site, "scripts/play"))
            p { "If the game is already installed, this sends your scores here:" }
            (commands::start(site, "eaglekeep"))
        }
    }
}
