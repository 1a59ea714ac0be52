//! Maze's view: what it draws, and which sounds it plays.

mod hud;
mod sprites;
mod start_screen;
mod tile_map;
mod wall_rotation;

use super::data::{MazeSize, Piece};
use super::rules::{DARK_LEVEL, Event, Ghost, GhostMode, Maze, StudentState, centre_of};
use crate::base::{Outcome, Point, Simulation, Ticks, Timer, px};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{
    Cue, Font, GameView, Lantern, Light, Particles, Pen, RunEnd, Tune, colour, wrap,
};
pub(crate) use hud::EXIT_BUTTON;
pub(crate) use start_screen::{BestScore, StartScreen};
use tile_map::{TileMap, area_of};

const NARROW: PixelRect = PixelRect { x: 0, y: 0, width: 320, height: 240 };
const WIDE: PixelRect = PixelRect { width: 426, ..NARROW };
/// The minimum space around the maze.
const MARGIN: i32 = 4;
const DUST_TICKS: Ticks = 5;
const POPUP_TICKS: u16 = 50;
const PELLET_GLOW: [f32; 3] = [1.3, 1.1, 0.8];

/// The points for a cherry or a ghost, shown where it was eaten.
#[derive(Debug)]
struct ScorePopup {
    points: u16,
    at: Point,
    timer: Timer,
}

#[derive(Debug)]
pub(crate) struct MazeView {
    tile_map: TileMap,
    effects: Particles,
    lantern: Lantern,
    popups: Vec<ScorePopup>,
    clock: Ticks,
    /// Ticks since the student was last caught.
    since_caught: Ticks,
}

impl GameView for MazeView {
    type Game = Maze;

    fn new(maze: &Maze) -> Self {
        Self {
            tile_map: TileMap::of(&maze.data.layout),
            effects: Particles::new(),
            lantern: Lantern::facing(maze.student.mover.heading),
            popups: Vec::new(),
            clock: 0,
            since_caught: 0,
        }
    }

    fn observe(&mut self, maze: &Maze, cues: &mut Vec<Cue>) {
        for &event in &maze.events {
            self.handle_event(event, maze).play(cues);
        }
        let mover = maze.student.mover;
        if maze.student.state == StudentState::Walking && maze.time().is_multiple_of(DUST_TICKS) {
            self.effects.scatter("dust", mover.centre().moved(mover.heading, px(-5)), 2, 1);
        }
        self.lantern.turn_toward(mover.heading);
    }

    fn animate(&mut self, _: &Maze) {
        self.clock += 1;
        self.since_caught += 1;
        self.effects.tick();
        self.popups.retain_mut(|popup| !popup.timer.tick());
    }

    fn draw(&self, maze: &Maze, pen: &mut Pen<'_>) {
        let is_dark = maze.level == DARK_LEVEL && maze.ghost_mode() == GhostMode::Normal;
        self.draw_play(maze, is_dark, pen);
        match maze.countdown() {
            Some(0) => draw_banner(maze, "GO!", colour::GREEN, &[], pen),
            Some(count) => draw_banner(maze, &count.to_string(), colour::GOLD, &[], pen),
            None => {}
        }
    }

    fn draw_run_end(&self, maze: &Maze, run_end: RunEnd, pen: &mut Pen<'_>) {
        self.draw_play(maze, false, pen);
        let mut lines = vec![format!("{} points in {}", maze.score(), hud::timer(maze.time()))];
        let is_won = run_end.outcome == Outcome::Won;
        lines.extend(is_won.then(|| "Every note is learnt!".into()));
        lines.extend(run_end.unranked.map(|cause| format!("Unranked: {cause}")));
        let tint = if is_won { colour::GOLD } else { colour::RED };
        draw_banner(maze, "Game Over", tint, &lines, pen);
    }

    fn tune(&self, maze: &Maze) -> Option<Tune> {
        let is_playing = maze.countdown().is_none() && maze.outcome() == Outcome::Running;
        is_playing.then(|| match maze.ghost_mode() {
            _ if maze.ghosts.iter().any(Ghost::is_dead) => Tune::MazeGhostDead,
            GhostMode::Scared | GhostMode::Recovering => Tune::MazeScared,
            GhostMode::Normal => Tune::Maze,
        })
    }
}

impl MazeView {
    /// Draws the pause hint and the Exit button, which a replay does not show.
    pub fn draw_buttons(&self, maze: &Maze, is_on_exit: bool, pen: &mut Pen<'_>) {
        hud::draw_buttons(is_on_exit, pen);
        self.draw_cherry(maze, pen);
    }

    /// Starts an event's effects, and returns its sound.
    fn handle_event(&mut self, event: Event, maze: &Maze) -> Cue {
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
                self.add_popup(points.cherry, at);
                Cue::MazeCherry
            }
            Event::AteGhost(at) => {
                self.add_popup(points.ghost, at);
                Cue::MazeGhostEaten
            }
            Event::Bumped(at, direction) => {
                self.effects.scatter("bump", at.moved(direction, px(7)), 2, 2);
                Cue::MazeBump
            }
            Event::Caught(at) => {
                self.since_caught = 0;
                self.effects.burst("feather", at, 16);
                Cue::MazeCaught
            }
        }
    }

    fn add_popup(&mut self, points: u16, at: Point) {
        self.effects.scatter("twinkle", at, 7, 3);
        self.popups.push(ScorePopup { points, at, timer: Timer::new(POPUP_TICKS) });
    }

    fn draw_play(&self, maze: &Maze, is_dark: bool, pen: &mut Pen<'_>) {
        let (screen, field) = screen_layout(maze, pen);
        pen.set_screen(screen.width, screen.height);
        self.draw_maze(maze, is_dark, &mut pen.shifted(field.x, field.y).moving());
        // Drawn over the maze's surroundings, to hide the part of a sprite that is past an edge.
        let (right, bottom) = (field.x + field.width, field.y + field.height);
        for border in [
            PixelRect { width: field.x, ..screen },
            PixelRect { height: field.y, ..screen },
            PixelRect { x: right, width: screen.width - right, ..screen },
            PixelRect { y: bottom, height: screen.height - bottom, ..screen },
        ] {
            pen.fill(border, colour::INK);
        }
        hud::draw(maze, pen);
        if pen.options.is_wide {
            hud::draw_ghost_list(maze, &mut pen.shifted(screen.width - hud::COLUMN_WIDTH, 0));
        }
        self.draw_cherry(maze, pen);
    }

    fn draw_cherry(&self, maze: &Maze, pen: &mut Pen<'_>) {
        if let Some(cherry) = maze.cherry {
            let (_, field) = screen_layout(maze, pen);
            pen.shifted(field.x, field.y).centred("cherry", self.clock / 20, cherry.centre());
        }
    }

    fn draw_maze(&self, maze: &Maze, is_dark: bool, pen: &mut Pen<'_>) {
        let area = area_of(maze.data.layout.size);
        // A beam would not show on the normal floor.
        pen.fill(area, if is_dark { colour::SLATE } else { colour::INK });
        self.tile_map.draw(maze, self.clock, pen);
        self.effects.draw(pen);
        for ghost in &maze.ghosts {
            sprites::draw_ghost(maze, ghost, ghost.centre(), pen);
        }
        if is_dark {
            let lights = self.lights(maze, pen);
            pen.darken(lights, |pen| self.tile_map.draw_walls(&maze.data.layout, pen));
            for ghost in &maze.ghosts {
                sprites::draw_eyes(ghost.facing(), ghost.centre(), pen);
            }
        }
        sprites::draw_student(maze, self.since_caught, pen);
        for ScorePopup { points, at, timer } in &self.popups {
            let ((x, y), risen) = (at.to_pixels(), i32::from(POPUP_TICKS - timer.left()) / 6);
            let (x, y) = (x.clamp(12, area.width - 12), (y - 12 - risen).max(0));
            pen.caption(Font::Small, &points.to_string(), x, y, colour::GOLD);
        }
    }

    fn lights(&self, maze: &Maze, pen: &Pen<'_>) -> Vec<Light> {
        let lanterns = sprites::wrapped_positions(maze, maze.student.mover.centre());
        let pellets = maze.pieces.iter().filter(|&(_, &piece)| piece == Piece::PowerPellet);
        lanterns
            .flat_map(|at| self.lantern.lights(at, pen.options))
            .chain(pellets.map(|(pos, _)| Light::radial(centre_of(pos), 12.0, PELLET_GLOW)))
            .collect()
    }
}

/// The screen, and the maze's place on it: centred if there is room beside the HUD.
/// The screen grows for a maze that is larger than the default, and a smaller maze is centred.
fn screen_layout(maze: &Maze, pen: &Pen<'_>) -> (PixelRect, PixelRect) {
    let (field, default) = (area_of(maze.data.layout.size), area_of(MazeSize::DEFAULT));
    let (wider, taller) = (field.width - default.width, field.height - default.height);
    let (screen, x) = if pen.options.is_wide {
        (WIDE, (WIDE.width - default.width) / 2)
    } else {
        (NARROW, NARROW.width - default.width - MARGIN)
    };
    let screen = screen.part(0, 0, screen.width + wider.max(0), screen.height + taller.max(0));
    (screen, PixelRect { x: x - wider.min(0) / 2, y: MARGIN - taller.min(0) / 2, ..field })
}

/// Draws a large heading above the ghosts' house, with any lines of small text below it.
fn draw_banner(maze: &Maze, heading: &str, tint: Rgba, lines: &[String], pen: &mut Pen<'_>) {
    let (screen, field) = screen_layout(maze, pen);
    let lines: Vec<_> = lines.iter().flat_map(|line| wrap(line, 32)).collect();
    let widths = lines.iter().map(|line| Font::Small.width_of(line));
    let width = widths.fold(2 * Font::Bold.width_of(heading), i32::max).max(32) + 20;
    let height = 30 + lines.len() as i32 * 11 + 3 * i32::from(!lines.is_empty());
    let middle = (field.x + field.width / 2) / 2 * 2;
    let y = 54 + (screen.height - NARROW.height) / 4 * 2;
    let area = PixelRect { x: middle - width / 2, y, width, height };
    pen.fill(area, colour::INK);
    pen.outline(area, tint);
    pen.zoomed(2).text_centred(Font::Bold, heading, middle / 2, area.y / 2 + 4, tint);
    for (line, y) in lines.iter().zip((area.y + 29..).step_by(11)) {
        pen.text_centred(Font::Small, line, middle, y, colour::WHITE);
    }
}

#[cfg(test)]
mod tests;
