//! Maze on the screen and in the speakers.

mod board;
mod cast;
mod fitting;
mod hud;
mod start;

use super::data::{MazeSize, Piece};
use super::rules::{DARK_LEVEL, Event, Ghost, GhostMode, Maze, StudentState, centre_of};
use crate::base::{Outcome, Point, Simulation, Ticks, Timer, px};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{
    Cue, Finale, Font, GameView, Lantern, Light, Particles, Pen, Tune, colour, wrap,
};
use board::{Board, area_of};
pub(crate) use hud::EXIT_BUTTON;
pub(crate) use start::{Best, StartScreen};

const NARROW: PixelRect = PixelRect { x: 0, y: 0, width: 320, height: 240 };
const WIDE: PixelRect = PixelRect { width: 426, ..NARROW };
/// The least that is left clear round the maze.
const MARGIN: i32 = 4;
const DUST_TICKS: Ticks = 5;
const POINTS_TICKS: u16 = 50;
const COFFEE_GLOW: [f32; 3] = [1.3, 1.1, 0.8];

/// What something was worth, shown where it was eaten.
#[derive(Debug)]
struct Prize {
    points: u16,
    at: Point,
    timer: Timer,
}

#[derive(Debug)]
pub(crate) struct MazeView {
    board: Board,
    effects: Particles,
    lantern: Lantern,
    prizes: Vec<Prize>,
    clock: Ticks,
    /// How long it is since he was last caught.
    fallen: Ticks,
}

impl GameView for MazeView {
    type Game = Maze;

    fn new(maze: &Maze) -> Self {
        Self {
            board: Board::of(&maze.data.layout),
            effects: Particles::new(),
            lantern: Lantern::facing(maze.student.mover.heading),
            prizes: Vec::new(),
            clock: 0,
            fallen: 0,
        }
    }

    fn observe(&mut self, maze: &Maze, cues: &mut Vec<Cue>) {
        for &event in &maze.events {
            self.take_in(event, maze).play(cues);
        }
        let mover = maze.student.mover;
        if maze.student.state == StudentState::Walking && maze.time().is_multiple_of(DUST_TICKS) {
            self.effects.scatter("dust", mover.centre().moved(mover.heading, px(-5)), 2, 1);
        }
        self.lantern.swing_toward(mover.heading);
    }

    fn animate(&mut self, _: &Maze) {
        self.clock += 1;
        self.fallen += 1;
        self.effects.tick();
        self.prizes.retain_mut(|prize| !prize.timer.tick());
    }

    fn draw(&self, maze: &Maze, pen: &mut Pen<'_>) {
        let is_dark = maze.level == DARK_LEVEL && maze.ghost_mode() == GhostMode::Normal;
        self.draw_play(maze, is_dark, pen);
        match maze.count() {
            Some(0) => draw_banner(maze, "GO!", colour::GREEN, &[], pen),
            Some(count) => draw_banner(maze, &count.to_string(), colour::GOLD, &[], pen),
            None => {}
        }
    }

    fn draw_finale(&self, maze: &Maze, finale: Finale, pen: &mut Pen<'_>) {
        self.draw_play(maze, false, pen);
        let mut lines = vec![format!("{} points in {}", maze.score(), hud::timer(maze.time()))];
        let is_won = finale.outcome == Outcome::Won;
        lines.extend(is_won.then(|| "Every note is learnt!".into()));
        lines.extend(finale.unranked.map(|cause| format!("Unranked: {cause}")));
        draw_banner(
            maze,
            "Game Over",
            if is_won { colour::GOLD } else { colour::RED },
            &lines,
            pen,
        );
    }

    fn tune(&self, maze: &Maze) -> Option<Tune> {
        let is_playing = maze.count().is_none() && maze.outcome() == Outcome::Running;
        is_playing.then(|| match maze.ghost_mode() {
            _ if maze.ghosts.iter().any(Ghost::is_dead) => Tune::MazeGhostDead,
            GhostMode::Scared | GhostMode::Recovering => Tune::MazeScared,
            GhostMode::Normal => Tune::Maze,
        })
    }
}

impl MazeView {
    /// What a game that is being played has, and one that is being watched has not.
    pub fn draw_buttons(&self, maze: &Maze, is_on_exit: bool, pen: &mut Pen<'_>) {
        hud::draw_buttons(is_on_exit, pen);
        self.draw_cherry(maze, pen);
    }

    /// Shows an event, and gives its sound.
    fn take_in(&mut self, event: Event, maze: &Maze) -> Cue {
        let points = &maze.data.table.points;
        match event {
            Event::Countdown(0) => Cue::MazeGo,
            Event::Countdown(_) => Cue::MazeCount,
            Event::Stepped => Cue::MazeStep,
            Event::AtePellet => Cue::MazeMunch,
            Event::AtePowerPellet(at) => {
                self.effects.scatter("twinkle", at, 8, 4);
                Cue::MazePower
            }
            Event::AteCherry(at) => {
                self.show_prize(points.cherry, at);
                Cue::MazeCherry
            }
            Event::AteGhost(at) => {
                self.show_prize(points.ghost, at);
                Cue::MazeGhostEaten
            }
            Event::Bumped(at, way) => {
                self.effects.scatter("bump", at.moved(way, px(7)), 2, 2);
                Cue::MazeBump
            }
            Event::Caught(at) => {
                self.fallen = 0;
                self.effects.burst("feather", at, 16);
                Cue::MazeCaught
            }
        }
    }

    fn show_prize(&mut self, points: u16, at: Point) {
        self.effects.scatter("twinkle", at, 7, 3);
        self.prizes.push(Prize { points, at, timer: Timer::new(POINTS_TICKS) });
    }

    fn draw_play(&self, maze: &Maze, is_dark: bool, pen: &mut Pen<'_>) {
        let (screen, board) = places(maze, pen);
        pen.set_screen(screen.width, screen.height);
        self.draw_maze(maze, is_dark, &mut pen.shifted(board.x, board.y).moving());
        // Drawn over the maze's surroundings, to hide what is half out of a tunnel.
        let (right, bottom) = (board.x + board.width, board.y + board.height);
        for surround in [
            PixelRect { width: board.x, ..screen },
            PixelRect { height: board.y, ..screen },
            PixelRect { x: right, width: screen.width - right, ..screen },
            PixelRect { y: bottom, height: screen.height - bottom, ..screen },
        ] {
            pen.fill(surround, colour::INK);
        }
        hud::draw(maze, pen);
        if pen.options.is_wide {
            hud::draw_roll(maze, &mut pen.shifted(screen.width - hud::COLUMN_WIDTH, 0));
        }
        self.draw_cherry(maze, pen);
    }

    fn draw_cherry(&self, maze: &Maze, pen: &mut Pen<'_>) {
        if let Some(cherry) = maze.cherry {
            let (_, board) = places(maze, pen);
            pen.shifted(board.x, board.y).centred("cherry", self.clock / 20, cherry.centre());
        }
    }

    fn draw_maze(&self, maze: &Maze, is_dark: bool, pen: &mut Pen<'_>) {
        let board = area_of(maze.data.layout.size);
        // A beam would not show on the usual floor.
        pen.fill(board, if is_dark { colour::SLATE } else { colour::INK });
        self.board.draw(maze, self.clock, pen);
        self.effects.draw(pen);
        maze.ghosts.iter().for_each(|ghost| cast::draw_ghost(maze, ghost, ghost.centre(), pen));
        if is_dark {
            let lights = self.lights(maze, pen);
            pen.darken(lights, |pen| self.board.draw_walls(&maze.data.layout, pen));
            maze.ghosts
                .iter()
                .for_each(|ghost| cast::draw_eyes(ghost.facing(), ghost.centre(), pen));
        }
        cast::draw_student(maze, self.fallen, pen);
        for Prize { points, at, timer } in &self.prizes {
            let ((x, y), risen) = (at.to_pixels(), i32::from(POINTS_TICKS - timer.left()) / 6);
            let (x, y) = (x.clamp(12, board.width - 12), (y - 12 - risen).max(0));
            pen.caption(Font::Small, &points.to_string(), x, y, colour::GOLD);
        }
    }

    fn lights(&self, maze: &Maze, pen: &Pen<'_>) -> Vec<Light> {
        let held = cast::images(maze, maze.student.mover.centre());
        let coffee = maze.pieces.iter().filter(|&(_, &piece)| piece == Piece::PowerPellet);
        held.flat_map(|at| self.lantern.lights(at, pen.options))
            .chain(coffee.map(|(spot, _)| Light::all_round(centre_of(spot), 12.0, COFFEE_GLOW)))
            .collect()
    }
}

/// The screen, and the maze's place on it: centred if there is room beside the HUD.
/// The screen grows for a maze that is larger than the default, and a smaller maze is centred.
fn places(maze: &Maze, pen: &Pen<'_>) -> (PixelRect, PixelRect) {
    let (board, default) = (area_of(maze.data.layout.size), area_of(MazeSize::DEFAULT));
    let (wider, taller) = (board.width - default.width, board.height - default.height);
    let (screen, x) = if pen.options.is_wide {
        (WIDE, (WIDE.width - default.width) / 2)
    } else {
        (NARROW, NARROW.width - default.width - MARGIN)
    };
    let screen = screen.part(0, 0, screen.width + wider.max(0), screen.height + taller.max(0));
    (screen, PixelRect { x: x - wider.min(0) / 2, y: MARGIN - taller.min(0) / 2, ..board })
}

/// Large words above the ghosts' house, with any small ones under them.
fn draw_banner(maze: &Maze, heading: &str, tint: Rgba, lines: &[String], pen: &mut Pen<'_>) {
    let (screen, board) = places(maze, pen);
    let lines = Vec::from_iter(lines.iter().flat_map(|line| wrap(line, 32)));
    let widths = lines.iter().map(|line| Font::Small.width_of(line));
    let width = widths.fold(2 * Font::Bold.width_of(heading), i32::max).max(32) + 20;
    let height = 30 + lines.len() as i32 * 11 + 3 * i32::from(!lines.is_empty());
    let middle = (board.x + board.width / 2) / 2 * 2;
    let area = PixelRect {
        x: middle - width / 2,
        y: 54 + (screen.height - NARROW.height) / 4 * 2,
        width,
        height,
    };
    pen.fill(area, colour::INK);
    pen.outline(area, tint);
    pen.zoomed(2).text_centred(Font::Bold, heading, middle / 2, area.y / 2 + 4, tint);
    for (line, y) in lines.iter().zip((area.y + 29..).step_by(11)) {
        pen.text_centred(Font::Small, line, middle, y, colour::WHITE);
    }
}

#[cfg(test)]
mod tests;
