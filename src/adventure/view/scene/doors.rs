//! Doors, whose sprites are for the north wall and are rotated for the others.

use super::DrawContext;
use super::ground::tile;
use crate::adventure::data::{DoorKind, Doorway, ShutterTrigger};
use crate::adventure::rules::Stage;
use crate::adventure::view::SHUTTER_TICKS;
use crate::base::{Direction, px};
use crate::content::art::PixelRect;
use crate::render::Pen;

/// The rows of a door's picture that are drawn over the hero's head.
const LINTEL_ROWS: i32 = 12;

pub(super) fn draw(ctx: DrawContext<'_>, stage: &Stage, pen: &mut Pen<'_>) {
    for side in Direction::ALL {
        if let Some(picture) = picture(ctx, stage, side, pen) {
            draw_rows(picture, picture.height, side, pen);
        }
    }
}

pub(super) fn draw_lintels(ctx: DrawContext<'_>, stage: &Stage, pen: &mut Pen<'_>) {
    for side in Direction::ALL.into_iter().filter(|&side| stage.is_open(side)) {
        if let Some(picture) = picture(ctx, stage, side, pen) {
            draw_rows(picture, LINTEL_ROWS.min(picture.height), side, pen);
        }
    }
}

fn picture(
    ctx: DrawContext<'_>,
    stage: &Stage,
    side: Direction,
    pen: &Pen<'_>,
) -> Option<PixelRect> {
    let ticks_left = ctx.view.shutters[side as usize].left();
    let (name, frame) = match (stage.room.door(side)?, stage.is_open(side)) {
        (DoorKind::Shutter(ShutterTrigger::FromBehind), false) => ("door_barred", 0),
        (DoorKind::Boss, false) => ("door_boss", 0),
        (DoorKind::Shutter(_), is_open) if ticks_left > 0 => {
            let early = ticks_left > SHUTTER_TICKS / 2;
            ("door_shutter", if early == is_open { 1 } else { 2 })
        }
        (DoorKind::Bombable, true) => ("door_bombed", 0),
        (DoorKind::Bombable, false) => ("door_cracked", 0),
        (DoorKind::Locked, false) => ("door_locked", 0),
        (DoorKind::Shutter(_), false) => ("door_shutter", 0),
        _ => ("door_open", 0),
    };
    Some(tile(pen.atlas, &ctx.view.backdrops[&stage.place].look_names[0], name).frame(frame))
}

/// Draws the outermost `rows` of a door's picture in a wall.
fn draw_rows(picture: PixelRect, rows: i32, side: Direction, pen: &mut Pen<'_>) {
    let centre = Doorway(side).area().centre().moved(side, px(picture.height - rows) / 2);
    let (x, y) = centre.to_pixels();
    let quad =
        pen.region(picture.part(0, 0, picture.width, rows), x - picture.width / 2, y - rows / 2);
    quad.quarter_turns = match side {
        Direction::Up => 0,
        Direction::Right => 1,
        Direction::Down => 2,
        Direction::Left => 3,
    };
}
