//! A survival board's waves, with a picture of each enemy.

use maud::{Markup, html};

use crate::adventure::data::{WaveKind, Waves};
use crate::base::counted;
use crate::online::leaderboard::server::web::{Assets, Site};

const MAX_WAVES_SHOWN: usize = 48;

/// `text` is a canonical wave file, or empty for a board that has none. It is read without the
/// enemy table, because the board may be from a pack that the server no longer has.
pub(in super::super) fn wave_list(site: &Site, assets: &Assets, text: &str) -> Markup {
    let (text, has_no_relics) =
        text.strip_prefix(Waves::NO_RELICS).map_or((text, false), |rest| (rest, true));
    let count = text.lines().count();
    html! {
        @if count > 0 {
            section.panel {
                h2 { "The waves" }
                @if has_no_relics { p { "This run has no relics." } }
                ol.waves { @for (number, line) in (1..).zip(text.lines().take(MAX_WAVES_SHOWN)) {
                    (wave(site, assets, number, line))
                } }
                @if count > MAX_WAVES_SHOWN {
                    @let more = (count - MAX_WAVES_SHOWN) as u64;
                    p { "The wave file has " (counted(more, "more wave", "more waves")) "." }
                }
                p { "After the last wave they start again, with more enemies each time." }
            }
        }
    }
}

fn wave(site: &Site, assets: &Assets, number: u32, line: &str) -> Markup {
    let (kind, groups) = line.split_once(',').unwrap_or((line, ""));
    let kind = WaveKind::named(kind);
    html! {
        li.wave {
            span.number {
                "Wave " (number)
                @if kind == Some(WaveKind::Party) { " " span.custom { "party" } }
                @if kind == Some(WaveKind::Boss) { " " span.custom { "boss" } }
            }
            @if kind == Some(WaveKind::Shop) {
                span.group.shop { img src=(site.asset("shopkeeper.png")) alt=""; "Shop" }
            }
            @for (enemy, count) in enemy_totals(groups) {
                span.group {
                    @if let Some(file) = assets.enemy_picture(enemy) {
                        img src=(site.asset(&file)) alt=(enemy) title=(enemy);
                    } @else {
                        (enemy) " "
                    }
                    (count)
                }
            }
        }
    }
}

/// How many there are of each enemy, in the order of their first arrival.
fn enemy_totals(groups: &str) -> Vec<(&str, u64)> {
    let mut totals: Vec<(&str, u64)> = Vec::new();
    for (enemy, count) in groups.split(',').filter_map(|group| group.rsplit_once(':')) {
        let count = count.parse().unwrap_or(0);
        match totals.iter_mut().find(|(name, _)| *name == enemy) {
            Some((_, total)) => *total += count,
            None => totals.push((enemy, count)),
        }
    }
    totals
}
