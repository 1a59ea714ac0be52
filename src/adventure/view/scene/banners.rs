//! Survival's banners: the start and end of a fight, a boss's name, and victory.

use super::DrawContext;
use crate::adventure::data::{Gift, Tables, WaveKind};
use crate::adventure::rules::{SurvivalState, WavePhase};
use crate::base::{Point, Ticks, counted};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{BAND_COLUMNS, FIELD, Font, Pen, colour, variant, wrap};

const MIDDLE: i32 = FIELD.width / 2;
const TOP: i32 = FIELD.y + 18;
const BACKGROUND: Rgba = colour::faded(colour::INK, 250);
const MAX_DETAIL_LINES: usize = 2;
const FIREWORKS: u32 = 5;
const FIREWORK_TICKS: Ticks = 60;
const CONFETTI: i32 = 48;

struct Banner<'a> {
    heading: &'a str,
    /// The size of the heading's letters, as a multiple of the font's.
    zoom: i32,
    tint: Rgba,
    detail: &'a str,
}

impl Banner<'_> {
    fn draw(&self, top: i32, pen: &mut Pen<'_>) {
        let mut lines: Vec<String> =
            self.detail.lines().flat_map(|line| wrap(line, BAND_COLUMNS)).collect();
        lines.truncate(MAX_DETAIL_LINES);
        let heading: String = self.heading.chars().take(FIELD.width as usize / 8).collect();
        let fits = Font::Bold.width_of(&heading) * self.zoom <= FIELD.width;
        let zoom = if fits { self.zoom } else { 1 };
        let detail_top = 9 + 8 * zoom;
        let band = PixelRect { y: top, height: detail_top + 10 * lines.len() as i32 + 3, ..FIELD };
        pen.fill(band, BACKGROUND);
        for y in [0, band.height - 1] {
            pen.fill(band.part(0, y, band.width, 1), self.tint);
        }
        pen.shifted(MIDDLE, top + 5).zoomed(zoom).text_centred(
            Font::Bold,
            &heading,
            0,
            0,
            self.tint,
        );
        for (line, row) in lines.iter().zip(0..) {
            pen.text_centred(Font::Small, line, MIDDLE, top + detail_top + 10 * row, colour::WHITE);
        }
    }
}

pub(super) fn draw(ctx: DrawContext<'_>, survival: &SurvivalState, pen: &mut Pen<'_>) {
    match survival.phase {
        WavePhase::Announcing(_) => draw_announcement(ctx, survival, pen),
        WavePhase::Intermission { .. } if ctx.view.combat.is_boss_dying() => {}
        WavePhase::Intermission { .. } if survival.is_victory_fight() => {
            draw_celebration(ctx, pen);
            let detail = if survival.arena.waves.settings.ends_in_win {
                "You won every fight!"
            } else {
                "You beat the last boss!\nThe run goes on, in harder laps."
            };
            Banner { heading: "VICTORY!", zoom: 2, tint: colour::GOLD, detail }.draw(TOP, pen);
        }
        WavePhase::Intermission { bonus, gave_key, .. } => {
            let is_boss = survival.wave().kind == WaveKind::Boss;
            let heading = if is_boss { "BOSS DEFEATED" } else { "FIGHT WON" };
            let key = if gave_key { " and a key" } else { "" };
            let next = if survival.is_shop_next() { ". The shop is next!" } else { "" };
            let mut prizes = vec![counted(bonus, "rupee", "rupees")];
            prizes.extend(
                survival.wave().rewards.iter().map(|gift| gift_name(gift, &ctx.game.rules.tables)),
            );
            let detail = format!("{}{key}{next}", prizes.join(", "));
            Banner { heading, zoom: 1, tint: colour::GREEN, detail: &detail }.draw(TOP, pen);
        }
        WavePhase::Fighting(_) | WavePhase::Choosing(_) | WavePhase::Shopping { .. } => {}
    }
}

fn draw_announcement(ctx: DrawContext<'_>, survival: &SurvivalState, pen: &mut Pen<'_>) {
    let (lap, fight) = (survival.lap(), survival.fight());
    let prefix = if lap > 1 { format!("Lap {lap}: ") } else { String::new() };
    let left = survival.enemies_left(&ctx.game.scene, &ctx.game.rules);
    let monsters = counted(left, "monster", "monsters");
    let (heading, zoom, tint, detail) = match survival.wave().kind {
        WaveKind::Boss if survival.is_final_boss() => {
            ("LAST BOSS".into(), 2, colour::RED, format!("Fight {fight}"))
        }
        WaveKind::Boss => ("BOSS".into(), 2, colour::RED, format!("Fight {fight}")),
        WaveKind::Party => (format!("FIGHT {fight}: PARTY!"), 1, colour::PINK, monsters),
        _ => (format!("FIGHT {fight}"), 1, colour::GOLD, monsters),
    };
    let Some(name) = &survival.wave().name else {
        Banner { heading: &heading, zoom, tint, detail: &format!("{prefix}{detail}") }
            .draw(TOP, pen);
        return;
    };
    if Font::Bold.width_of(name) <= FIELD.width {
        let detail = format!("{prefix}Fight {fight}: {}", counted(left, "monster", "monsters"));
        Banner { heading: &name.to_uppercase(), zoom, tint, detail: &detail }.draw(TOP, pen);
    } else {
        Banner { heading: &heading, zoom, tint, detail: name }.draw(TOP, pen);
    }
}

fn gift_name(gift: &Gift, tables: &Tables) -> String {
    match gift {
        Gift::Item(item) => tables.items.name(*item).into(),
        Gift::Relic(name) => {
            tables.relics.find(name).map_or(name, |id| &tables.relics[id].title).clone()
        }
        Gift::Rupees(count) => format!("{count} more"),
    }
}

/// `is_low` puts it in the lower half of the field, to leave the boss in sight.
pub(super) fn draw_boss_name(name: &str, advice: &str, is_low: bool, pen: &mut Pen<'_>) {
    let top = if is_low { FIELD.y + FIELD.height - 66 } else { FIELD.y + 18 };
    Banner { heading: &name.to_uppercase(), zoom: 2, tint: colour::RED, detail: advice }
        .draw(top, pen);
}

/// Fireworks and falling confetti.
fn draw_celebration(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    const TINTS: [Rgba; 4] = [colour::GOLD, colour::PINK, colour::BLUE, colour::GREEN];
    let clock = ctx.view.clock;
    for firework in 0..FIREWORKS {
        let time = clock + firework * FIREWORK_TICKS / FIREWORKS;
        let number = (time / FIREWORK_TICKS * FIREWORKS + firework) as i32;
        let progress = (time % FIREWORK_TICKS) as f32 / FIREWORK_TICKS as f32;
        let x = 24 + variant(number, 1) as i32 % (FIELD.width - 48);
        let y = FIELD.y + 76 + variant(number, 2) as i32 % (FIELD.height - 96);
        let radius = (30.0 * (1.0 - (1.0 - progress).powi(3))) as i32;
        let centre = Point::pixels(x, y + (8.0 * progress * progress) as i32);
        for (count, reach) in [(12, radius), (6, radius / 2)] {
            for offset in Point::pixels(reach, 0).fan(count, 360 / count) {
                let spark = pen.centred("twinkle", (1.0 + 3.0 * progress) as u32, centre + offset);
                spark.silhouette(TINTS[number as usize % TINTS.len()]);
            }
        }
    }
    for piece in 0..CONFETTI {
        let fallen = (variant(piece, 3) + clock * (2 + piece as u32 % 3) / 4) % FIELD.height as u32;
        let sway = (3.0 * (fallen as f32 / 9.0).sin()) as i32;
        let x = variant(piece, 4) as i32 % FIELD.width + sway;
        pen.fill(FIELD.part(x, fallen as i32, 2, 2), TINTS[piece as usize % TINTS.len()]);
    }
}
