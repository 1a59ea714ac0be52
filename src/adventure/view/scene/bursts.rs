//! Draws the effects that have a size: area hits, landed attacks and spreading rings.

use super::{DrawContext, bosses, hero, pixel_rect};
use crate::adventure::data::{DamageSource, Stat};
use crate::adventure::rules::HazardArea;
use crate::adventure::view::combat_effects::{Burst, BurstKind, Strike};
use crate::base::{Direction, Point, Rect, TILE_PIXELS};
use crate::content::art::{Ramp, Rgba};
use crate::render::{FIELD, Pen, colour};

/// `spin_slash` and `blast` are too large for a circle that is smaller than this.
const MIN_SPRITE_RADIUS: i32 = 20;
/// The distance between the sprites on a spreading ring.
const RIM_SPACING: i32 = 20;

/// The hero's own effects. They are drawn under the enemies, so that they hide no danger.
pub(super) fn draw_low(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    for burst in &ctx.view.combat.bursts {
        match burst.kind {
            BurstKind::Area(source, radius) => draw_area_hit(ctx, burst, source, radius, pen),
            BurstKind::Afterimage(facing) => hero::draw_afterimage(burst, facing, pen),
            BurstKind::Landed(..) | BurstKind::Wave(..) | BurstKind::BossDeath(_) => {}
        }
    }
}

pub(super) fn draw_high(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    for burst in &ctx.view.combat.bursts {
        match burst.kind {
            BurstKind::Landed(HazardArea::Beam(beam), _) => draw_beam(ctx, burst, beam, pen),
            BurstKind::Landed(HazardArea::Circle { radius, .. }, strike) => {
                draw_strike(ctx, burst, strike, radius.pixels(), pen);
            }
            BurstKind::Wave(tint, radius) => {
                draw_wave(burst.at, radius, burst.progress(), tint, pen);
            }
            BurstKind::BossDeath(kind) => bosses::draw_death(ctx, burst, kind, pen),
            BurstKind::Area(..) | BurstKind::Afterimage(_) => {}
        }
    }
}

/// A ring that spreads quickly and then fades. Returns its present radius.
pub(super) fn draw_wave(
    at: Point,
    radius: i32,
    progress: f32,
    tint: Rgba,
    pen: &mut Pen<'_>,
) -> i32 {
    let reached = (radius as f32 * (1.0 - 0.7 * (1.0 - progress).powi(3))) as i32;
    let alpha = (255.0 * (1.0 - progress * progress)) as u8;
    pen.ring(at, reached, if progress < 0.5 { 2 } else { 1 }, colour::faded(tint, alpha));
    reached
}

/// Plays all the frames of a sprite once.
pub(super) fn play(name: &str, progress: f32, at: Point, ramp: Option<Ramp>, pen: &mut Pen<'_>) {
    let frames = pen.atlas.sprite(name).frames();
    let frame = ((frames as f32 * progress) as u32).min(frames - 1);
    pen.centred(name, frame, at).repaint(ramp);
}

/// With reduced flashing only the smoke of a blast shows.
pub(super) fn draw_blast(
    ctx: DrawContext<'_>,
    progress: f32,
    at: Point,
    ramp: Option<Ramp>,
    pen: &mut Pen<'_>,
) {
    play("blast", if ctx.options.reduced_flashing { 1.0 } else { progress }, at, ramp, pen);
}

/// Sprites around a ring, for a burst whose full radius is `radius`.
fn draw_rim(name: &str, burst: &Burst, radius: i32, reached: i32, pen: &mut Pen<'_>) {
    let count = (6 * radius / RIM_SPACING).clamp(5, 24);
    for offset in Point::pixels(reached, 0).fan(count, 360 / count) {
        play(name, burst.progress(), burst.at + offset, None, pen);
    }
}

fn draw_area_hit(
    ctx: DrawContext<'_>,
    burst: &Burst,
    source: DamageSource,
    radius: i32,
    pen: &mut Pen<'_>,
) {
    let (at, progress) = (burst.at, burst.progress());
    let (tint, rim) = match source {
        DamageSource::Sword => (colour::WHITE, None),
        DamageSource::Blast => (colour::GOLD, (radius > 28).then_some("dash_dust")),
        DamageSource::Fire => (colour::GOLD, Some("ember")),
        DamageSource::Frost => (colour::ICE, Some("shard")),
        DamageSource::Coin => (colour::GOLD, Some("shot_coin")),
        DamageSource::Arrow | DamageSource::Other => (colour::WHITE, Some("spark")),
    };
    if source == DamageSource::Sword && radius >= MIN_SPRITE_RADIUS {
        play("spin_slash", progress, at, None, pen);
    } else if source == DamageSource::Sword {
        for side in [Direction::Left, Direction::Right] {
            pen.centred("slash", (3.0 * progress) as u32, at).point(side);
        }
    } else if source == DamageSource::Blast {
        let is_stronger = ctx.game.scene.hero.build.stat(Stat::BlastDamage) >= 5;
        draw_blast(ctx, progress, at, is_stronger.then_some(Ramp::Violet), pen);
    }
    let reached = draw_wave(at, radius, progress, tint, pen);
    if let Some(name) = rim {
        draw_rim(name, burst, radius, reached, pen);
    }
}

fn draw_strike(
    ctx: DrawContext<'_>,
    burst: &Burst,
    strike: Strike,
    radius: i32,
    pen: &mut Pen<'_>,
) {
    let (at, progress) = (burst.at, burst.progress());
    let reached = draw_wave(at, radius, progress, colour::WHITE, pen);
    match strike {
        Strike::Slam => draw_rim("smoke", burst, radius, reached - 4, pen),
        Strike::Rock => {
            play("smoke", progress, at, Some(Ramp::Earth), pen);
            draw_rim("dash_dust", burst, radius, reached, pen);
        }
        Strike::Explosion | Strike::Eruption => {
            draw_blast(ctx, progress, at, Some(Ramp::Red), pen);
        }
        Strike::Lightning => {
            if progress < 0.6 {
                for step in 0..FIELD.height / TILE_PIXELS {
                    let centre = at - Point::pixels(0, TILE_PIXELS * step + 8);
                    pen.centred("lightning", ctx.flicker(4), centre);
                }
            }
            draw_rim("spark", burst, radius, reached, pen);
        }
    }
}

fn draw_beam(ctx: DrawContext<'_>, burst: &Burst, beam: Rect, pen: &mut Pen<'_>) {
    let area = pixel_rect(beam);
    let strength = if ctx.options.reduced_flashing { 40.0 } else { 190.0 };
    pen.fill(area, colour::faded(colour::ICE, (strength * (1.0 - burst.progress())) as u8));
    if burst.progress() > 0.7 {
        return;
    }
    let is_upright = area.height > area.width;
    let half = area.width.max(area.height) / 2;
    for along in (8 - half..half).step_by(TILE_PIXELS as usize) {
        let offset = if is_upright { Point::pixels(0, along) } else { Point::pixels(along, 0) };
        let bolt = pen.centred("lightning", ctx.flicker(4), burst.at + offset);
        bolt.quarter_turns = u8::from(!is_upright);
    }
}
