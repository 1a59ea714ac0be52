//! A boss's entrance, health bar and death.

use super::warnings::between;
use super::{DrawContext, banners, bursts};
use crate::adventure::data::{EnemyKind, KindId};
use crate::adventure::rules::Enemy;
use crate::adventure::view::combat_effects::{BOSS_DEATH_TICKS, Burst, health_share};
use crate::adventure::view::{enemy_title, sprite_name};
use crate::base::{Point, Ticks};
use crate::content::art::{PixelRect, Ramp, SpriteStrip};
use crate::render::{FIELD, Font, Pen, colour, ellipsize, variant};

const MAX_BARS: usize = 3;
const BARS: PixelRect = FIELD.part(36, 13, FIELD.width - 72, 4);
const BAR_GAP: i32 = 6;
/// A dying boss has a new explosion this often, and each lasts `EXPLOSION_TICKS`.
const EXPLOSION_GAP: Ticks = 7;
const EXPLOSION_TICKS: Ticks = 20;

/// How much of an enemy's entrance has passed, from 0 to 1.
fn entrance_progress(ctx: DrawContext<'_>, enemy: &Enemy, kind: &EnemyKind) -> f32 {
    let total = Enemy::appear_ticks(kind, &ctx.game.rules).max(1);
    1.0 - f32::from(enemy.appearing.left()) / f32::from(total)
}

/// Smoke gathers, a dark shape forms in it, and then the boss takes its colours.
pub(super) fn draw_entrance(
    ctx: DrawContext<'_>,
    enemy: &Enemy,
    kind: &EnemyKind,
    (strip, centre, is_mirrored): (SpriteStrip, Point, bool),
    pen: &mut Pen<'_>,
) {
    let progress = entrance_progress(ctx, enemy, kind);
    let alpha = |share: f32| (255.0 * share.clamp(0.0, 1.0)) as u8;
    for (index, offset) in Point::pixels(56, 0).fan(8, 45).enumerate() {
        let share = (progress * 2.5 + (index % 2) as f32 / 2.0).fract();
        let at = between(centre + offset, centre, share);
        bursts::play("puff", 1.0 - share, at, Some(Ramp::Violet), pen);
    }
    let (region, (x, y)) = (strip.frame(0), centre.to_pixels());
    let (x, y) = (x - region.width / 2, y - region.height / 2);
    pen.outlined(colour::faded(colour::PINK, alpha(progress * 2.5)), |pen| {
        let dark = colour::faded(colour::INK, alpha(progress * 4.0));
        pen.region(region, x, y).mirror(is_mirrored, false).silhouette(dark);
    });
    let tint = colour::faded(colour::UNTINTED, alpha((progress - 0.5) * 3.0));
    pen.region(region, x, y).mirror(is_mirrored, false).repaint(kind.colours).tinted(tint);
}

/// It shakes and pales under explosions, and then bursts.
pub(super) fn draw_death(ctx: DrawContext<'_>, burst: &Burst, id: KindId, pen: &mut Pen<'_>) {
    let (age, at) = (burst.age, burst.at);
    if age >= BOSS_DEATH_TICKS {
        let progress = (age - BOSS_DEATH_TICKS) as f32 / (burst.life - BOSS_DEATH_TICKS) as f32;
        bursts::draw_blast(ctx, progress, at, None, pen);
        let reached = bursts::draw_wave(at, 100, progress, colour::GOLD, pen);
        for offset in Point::pixels(2 * reached / 3, 0).fan(12, 30) {
            bursts::play("sparkle", progress, at + offset, None, pen);
        }
        return;
    }
    let enemies = &ctx.game.rules.tables.enemies;
    let name = sprite_name(pen.atlas, enemies.name(id), &enemies[id]);
    let resting = format!("{name}_rest");
    let name = if pen.atlas.find(&resting).is_some() { &resting } else { name };
    let shake = if ctx.options.reduced_flashing { 0 } else { (age / 2 % 3) as i32 - 1 };
    let body = at + Point::pixels(shake, 0);
    let paleness = (230 * age * age / BOSS_DEATH_TICKS.pow(2)) as u8;
    pen.centred(name, 0, body).repaint(enemies[id].colours);
    pen.centred(name, 0, body).silhouette(colour::faded(colour::WHITE, paleness));

    let sprite = if ctx.options.reduced_flashing { "smoke" } else { "sparkle" };
    for number in age.saturating_sub(EXPLOSION_TICKS).div_ceil(EXPLOSION_GAP)..=age / EXPLOSION_GAP
    {
        let offset = |axis| (variant(number as i32, axis) % 41) as i32 - 20;
        let progress = (age - number * EXPLOSION_GAP) as f32 / EXPLOSION_TICKS as f32;
        let place = at + Point::pixels(offset(1), offset(2));
        bursts::play("puff", progress, place, Some(Ramp::Gold), pen);
        bursts::play(sprite, progress, place, None, pen);
    }
}

/// The name and health of each boss, along the top of the field.
pub(super) fn draw_bars(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    let (scene, table) = (&ctx.game.scene, &ctx.game.rules.tables.enemies);
    let bosses = scene.enemies.iter().filter(|enemy| ctx.game.is_boss(enemy));
    let bosses: Vec<_> = bosses.take(MAX_BARS).collect();
    if let Some(boss) =
        bosses.iter().find(|boss| boss.appearing.is_running() && table[boss.kind].is_boss())
    {
        let is_high = boss.centre().y < scene.viewport().centre().y;
        let advice = table[boss.kind].text.as_deref().unwrap_or("");
        banners::draw_boss_name(&enemy_title(table, boss.kind), advice, is_high, pen);
        return;
    }
    let pitch = (BARS.width + BAR_GAP) / bosses.len().max(1) as i32;
    for (boss, index) in bosses.into_iter().zip(0..) {
        let (kind, share) = (&table[boss.kind], health_share(boss));
        let bar = BARS.part(index * pitch, 0, pitch - BAR_GAP, BARS.height);
        let trail =
            if index == 0 && kind.is_boss() { ctx.view.combat.boss_bar_trail } else { share };
        pen.outline(bar.part(-2, -2, bar.width + 4, bar.height + 4), colour::GREY);
        pen.gauge(bar, trail, colour::WHITE);
        // The bar is gold while the boss is open to extra damage.
        let tint = if boss.is_harmless(kind) { colour::GOLD } else { colour::RED };
        pen.fill(bar.left_share(share), tint);
        for phase in kind.phases.iter().skip(1) {
            let x = bar.width * i32::from(phase.from_percent.get()) / 100;
            pen.fill(bar.part(x, 0, 1, bar.height), colour::INK);
        }
        let title = ellipsize(&enemy_title(table, boss.kind), bar.width);
        let width = Font::Small.width_of(&title);
        let plate = bar.part((bar.width - width) / 2 - 3, -12, width + 5, 10);
        pen.fill(plate, colour::INK);
        pen.text(Font::Small, &title, plate.x + 3, plate.y + 1, colour::WHITE);
    }
}
