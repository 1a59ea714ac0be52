//! A survival board's waves, with a picture of each enemy.

use maud::{Markup, html};

use crate::adventure::data::{Outline, WaveKind, WaveOutline};
use crate::base::counted;
use crate::online::leaderboard::server::web::{Assets, Site};

const MAX_WAVES_SHOWN: usize = 48;

/// `text` is a canonical wave file, or empty for a board that has none. It is read without the
/// enemy table, because the board may be from a pack that the server no longer has.
pub(in super::super) fn wave_list(site: &Site, assets: &Assets, text: &str) -> Markup {
    let outline = Outline::of(text);
    let count = outline.waves.len();
    html! {
        @if count > 0 {
            section.panel {
                h2 { "The waves" }
                @if let Some(author) = &outline.author { p { "By " bdi { (author) } "." } }
                @if !outline.has_relics { p { "This run has no relics." } }
                ol.waves { @for (number, line) in (1..).zip(outline.waves.iter().take(MAX_WAVES_SHOWN)) {
                    (wave(site, assets, number, line))
                } }
                @if count > MAX_WAVES_SHOWN {
                    @let more = (count - MAX_WAVES_SHOWN) as u64;
                    p { "The wave file has " (counted(more, "more wave", "more waves")) "." }
                }
                @if outline.ends_in_win {
                    p { "The run is won after the last wave." }
                } @else {
                    p { "After the last wave they start again, with more enemies each time." }
                }
            }
        }
    }
}

fn wave(site: &Site, assets: &Assets, number: u32, wave: &WaveOutline) -> Markup {
    html! {
        li.wave {
            span.number {
                "Wave " (number)
                @if let Some(name) = &wave.name { ": " bdi { (name) } }
                @if wave.kind == WaveKind::Party { " " span.custom { "party" } }
                @if wave.kind == WaveKind::Boss { " " span.custom { "boss" } }
                @if wave.is_dark { " " span.custom { "dark" } }
            }
            @if wave.kind == WaveKind::Shop {
                span.group.shop { img src=(site.asset("shopkeeper.png")) alt=""; "Shop" }
            }
            @for enemy in &wave.enemies {
                span.group {
                    @if let Some(file) = assets.enemy_picture(&enemy.base) {
                        img src=(site.asset(&file)) alt=(enemy.name) title=(enemy.name);
                    } @else {
                        (enemy.name) " "
                    }
                    (enemy.count[0]) @if enemy.count[1] > enemy.count[0] { "-" (enemy.count[1]) }
                    @if enemy.repeats { "+" }
                }
            }
        }
    }
}
