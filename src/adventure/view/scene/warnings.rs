//! Shows where an enemy's attack will hit, before it does.

use super::DrawContext;
use crate::adventure::data::{AttackAction, AttackMove, EnemyKind};
use crate::adventure::rules::{AttackStage, AttackState, Enemy, HazardArea, Mobility, Stage};
use crate::adventure::view::combat_effects::Strike;
use crate::base::{Length, Point, Rect, TILE, px};
use crate::content::art::Rgba;
use crate::render::{Pen, colour};

/// Only this many ordinary enemies show a warning, the nearest to the hero first.
const MAX_ATTACKERS: usize = 24;
/// An attacker this far outside the screen can still reach into it.
const MARGIN: Length = px(96);
const MAX_LANE: Length = px(320);
const LANE_STEP: Length = px(4);
/// The rim turns white for the last part of a warning.
const LAST_MOMENT: f32 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Circle {
        centre: Point,
        radius: i32,
    },
    /// A charge, which fills from `from` to `to`.
    Lane {
        from: Point,
        to: Point,
        width: i32,
    },
    /// It fills from its middle line outward.
    Beam {
        from: Point,
        to: Point,
        width: i32,
    },
}

/// An area that will be hit when `progress` reaches 1.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Danger {
    shape: Shape,
    progress: f32,
}

/// Everything to warn of in one frame.
#[derive(Default)]
pub(super) struct Warnings<'a> {
    dangers: Vec<Danger>,
    attackers: Vec<(&'a Enemy, &'a EnemyKind, AttackState<'a>)>,
}

/// How much of the wind-up or the move has passed, from 0 to 1.
pub(super) fn stage_progress(state: AttackState<'_>) -> f32 {
    let total = match state.stage {
        AttackStage::WindingUp => state.attack.wind_up,
        AttackStage::Charging | AttackStage::Travelling => state.attack.move_ticks.get(),
        AttackStage::Firing => state.attack.volley_ticks,
        AttackStage::Stalking | AttackStage::Recovering => state.attack.recover,
    };
    progress(state.ticks_left, total)
}

fn progress(left: u16, total: u16) -> f32 {
    (1.0 - f32::from(left) / f32::from(total.max(1))).max(0.0)
}

/// The point that is `share` of the way from one point to another.
pub(super) fn between(from: Point, to: Point, share: f32) -> Point {
    let (x, y) = (to - from).to_pixels();
    from + Point::pixels((x as f32 * share) as i32, (y as f32 * share) as i32)
}

/// How far something that is thrown is above the ground.
pub(super) fn arc_lift(height: i32, progress: f32) -> Point {
    Point::pixels(0, (-4.0 * height as f32 * progress * (1.0 - progress)) as i32)
}

impl<'a> Warnings<'a> {
    pub fn of(ctx: DrawContext<'a>) -> Self {
        let (scene, mut warnings) = (&ctx.game.scene, Self::default());
        let (near, hero) = (ctx.visible.grown(MARGIN), scene.hero.centre());
        for enemy in scene.enemies.iter().filter(|enemy| near.contains(enemy.centre())) {
            let kind = &ctx.game.rules.tables.enemies[enemy.kind];
            let state = enemy.attack_state(kind).filter(|it| it.stage != AttackStage::Recovering);
            warnings.attackers.extend(state.map(|state| (enemy, kind, state)));
        }
        warnings.attackers.sort_by_key(|(enemy, kind, state)| {
            let lands_at =
                if state.stage == AttackStage::Travelling { state.target } else { enemy.centre() };
            (!kind.is_boss(), lands_at.manhattan_distance(hero))
        });
        warnings.attackers.truncate(MAX_ATTACKERS);
        for &(enemy, kind, state) in &warnings.attackers {
            add_dangers(enemy, kind, state, &scene.stage, &mut warnings.dangers);
        }
        for hazard in &scene.hazards {
            let shape = match hazard.area {
                HazardArea::Circle { centre, radius } => {
                    Shape::Circle { centre, radius: radius.pixels() }
                }
                HazardArea::Beam(beam) => beam_shape(beam),
            };
            let progress = progress(hazard.timer.left(), hazard.total_ticks);
            warnings.dangers.push(Danger { shape, progress });
        }
        warnings
    }

    /// The insides, which lie on the floor.
    pub fn draw_fills(&self, pen: &mut Pen<'_>) {
        let (light, strong) =
            (colour::faded(colour::CRIMSON, 50), colour::faded(colour::CRIMSON, 85));
        for &Danger { shape, progress } in &self.dangers {
            let part = |whole: i32| (whole as f32 * progress) as i32;
            match shape {
                Shape::Circle { centre, radius } => {
                    pen.disc(centre, radius, light);
                    pen.disc(centre, part(radius), strong);
                }
                Shape::Lane { from, to, width } => {
                    pen.band(from, to, width, light);
                    pen.band(from, between(from, to, progress), width, strong);
                }
                Shape::Beam { from, to, width } => {
                    pen.band(from, to, width, light);
                    pen.band(from, to, part(width), strong);
                }
            }
        }
    }

    /// The edges and signs, which are drawn over the enemies so that a crowd cannot hide them.
    pub fn draw_rims(&self, ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
        for &Danger { shape, progress } in &self.dangers {
            let tint = if progress < LAST_MOMENT { colour::RED } else { colour::WHITE };
            match shape {
                Shape::Circle { centre, radius } => {
                    pen.ring(centre, radius + 1, 3, colour::INK);
                    pen.ring(centre, radius, 1, tint);
                }
                Shape::Beam { from, to, width } => draw_edges(from, to, width, tint, pen),
                Shape::Lane { from, to, width } => {
                    let start = from.toward(to, px(width / 2 + 2));
                    draw_edges(start, to, width, tint, pen);
                    draw_arrowhead(from, to, width, tint, pen);
                }
            }
        }
        for &(enemy, kind, state) in &self.attackers {
            if matches!(state.stage, AttackStage::WindingUp | AttackStage::Firing) {
                draw_signs(ctx, enemy, kind, state, pen);
            }
        }
    }
}

fn add_dangers(
    enemy: &Enemy,
    kind: &EnemyKind,
    state: AttackState<'_>,
    stage: &Stage,
    dangers: &mut Vec<Danger>,
) {
    let (progress, radius) = (stage_progress(state), state.attack.slam_radius().pixels());
    let slam_at = match (state.stage, state.attack.movement) {
        (AttackStage::WindingUp | AttackStage::Charging, Some(AttackMove::Charge)) => {
            let (from, end) = (enemy.hitbox(kind).centre(), charge_end(enemy, kind, state, stage));
            let nose = (state.target - enemy.centre()).with_length(kind.size / 2);
            let to = from + (end - enemy.centre()) + nose;
            let shape = Shape::Lane { from, to, width: kind.size.pixels() + 2 };
            let progress = if state.stage == AttackStage::Charging { 1.0 } else { progress };
            dangers.push(Danger { shape, progress });
            end
        }
        (AttackStage::WindingUp, None) | (AttackStage::Firing, _) => enemy.centre(),
        (AttackStage::Travelling, _) => state.target,
        _ => return,
    };
    if radius > 0 {
        dangers.push(Danger { shape: Shape::Circle { centre: slam_at, radius }, progress });
    }
}

/// Where a charge will stop: at its target, or at the first thing in its way.
fn charge_end(enemy: &Enemy, kind: &EnemyKind, state: AttackState<'_>, stage: &Stage) -> Point {
    let is_cramped = |at: Point| kind.large && !stage.has_room_for_large(at.cell_pos());
    let mut end = enemy.centre();
    for _ in 0..MAX_LANE.steps(LANE_STEP) {
        let next = end.toward(state.target, LANE_STEP);
        let fits = stage.fits(Mobility::Walk, next - Point::HALF_TILE);
        if next == end || !fits || (is_cramped(next) && !is_cramped(end)) {
            break;
        }
        end = next;
    }
    end
}

fn beam_shape(beam: Rect) -> Shape {
    let (size, centre) = (beam.size(), beam.centre());
    let (half, width) = if size.y > size.x {
        (Point::new(Length::ZERO, size.y / 2), size.x)
    } else {
        (Point::new(size.x / 2, Length::ZERO), size.y)
    };
    Shape::Beam { from: centre - half, to: centre + half, width: width.pixels() }
}

fn draw_line(from: Point, to: Point, tint: Rgba, pen: &mut Pen<'_>) {
    pen.band(from, to, 3, colour::INK);
    pen.band(from, to, 1, tint);
}

fn draw_edges(from: Point, to: Point, width: i32, tint: Rgba, pen: &mut Pen<'_>) {
    let side = (to - from).turned(90).with_length(px(width / 2));
    for side in [side, -side] {
        draw_line(from + side, to + side, tint, pen);
    }
}

fn draw_arrowhead(from: Point, to: Point, width: i32, tint: Rgba, pen: &mut Pen<'_>) {
    let side = (to - from).turned(90).with_length(px(width / 2));
    let tip = to + (to - from).with_length(px(width / 3 + 2));
    for side in [side, -side] {
        draw_line(to + side, tip, tint, pen);
    }
}

/// The signs of the actions that mark no area: the lines of shots, summoning and healing.
fn draw_signs(
    ctx: DrawContext<'_>,
    enemy: &Enemy,
    kind: &EnemyKind,
    state: AttackState<'_>,
    pen: &mut Pen<'_>,
) {
    let (centre, progress) = (enemy.centre(), stage_progress(state));
    if state.stage == AttackStage::WindingUp {
        let above = if kind.large { 38 } else { 14 + 8 * i32::from(enemy.elite.is_some()) };
        pen.centred("warning", 0, centre - Point::pixels(0, above));
        if state.attack.movement.is_some() {
            return;
        }
    }
    for action in &state.attack.actions {
        match *action {
            AttackAction::Fan { count, degrees } => {
                let heading = ctx.game.scene.hero.centre() - centre;
                for aim in heading.fan(count.get().into(), degrees.get().into()) {
                    draw_aim(centre, aim, kind, progress, pen);
                }
            }
            AttackAction::Ring { count } => {
                let degrees = 360 / i32::from(count.get());
                let heading = Point::pixels(0, 16).turned(i32::from(state.volley) * degrees / 2);
                for aim in heading.fan(count.get().into(), degrees) {
                    draw_aim(centre, aim, kind, progress, pen);
                }
            }
            AttackAction::Summon(ref minions) => {
                let beside = centre.cell_pos().neighbours().into_iter().rev();
                for pos in beside.take(minions.count.get().into()) {
                    pen.ring(pos.centre(), 2 + (6.0 * progress) as i32, 1, colour::VIOLET);
                }
            }
            AttackAction::Heal { radius, .. } => {
                let reached = (radius.pixels() as f32 * progress) as i32;
                pen.ring(centre, reached, 1, colour::faded(colour::GREEN, 150));
            }
            AttackAction::Slam { .. } | AttackAction::Mark { .. } | AttackAction::Beams { .. } => {}
        }
    }
}

/// A row of dots that grows along the path of a shot.
fn draw_aim(from: Point, aim: Point, kind: &EnemyKind, progress: f32, pen: &mut Pen<'_>) {
    let first = if kind.large { 28 } else { 12 };
    for dot in 0..=(progress * 3.0) as i32 {
        let at = from + aim.with_length(px(first + 6 * dot));
        pen.disc(at, 2, colour::INK);
        pen.disc(at, 1, if progress < LAST_MOMENT { colour::RED } else { colour::WHITE });
    }
}

/// What is on its way to each marked circle.
pub(super) fn draw_missiles(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    for hazard in &ctx.game.scene.hazards {
        let HazardArea::Circle { centre, .. } = hazard.area else { continue };
        let progress = progress(hazard.timer.left(), hazard.total_ticks);
        match Strike::of(hazard, &ctx.game.rules.tables.enemies[hazard.owner]) {
            Strike::Rock => {
                let ground = between(hazard.from, centre, progress);
                pen.disc(ground, 3, colour::faded(colour::INK, 170));
                let at = ground + arc_lift(3 * TILE.pixels(), progress);
                pen.outlined(colour::RED, |pen| {
                    pen.centred("lobbed_rock", 0, at).quarter_turns = (progress * 8.0) as u8 % 4;
                });
            }
            Strike::Explosion => {
                pen.outlined(colour::WHITE, |pen| _ = pen.centred("elite_volatile", 0, centre));
            }
            Strike::Eruption | Strike::Lightning | Strike::Slam => {
                pen.centred("warning", 0, centre);
            }
        }
    }
}
