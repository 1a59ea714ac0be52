//! The column beside the maze and, on a wide screen, the list of ghosts on its other side.

use super::sprites;
use crate::arcade::maze::rules::{GhostMode, Maze};
use crate::base::{Action, Point, Simulation, TICKS_PER_SECOND, Ticks};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{Font, Pen, colour};

/// The same on a screen of either shape.
pub(crate) const EXIT_BUTTON: PixelRect = PixelRect { x: LEFT, y: 216, width: WIDTH, height: 16 };
const LEFT: i32 = 8;
const WIDTH: i32 = 76;
pub(super) const COLUMN_WIDTH: i32 = WIDTH + 2 * LEFT;
const MIDDLE: i32 = COLUMN_WIDTH / 2;
const LIFE_WIDTH: i32 = 12;

/// A time as `mm:ss:cc`.
pub(super) fn timer(ticks: Ticks) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    let hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    format!("{:02}:{:02}:{hundredths:02}", seconds / 60, seconds % 60)
}

pub(super) fn draw(maze: &Maze, pen: &mut Pen<'_>) {
    pen.text_centred(Font::Bold, &format!("LEVEL {}", maze.level), MIDDLE, 10, colour::GOLD);
    draw_stat("SCORE", &maze.score().to_string(), 26, colour::WHITE, pen);
    draw_stat("TIME", &timer(maze.time()), 60, colour::WHITE, pen);
    draw_lives(maze.lives.into(), 94, pen);
    if maze.scared.is_running() {
        let (left, whole) = (maze.scared.left(), maze.data.table.ghosts.scared_ticks);
        let tint = if maze.ghost_mode() == GhostMode::Scared { colour::BLUE } else { colour::PINK };
        let seconds = Ticks::from(left).div_ceil(TICKS_PER_SECOND);
        draw_stat("SCARED", &seconds.to_string(), 128, tint, pen);
        let width = WIDTH * i32::from(left) / i32::from(whole.max(left));
        pen.fill(PixelRect { x: LEFT, y: 157, width, height: 2 }, tint);
    }
    if pen.is_unranked {
        pen.text_centred(Font::Small, "UNRANKED", MIDDLE, 176, colour::RED);
    }
}

/// A button's background. It is lit when the mouse or the cursor is on it.
pub(super) fn draw_button(area: PixelRect, is_lit: bool, pen: &mut Pen<'_>) {
    pen.fill(area, colour::NAVY);
    pen.outline(area, if is_lit { colour::GOLD } else { colour::BLUE });
}

pub(super) fn draw_buttons(is_pointed_at: bool, pen: &mut Pen<'_>) {
    let hint = format!("{} pauses", pen.key(Action::Pause));
    if Font::Small.width_of(&hint) <= COLUMN_WIDTH {
        pen.text_centred(Font::Small, &hint, MIDDLE, EXIT_BUTTON.y - 13, colour::GREY);
    }
    draw_button(EXIT_BUTTON, is_pointed_at, pen);
    let tint = if is_pointed_at { colour::GOLD } else { colour::WHITE };
    pen.caption(Font::Bold, "Exit", MIDDLE, EXIT_BUTTON.y + 4, tint);
}

fn draw_card(label: &str, y: i32, pen: &mut Pen<'_>) {
    pen.fill(PixelRect { x: LEFT, y, width: WIDTH, height: 29 }, colour::DUSK);
    pen.text_centred(Font::Small, label, MIDDLE, y + 4, colour::GREY);
}

fn draw_stat(label: &str, value: &str, y: i32, tint: Rgba, pen: &mut Pen<'_>) {
    draw_card(label, y, pen);
    pen.text_centred(Font::Bold, value, MIDDLE, y + 16, tint);
}

fn draw_lives(lives: i32, y: i32, pen: &mut Pen<'_>) {
    draw_card("LIVES", y, pen);
    if (1..=WIDTH / LIFE_WIDTH).contains(&lives) {
        for life in 0..lives {
            pen.sprite("student_life", 0, MIDDLE + 1 + (2 * life - lives) * LIFE_WIDTH / 2, y + 15);
        }
    } else {
        pen.text_centred(Font::Bold, &lives.to_string(), MIDDLE, y + 16, colour::WHITE);
    }
}

/// Draws each ghost with its name and what it is doing, and then the number of pellets left.
pub(super) fn draw_ghost_list(maze: &Maze, pen: &mut Pen<'_>) {
    pen.text_centred(Font::Bold, "GHOSTS", MIDDLE, 10, colour::GOLD);
    for (ghost, y) in maze.ghosts.iter().zip((26..).step_by(34)) {
        let (name, behaviour, tint) = sprites::ghost_label(ghost.behaviour);
        let doing = match maze.ghost_mode() {
            _ if ghost.is_dead() => "is out",
            GhostMode::Normal => behaviour,
            GhostMode::Scared | GhostMode::Recovering => "flees",
        };
        pen.fill(PixelRect { x: LEFT, y, width: WIDTH, height: 29 }, colour::DUSK);
        sprites::draw_ghost(maze, ghost, Point::pixels(LEFT + 14, y + 14), pen);
        pen.text(Font::Small, name, LEFT + 29, y + 5, tint);
        pen.text(Font::Small, doing, LEFT + 29, y + 16, colour::GREY);
    }
    draw_stat("PELLETS", &maze.pellets.to_string(), 203, colour::WHITE, pen);
}
