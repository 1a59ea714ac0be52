//! The student and the ghosts.

use super::board::area_of;
use crate::arcade::maze::rules::{Behaviour, Ghost, GhostMode, Maze, StudentState};
use crate::base::{Direction, Point, Ticks};
use crate::content::art::Rgba;
use crate::render::{Pen, colour};

const STRIDE_TICKS: Ticks = 4;
pub(super) const FLUTTER_TICKS: Ticks = 10;
/// A recovering ghost changes its look this often, which is two flashes a second.
const RECOVERY_TICKS: u16 = 15;
const TUMBLE_TICKS: Ticks = 8;
const BADGE: Point = Point::pixels(5, 5);

/// A ghost's name, its habit in a word or two, and its colour.
pub(super) fn billing(behaviour: Behaviour) -> (&'static str, &'static str, Rgba) {
    match behaviour {
        Behaviour::Flee => ("Blot", "shies", colour::PINK),
        Behaviour::Chase => ("Alarm", "hunts", colour::RED),
        Behaviour::Wander => ("Exam", "strays", colour::WHITE),
        Behaviour::Patrol => ("Moth", "circles", colour::GREEN),
    }
}

/// `fallen` is how long ago he was caught.
pub(super) fn draw_student(maze: &Maze, fallen: Ticks, pen: &mut Pen<'_>) {
    let (student, at) = (&maze.student, maze.student.mover.centre());
    let frame = match student.state {
        StudentState::Standing => 0,
        StudentState::Walking => maze.time() / STRIDE_TICKS,
        StudentState::Caught(_) => {
            let last = pen.atlas.sprite("student_caught").frames() - 1;
            pen.centred("student_caught", (fallen / TUMBLE_TICKS).min(last), at);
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
    for at in images(maze, at) {
        pen.centred(name, frame, at).mirror(heading == Direction::Left, false).tinted(tint);
    }
}

/// Where something is and, if it is half out of a tunnel's mouth, where its other half is.
pub(super) fn images(maze: &Maze, at: Point) -> impl Iterator<Item = Point> + use<> {
    const OVERHANG: i32 = 7;
    let (x, y) = at.to_pixels();
    let wrap =
        |at: i32, size: i32| size * (i32::from(at < OVERHANG) - i32::from(at > size - OVERHANG));
    let board = area_of(maze.data.layout.size);
    let across = Point::pixels(wrap(x, board.width), wrap(y, board.height));
    [at].into_iter().chain((across != Point::ZERO).then_some(at + across))
}

/// A ghost as it is now, at any place.
pub(super) fn draw_ghost(maze: &Maze, ghost: &Ghost, at: Point, pen: &mut Pen<'_>) {
    let (number, frame) = (ghost.behaviour.number(), maze.time() / FLUTTER_TICKS);
    let is_flickering =
        maze.scared.left() / RECOVERY_TICKS % 2 == 1 || pen.options.reduced_flashing;
    match maze.ghost_mode() {
        _ if ghost.is_dead() => draw_eyes(ghost.facing(), at, pen),
        GhostMode::Normal => return draw_living(ghost.behaviour, ghost.facing(), frame, at, pen),
        GhostMode::Recovering if is_flickering => {
            pen.centred(&format!("ghost_recovering_{number}"), frame, at);
        }
        GhostMode::Scared | GhostMode::Recovering => {
            pen.centred(&format!("ghost_scared_{number}"), frame, at);
        }
    }
    draw_number(ghost.behaviour, at, pen);
}

pub(super) fn draw_living(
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
    pen.centred("ghost_number", behaviour as u32, at + BADGE);
}
