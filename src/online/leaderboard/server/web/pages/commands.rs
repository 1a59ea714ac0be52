//! The commands that the pages show. Each one works as it is copied.

use maud::{Markup, html};

use crate::base::Difficulty;
use crate::online::leaderboard::BoardSummary;
use crate::online::leaderboard::server::store::RunSummary;
use crate::online::leaderboard::server::web::file_names;
use crate::online::leaderboard::server::web::site::Site;

pub(super) fn start(site: &Site, program: &str) -> Markup {
    html! { pre { (program) (flag("--server")) (address(site, "")) } }
}

pub(super) fn play(site: &Site, board: &BoardSummary) -> Markup {
    if board.pack.is_some() || board.daily.is_some() {
        return html! {
            pre {
                "eaglekeep play " (board.mode) (flag("--board")) (board.id)
                (flag("--server")) (address(site, ""))
            }
        };
    }
    let (info, file) = (board.mode.info(), file_names::waves_for_command(board));
    html! {
        pre {
            @if info.has_waves { (fetch(site, &format!("api/boards/{}/waves", board.id), &file)) }
            "eaglekeep play " (board.mode)
            @if info.has_waves { (flag("--waves")) bdi { (file) } }
            @if info.has_level_boards { " --" (board.title) }
            @if board.difficulty != Difficulty::default() { (flag("--difficulty")) (board.difficulty) }
            (flag("--server")) (address(site, ""))
        }
    }
}

pub(super) fn watch(site: &Site, board: &BoardSummary, run: &RunSummary) -> Markup {
    let file = file_names::replay(board, run);
    html! {
        pre {
            (fetch(site, &format!("api/replays/{}", run.id), &file))
            "eaglekeep replay " bdi { (file) }
        }
    }
}

fn fetch(site: &Site, path: &str, file: &str) -> Markup {
    html! { "curl -fo " bdi { (file) } " " (address(site, path)) " &&\n" }
}

/// The style sheet keeps a flag on one line, so that its two hyphens stay together.
fn flag(name: &str) -> Markup {
    html! { " " span.flag { (name) } " " }
}

/// `address.js` reads the attribute, and quotes an IPv6 address in the same way.
fn address(site: &Site, path: &str) -> Markup {
    let url = format!("{}/{path}", site.address);
    let quote = if url.contains(['[', ']']) { "\"" } else { "" };
    html! {
        span data-address={ (site.root) (path) } { (quote) (url.trim_end_matches('/')) (quote) }
    }
}
