//! One step of the hero's walk. The hero keeps to lanes half a tile apart, and is nudged around
//! corners and into doorways.

use crate::adventure::data::{DoorKind, Doorway, HeroTable};
use crate::adventure::rules::knockback::slide;
use crate::adventure::rules::{Stage, Terrain};
use crate::base::{Direction, HALF_TILE, Length, Point, TILE};

const DIAGONAL_PERCENT: u16 = 71;

pub(super) fn step(
    stage: &Stage,
    table: &HeroTable,
    from: Point,
    direction: Direction,
    speed: Length,
) -> Point {
    let lane = choose_lane(stage, table, from, direction);
    let sideways = from.manhattan_distance(lane);
    if sideways >= speed {
        return from.toward(lane, speed);
    }
    slide(lane, direction, speed - sideways, |at| stage.hero_fits(at))
}

/// A step in any of eight directions. The hero takes a lane only to get around something solid.
pub(super) fn free_step(
    stage: &Stage,
    table: &HeroTable,
    from: Point,
    (direction, strafe): (Direction, Option<Direction>),
    speed: Length,
) -> Point {
    let go = |from, direction, length| slide(from, direction, length, |at| stage.hero_fits(at));
    let Some(strafe) = strafe else {
        let to = go(from, direction, speed);
        return if to == from { step(stage, table, from, direction, speed) } else { to };
    };
    let part = speed.percent(DIAGONAL_PERCENT);
    // Against a wall, the hero slides along it at full speed.
    if go(from, direction, part) == from {
        go(from, strafe, speed)
    } else if go(from, strafe, part) == from {
        go(from, direction, speed)
    } else {
        go(go(from, direction, part), strafe, part)
    }
}

/// The hero's position, moved sideways into the lane to walk along.
fn choose_lane(stage: &Stage, table: &HeroTable, from: Point, direction: Direction) -> Point {
    let across = |at: Point| if direction.is_horizontal() { at.y } else { at.x };
    let in_lane = |line: Length| {
        if direction.is_horizontal() { Point::new(from.x, line) } else { Point::new(line, from.y) }
    };
    let ahead = |at: Point| at.moved(direction, Length::from_subpixels(1));
    let nearest = in_lane(across(from).snapped(HALF_TILE));
    let cells_ahead = |at| stage.feet(ahead(at)).cell_positions();
    if stage.hero_fits(ahead(nearest))
        || cells_ahead(nearest).any(|pos| stage.movable_block(pos).is_some())
    {
        return nearest;
    }

    let leads_through_a_door = |at: Point| {
        let is_visible =
            stage.is_open(direction) || stage.room.door(direction) != Some(DoorKind::Bombable);
        let at_door = cells_ahead(at).any(|pos| stage.terrain(pos) == Terrain::Door(direction));
        is_visible && at_door && Doorway(direction).is_in_line(stage.feet(at))
    };
    // Only onto a whole tile, or the hero would slip around a block after walking straight into it.
    let leads_past_a_corner =
        |at: Point| across(at) == across(at).snapped(TILE) && stage.hero_fits(ahead(at));
    let others = [-HALF_TILE, HALF_TILE].map(|shift| in_lane(across(nearest) + shift));
    others
        .into_iter()
        .filter(|&lane| nearest.manhattan_distance(lane) <= table.nudge && stage.hero_fits(lane))
        .filter(|&lane| leads_through_a_door(lane) || leads_past_a_corner(lane))
        .min_by_key(|&lane| from.manhattan_distance(lane))
        .unwrap_or(nearest)
}
