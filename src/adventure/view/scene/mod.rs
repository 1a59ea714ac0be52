//! Draws a run: the room and everything in it.

mod attackers;
mod backdrop;
mod banners;
mod bosses;
mod bursts;
mod captions;
mod darkness;
mod debug_overlay;
mod doors;
mod enemies;
mod ghost;
mod ground;
mod hero;
mod objects;
mod puzzles;
#[cfg(native)]
mod room_preview;
mod shots;
mod warnings;

use super::{AdventureView, relic_offer};
use crate::adventure::rules::{Adventure, Pose, RoomTransition, Stage, VIEW};
use crate::base::{Length, Point, Rect, TILE, Ticks, px};
use crate::content::art::{PixelRect, Ramp};
use crate::render::{FIELD, Pen, RunEnd, ViewOptions, colour};
pub(super) use backdrop::Backdrop;
pub(crate) use enemies::sprite_name;
pub(crate) use ghost::GhostPose;
#[cfg(native)]
pub(super) use ground::look_sprite;
#[cfg(native)]
pub(super) use room_preview::draw_room_preview;
use shots::Layer;
use warnings::Warnings;

/// The party's colours, and how long each lasts: one beat of its tune.
const PARTY_RAMPS: [Ramp; 5] = [Ramp::Rose, Ramp::Blue, Ramp::Green, Ramp::Violet, Ramp::Red];
const BEAT_TICKS: Ticks = 24;
/// How long a sprite's frame lasts by default.
const FRAME_TICKS: Ticks = 8;

/// What every drawing function reads: the game, its view and the player's options.
#[derive(Clone, Copy)]
struct DrawContext<'a> {
    game: &'a Adventure,
    view: &'a AdventureView,
    /// The part of the map that could show on screen.
    visible: Rect,
    options: &'a ViewOptions,
}

impl DrawContext<'_> {
    fn frame(&self) -> u32 {
        self.view.clock / FRAME_TICKS
    }

    /// How long each frame of a flicker lasts: `ticks`, or longer with reduced flashing.
    fn flicker_ticks(&self, ticks: Ticks) -> Ticks {
        if self.options.reduced_flashing { ticks.max(BEAT_TICKS) } else { ticks }
    }

    fn flicker(&self, ticks: Ticks) -> u32 {
        self.view.clock / self.flicker_ticks(ticks)
    }

    fn party_ramp(&self) -> Option<Ramp> {
        let beats = if self.options.reduced_flashing { 4 } else { 1 };
        let beat = (self.game.ticks / (beats * BEAT_TICKS)) as usize;
        self.game.is_party().then(|| PARTY_RAMPS[beat % PARTY_RAMPS.len()])
    }

    /// The palette swap of something that has just been hit: twice as fast as sprites animate.
    fn hurt_ramp(&self) -> Ramp {
        let turn = if self.options.reduced_flashing { 0 } else { self.flicker(FRAME_TICKS / 2) };
        [Ramp::Red, Ramp::Gold, Ramp::Blue][turn as usize % 3]
    }
}

impl AdventureView {
    /// Everything under the HUD. When the run is over, an animation replaces the hero.
    pub(super) fn draw_field(&self, game: &Adventure, run_end: Option<RunEnd>, pen: &mut Pen<'_>) {
        let transition =
            game.dungeon().map_or(&RoomTransition::Playing, |dungeon| &dungeon.transition);
        let scroll = scrolling(game, transition);
        let camera = game.scene.viewport().shifted(scroll.map_or(Point::ZERO, |scroll| scroll.lag));
        let ctx =
            DrawContext { game, view: self, options: pen.options, visible: camera.grown(TILE * 2) };
        let shake = if pen.options.screen_shake { self.effects.shake_offset() } else { (0, 0) };
        let mut map_pen = on_map(pen, camera.min, shake);
        let hero_at =
            game.scene.hero.position + scroll.map_or(Point::ZERO, |scroll| scroll.hero_lag);

        let mut stages = vec![(&game.scene.stage, Point::ZERO)];
        stages.extend(scroll.map(|scroll| (scroll.from, scroll.from_corner)));
        let each_stage = |pen: &mut Pen<'_>, draw: fn(DrawContext<'_>, &Stage, &mut Pen<'_>)| {
            for &(stage, corner) in &stages {
                let (x, y) = corner.to_pixels();
                let ramp = run_end.and_then(RunEnd::room_ramp).or(ctx.party_ramp());
                let visible = camera.grown(TILE / 8).shifted(-corner);
                draw(
                    DrawContext { visible, ..ctx },
                    stage,
                    &mut pen.shifted(x, y).repainting(ramp),
                );
            }
        };
        each_stage(&mut map_pen, ground::draw_floor);
        each_stage(&mut map_pen, puzzles::draw_standing);
        objects::draw_props(ctx, &mut map_pen);
        shots::draw(ctx, Layer::Ground, &mut map_pen);
        objects::draw_pickups(ctx, &mut map_pen);
        let is_in_wall = |pose| matches!(pose, Pose::Emerging | Pose::Grabbing);
        enemies::draw(ctx, is_in_wall, &mut map_pen);
        each_stage(&mut map_pen, ground::draw_walls);
        each_stage(&mut map_pen, doors::draw);
        let warnings = Warnings::of(ctx);
        bursts::draw_low(ctx, &mut map_pen);
        warnings.draw_fills(&mut map_pen);
        enemies::draw(ctx, |pose| !is_in_wall(pose), &mut map_pen);
        bursts::draw_high(ctx, &mut map_pen);
        let is_on_top = is_hero_on_top(game);
        if run_end.is_none() {
            ghost::draw(ctx, hero_at, &mut map_pen);
            if !is_on_top {
                hero::draw(ctx, hero_at, &mut map_pen);
            }
            shots::draw(ctx, Layer::Air, &mut map_pen);
        }
        each_stage(&mut map_pen, doors::draw_lintels);
        self.effects.draw(&mut map_pen);
        if run_end.is_none() {
            warnings.draw_rims(ctx, &mut map_pen);
            warnings::draw_missiles(ctx, &mut map_pen);
            // In an arena's crowd, only what is about to hit the hero may cover the hero.
            let is_crowded = is_on_top && hero::is_in_crowd(&game.scene);
            if is_on_top {
                hero::draw_in_arena(ctx, hero_at, is_crowded, &mut map_pen);
            }
            shots::draw(ctx, Layer::Top, &mut map_pen);
            if is_crowded {
                hero::draw_marker(ctx, hero_at, &mut map_pen);
            }
        }
        if game.is_dark() {
            let lights = darkness::lights(ctx, hero_at);
            map_pen.darken(lights, |pen| each_stage(pen, darkness::draw_blockers));
        }

        if let Some(run_end) = run_end {
            pen.fill(FIELD, colour::faded(colour::BLACK, run_end.fade_alpha()));
            hero::draw_run_end(ctx, run_end, &mut on_map(pen, camera.min, (0, 0)));
            return;
        }
        captions::draw_on_map(ctx, &mut map_pen);
        pen.fill(FIELD, colour::faded(colour::BLACK, fade_alpha(ctx, transition)));
        if game.scene.freeze.is_running() {
            pen.outline(FIELD, colour::BLUE);
        }
        match game.offer() {
            Some(offer) => relic_offer::draw(self, game, offer, pen),
            None => captions::draw_on_screen(ctx, pen),
        }
    }
}

/// In survival's fights the hero is drawn over everything, except in a doorway.
fn is_hero_on_top(game: &Adventure) -> bool {
    let is_in_room = || {
        let is_playing = game.dungeon().is_some_and(|it| {
            matches!(it.transition, RoomTransition::Playing | RoomTransition::Choosing(_))
        });
        is_playing && !game.scene.stage.cell(game.scene.hero.centre().cell_pos()).is_door()
    };
    game.rules.is_arena() || (game.rules.has_relics && is_in_room())
}

fn on_map<'a>(pen: &'a mut Pen<'_>, camera: Point, (shake_x, shake_y): (i32, i32)) -> Pen<'a> {
    let (x, y) = camera.to_pixels();
    pen.shifted(FIELD.x - x + shake_x, FIELD.y - y + shake_y).moving()
}

fn pixel_rect(area: Rect) -> PixelRect {
    let ((x, y), (width, height)) = (area.min.to_pixels(), area.size().to_pixels());
    PixelRect { x, y, width, height }
}

/// A scroll, seen from the room being entered.
#[derive(Clone, Copy)]
struct Scroll<'a> {
    from: &'a Stage,
    from_corner: Point,
    /// How far the camera and the hero still are from where they will end.
    lag: Point,
    hero_lag: Point,
}

fn scrolling<'a>(game: &Adventure, transition: &'a RoomTransition) -> Option<Scroll<'a>> {
    let RoomTransition::Scrolling { from, side, timer } = transition else { return None };
    let left =
        f32::from(timer.left()) / f32::from(game.rules.tables.modes.dungeon.scroll_ticks.get());
    let eased = left * left * (3.0 - 2.0 * left);
    let back = side.opposite();
    let span = if side.is_horizontal() { VIEW.x } else { VIEW.y };
    let remaining = |whole: Length| Point::along(back, px((whole.pixels() as f32 * eased) as i32));
    let from_corner = Point::along(back, span);
    Some(Scroll { from, from_corner, lag: remaining(span), hero_lag: remaining(TILE * 2) })
}

/// How far the picture has faded to black, in a few steps, like an 8-bit console.
fn fade_alpha(ctx: DrawContext<'_>, transition: &RoomTransition) -> u8 {
    const STEPS: [u8; 5] = [0, 150, 215, 245, 255];
    let half = u32::from(ctx.game.rules.tables.modes.dungeon.half_fade_ticks());
    let AdventureView { ticks_here, ticks_seen, .. } = *ctx.view;
    let dark = match transition {
        _ if ticks_seen <= 1 => 0,
        RoomTransition::FadingOut { timer, .. } | RoomTransition::Descending { timer } => {
            half - u32::from(timer.left())
        }
        RoomTransition::FadingIn { timer } => timer.left().into(),
        _ if ctx.game.survival().is_some() && ticks_here + 1 < ticks_seen => {
            half.saturating_sub(ticks_here)
        }
        _ => 0,
    };
    STEPS[(dark * STEPS.len() as u32 / half).min(STEPS.len() as u32 - 1) as usize]
}
