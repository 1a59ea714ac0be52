//! Draws the hero of a recorded run that the player is racing.

use super::{DrawContext, darkness, hero};
use crate::adventure::rules::{Adventure, HeroState, Location};
use crate::base::{Direction, Point};
use crate::content::art::Ramp;
use crate::render::{Font, Pen, colour};

const BODY_ALPHA: u8 = 140;
const NAME_HEIGHT: i32 = 18;

#[derive(Clone, Copy, Debug)]
enum Motion {
    Standing,
    Walking,
    Attacking,
}

/// A hero in one tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GhostPose {
    location: Location,
    position: Point,
    facing: Direction,
    motion: Motion,
}

impl GhostPose {
    pub fn of(game: &Adventure) -> Self {
        let hero = &game.scene.hero;
        let motion = match hero.state {
            HeroState::Walking | HeroState::Leaning(_) | HeroState::Dashing { .. } => {
                Motion::Walking
            }
            HeroState::Swinging { .. } | HeroState::Using(_) => Motion::Attacking,
            _ => Motion::Standing,
        };
        Self { location: game.location(), position: hero.position, facing: hero.facing, motion }
    }
}

/// It is drawn before the darkness, so that shadows also cover the ghost and its name.
pub(super) fn draw(ctx: DrawContext<'_>, hero_at: Point, pen: &mut Pen<'_>) {
    let Some((name, pose)) = &ctx.view.ghost else { return };
    let centre = pose.position + Point::HALF_TILE;
    if pose.location != ctx.game.location() || !ctx.visible.contains(centre) {
        return;
    }
    let lantern = darkness::lantern_lights(ctx, hero_at);
    if ctx.game.is_dark() && !lantern.iter().any(|light| light.reaches(centre)) {
        return;
    }
    let (action, frame) = match pose.motion {
        Motion::Standing => ("walk", 0),
        Motion::Walking => ("walk", ctx.game.ticks / hero::WALK_FRAME_TICKS),
        Motion::Attacking => ("attack", 1),
    };
    let pen = &mut pen.repainting(Some(Ramp::Blue));
    hero::draw_body(pen, action, pose.facing, frame, pose.position)
        .tinted(colour::faded(colour::UNTINTED, BODY_ALPHA));
    let (x, y) = centre.to_pixels();
    pen.repainting(None).caption(Font::Small, name, x, y - NAME_HEIGHT, colour::ICE);
}
