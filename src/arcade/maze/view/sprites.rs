//! Draws the student and the ghosts.

use super::tile_map::area_of;
use crate::arcade::maze::rules::{Behaviour, Ghost, GhostMode, Maze, StudentState};
use crate::base::{Direction, Point, Ticks};
use crate::content::art::Rgba;
use crate::render::{Pen, colour};

const WALK_FRAME_TICKS: Ticks = 4;
pub(super) const GHOST_FRAME_TICKS: Ticks = 10;
/// A recovering ghost changes its look this often, which is two flashes a second.
const RECOVERY_TICKS: u16 = 15;
const FALL_FRAME_TICKS: Ticks = 8;
const NUMBER_OFFSET: Point = Point::pixels(5, 5);

/// A ghost's name, a word for its behaviour, and its colour.
pub(super) fn ghost_label(behaviour: Behaviour) -> (&'static str, &'static str, Rgba) {
    match behaviour {
        Behaviour::Flee => ("Blot", "shies", colour::PINK),
        Behaviour::Chase => ("Alarm", "hunts", colour::RED),
        Behaviour::Wander => ("Exam", "strays", colour::WHITE),
        Behaviour::Patrol => ("Moth", "circles", colour::GREEN),
    }
}

/// `since_caught` is how long ago the student was caught.
pub(super) fn draw_student(maze: &Maze, since_caught: Ticks, pen: &mut Pen<'_>) {
    let (student, at) = (&maze.student, maze.student.mover.centre());
    let frame = match student.state {
        StudentState::Standing => 0,
        StudentState::Walking => maze.time() / WALK_FRAME_TICKS,
        StudentState::Caught(_) => {
            let last = pen.atlas.sprite("student_caught").frames() - 1;
            pen.centred("student_caught", (since_caught / FALL_FRAME_TICKS).min(last), at);
            return;
        }
    };
    let heading = student.mover.heading;
    let name = match heading {
        Direction::Up => "student_up",
        Direction::Down => "student_down",
        Direction::Left | Direction::Right => "student_right",
    };
    let is_faint = student.safe.left() / RECOVERY_TICKS % 2 == 1;
    let tint = colour::faded(colour::UNTINTED, if is_faint { 70 } else { 255 });
    for at in wrapped_positions(maze, at) {
        pen.centred(name, frame, at).mirror(heading == Direction::Left, false).tinted(tint);
    }
}

/// Where to draw a sprite: at `at`, and also at the opposite edge if it is crossing an edge.
pub(super) fn wrapped_positions(maze: &Maze, at: Point) -> impl Iterator<Item = Point> + use<> {
    const OVERHANG: i32 = 7;
    let (x, y) = at.to_pixels();
    let wrap =
        |at: i32, size: i32| size * (i32::from(at < OVERHANG) - i32::from(at > size - OVERHANG));
    let area = area_of(maze.data.layout.size);
    let across = Point::pixels(wrap(x, area.width), wrap(y, area.height));
    [at].into_iter().chain((across != Point::ZERO).then_some(at + across))
}

/// Draws a ghost in its current state, centred on `at`.
pub(super) fn draw_ghost(maze: &Maze, ghost: &Ghost, at: Point, pen: &mut Pen<'_>) {
    let (number, frame) = (ghost.behaviour.number(), maze.time() / GHOST_FRAME_TICKS);
    let is_flickering =
        maze.scared.left() / RECOVERY_TICKS % 2 == 1 || pen.options.reduced_flashing;
    let mode = maze.ghost_mode();
    if ghost.is_dead() {
        draw_eyes(ghost.facing(), at, pen);
    } else if mode == GhostMode::Normal {
        draw_normal_ghost(ghost.behaviour, ghost.facing(), frame, at, pen);
        return;
    } else if mode == GhostMode::Recovering && is_flickering {
        pen.centred(&format!("ghost_recovering_{number}"), frame, at);
    } else {
        pen.centred(&format!("ghost_scared_{number}"), frame, at);
    }
    draw_number(ghost.behaviour, at, pen);
}

pub(super) fn draw_normal_ghost(
    behaviour: Behaviour,
    facing: Direction,
    frame: u32,
    at: Point,
    pen: &mut Pen<'_>,
) {
    pen.centred(&format!("ghost_{}", behaviour.number()), frame, at);
    draw_eyes(facing, at, pen);
    draw_number(behaviour, at, pen);
}

pub(super) fn draw_eyes(facing: Direction, at: Point, pen: &mut Pen<'_>) {
    pen.centred("ghost_eyes", facing as u32, at);
}

fn draw_number(behaviour: Behaviour, at: Point, pen: &mut Pen<'_>) {
    pen.centred("ghost_number", behaviour as u32, at + NUMBER_OFFSET);
}
