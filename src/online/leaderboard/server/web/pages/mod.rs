//! The pages' markup, and the parts that they share. Maud escapes every value.

mod board;
mod commands;
mod front;
mod players;
mod waves;

use maud::{DOCTYPE, Markup, html};

use super::site::Site;
use crate::base::{Ticks, UnixTime, counted, precise_time};
use crate::online::leaderboard::{BoardStatus, BoardSummary};
pub(super) use board::{board, replay};
pub(super) use front::front;
pub(super) use players::{player, search};
pub(super) use waves::wave_list;

const DESCRIPTION: &str = "A top-down dungeon adventure, with survival and three arcade games.";
const DAY: u64 = 24 * 60 * 60;
/// The seconds in each unit of a board's age, largest first.
const AGE_UNITS: [(u64, &str, &str); 5] = [
    (365 * DAY, "year", "years"),
    (31 * DAY, "month", "months"),
    (DAY, "day", "days"),
    (60 * 60, "hour", "hours"),
    (60, "minute", "minutes"),
];

pub(super) fn error(site: &Site, reason: &str) -> Markup {
    let body = html! {
        section.panel {
            h1 { "Nothing to show" }
            (notice(site, "hero_fallen.png", html! {
                p { "Sorry: " (reason) "." }
                p { a.button href=(site.root) { "Go to the front page" } }
            }))
        }
    };
    layout(site, "Sorry", body)
}

/// What a run is ranked by: its time in a race, and otherwise its score.
pub(super) fn result(board: &BoardSummary, score: u32, ticks: Ticks) -> String {
    if board.mode.is_ranked_by_time() { precise_time(ticks) } else { score.to_string() }
}

fn notice(site: &Site, picture: &str, text: Markup) -> Markup {
    html! { div.notice { img.sprite src=(site.asset(picture)) alt=""; (text) } }
}

fn emblem(site: &Site, board: &BoardSummary) -> Markup {
    let sprite = if board.custom { "map" } else { board.mode.info().emblem };
    html! { img.sprite src=(site.asset(&format!("{sprite}.png"))) alt=""; }
}

fn board_link(site: &Site, board: &BoardSummary) -> String {
    site.link(&format!("boards/{}", board.id))
}

fn tags(board: &BoardSummary) -> Markup {
    html! {
        @if board.pack.is_some() { span.custom { "published" } " " }
        @else if board.custom { span.custom { "custom waves" } " " }
        @if board.daily.is_none() && (board.seed.is_some() || board.closes.is_some()) {
            span.custom { "contest" } " "
        }
        @if let Some(version @ 2..) = board.version { span { "version " (version) } " " }
        @if let Some(label) = board.status.label() { span.status { (label) } " " }
    }
}

/// A board from a 0.1.0 database has no creation time, so it shows no age.
fn facts(site: &Site, board: &BoardSummary) -> Markup {
    html! {
        span.facts {
            (tags(board))
            @if let Some(author) = &board.author { span { "By " bdi { (author) } } " " }
            @if let Some(leader) = &board.leader {
                span { "Led by " bdi.leader { (leader) } } " "
            }
            span { (board.players()) } " "
            @if let Some(deadline) = board.daily.map(UnixTime::end_of).or(board.closes) {
                @if deadline > site.now { span { (time_left(deadline.0.abs_diff(site.now.0))) } }
            } @else if let Some(created) = board.created {
                span { "Opened " (time_ago(site.now.0.unsigned_abs().saturating_sub(created))) }
            }
        }
    }
}

fn time_ago(seconds: u64) -> String {
    in_largest_unit(seconds).map_or("just now".into(), |time| format!("{time} ago"))
}

fn time_left(seconds: u64) -> String {
    format!("{} left", in_largest_unit(seconds).unwrap_or("Under a minute".into()))
}

fn in_largest_unit(seconds: u64) -> Option<String> {
    let (unit, one, many) = AGE_UNITS.into_iter().find(|&(unit, ..)| seconds >= unit)?;
    Some(counted(seconds / unit, one, many))
}

/// There is no button without the browser game. A closed board can be played for practice.
fn play_button(site: &Site, board: &BoardSummary) -> Markup {
    let label = if board.status == BoardStatus::Closed { "Practise" } else { "Play" };
    html! {
        @if site.has_game {
            p { a.button.play href=(site.link(&format!("play/?board={}", board.id))) { (label) } }
        }
    }
}

fn layout(site: &Site, title: &str, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="description" content=(DESCRIPTION);
                title { (title) " - Eaglekeep" }
                link rel="icon" href=(site.asset("icon.png"));
                link rel="stylesheet" href=(site.asset("style.css"));
                script type="module" src=(site.asset("address.js")) {}
            }
            body {
                header {
                    a.logo href=(site.root) { img src=(site.asset("title_logo.png")) alt="Eaglekeep"; }
                    nav aria-label="Site" {
                        @if site.has_game {
                            a href=(site.link("play/")) { "Play" }
                            a href=(site.link("play/editor.html")) { "Editor" }
                        }
                        a href={ (site.root) "#scores" } { "High scores" }
                        a href=(site.link("players")) { "Players" }
                    }
                }
                main { (body) }
                footer { "The server replays every run to check its score." }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_age_is_given_in_its_largest_whole_unit() {
        let ages = [59, 60, 7199, 30 * DAY, 364 * DAY, 800 * DAY].map(time_ago).join(", ");
        let expected =
            "just now, 1 minute ago, 1 hour ago, 30 days ago, 11 months ago, 2 years ago";
        assert_eq!(ages, expected);
    }
}
