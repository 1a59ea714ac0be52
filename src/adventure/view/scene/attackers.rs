//! Draws an attacker while it leaps, burrows or teleports.

use super::warnings::{arc_lift, between, stage_progress};
use super::{DrawContext, bursts};
use crate::adventure::data::{AttackMove, EnemyKind};
use crate::adventure::rules::{AttackState, Enemy};
use crate::base::Point;
use crate::content::art::{PixelRect, Ramp};
use crate::render::{Pen, Quad, colour};

const LEAP_HEIGHT: i32 = 56;
/// A mound reaches its target after this much of the move, and then shakes there.
const TUNNEL_SHARE: f32 = 0.7;

/// `picture` is its sprite, and `centre` is where that was drawn before it left.
pub(super) fn draw_travelling(
    ctx: DrawContext<'_>,
    (enemy, kind): (&Enemy, &EnemyKind),
    state: AttackState<'_>,
    (picture, centre): (PixelRect, Point),
    pen: &mut Pen<'_>,
) {
    let (from, to, progress) = (enemy.centre(), state.target, stage_progress(state));
    let is_mirrored = (to.x > from.x) == kind.large;
    let size = if kind.large { 2 } else { 1 };
    let overhang = centre - from;
    match state.attack.movement {
        Some(AttackMove::Leap) => {
            let ground = between(from, to, progress);
            pen.disc(ground, 6 * size, colour::faded(colour::INK, 170));
            let at = ground + overhang + arc_lift(LEAP_HEIGHT, progress);
            body(picture, at, pen).mirror(is_mirrored, false).repaint(kind.colours);
        }
        Some(AttackMove::Burrow) => {
            let share = (progress / TUNNEL_SHARE).min(1.0);
            for step in 1..=3 {
                let behind = between(from, to, (share - 0.1 * step as f32).max(0.0));
                if share < 1.0 {
                    pen.centred("dash_dust", step - 1, behind).repaint(Some(Ramp::Earth));
                }
            }
            let (x, y) = between(from, to, share).to_pixels();
            pen.shifted(x, y - 3 * size).zoomed(size).centred("mound", ctx.flicker(5), Point::ZERO);
        }
        Some(AttackMove::Teleport | AttackMove::Charge) | None => {
            for (place, share) in [(from, 1.0 - 2.0 * progress), (to, progress)] {
                let tint = colour::faded(colour::VIOLET, (210.0 * share.max(0.0)) as u8);
                body(picture, place + overhang, pen).silhouette(tint);
            }
            let radius = (size as f32 * (18.0 - 10.0 * progress)) as i32;
            let spoke = Point::pixels(radius, 0).turned((200.0 * progress) as i32);
            for offset in spoke.fan(6, 60) {
                bursts::play("twinkle", 0.4, to + overhang + offset, Some(Ramp::Violet), pen);
            }
        }
    }
}

fn body<'a>(picture: PixelRect, centre: Point, pen: &'a mut Pen<'_>) -> &'a mut Quad {
    let (x, y) = centre.to_pixels();
    pen.region(picture, x - picture.width / 2, y - picture.height / 2)
}
