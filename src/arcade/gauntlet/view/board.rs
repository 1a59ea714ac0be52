//! Draws the board and everything on it, back to front.

use super::GauntletView;
use super::sprites::draw_enemy;
use super::terminal::{Banner, Terminal, dimmed, palette};
use super::theme::Theme;
use crate::arcade::gauntlet::rules::{BOARD, CellRect, Gauntlet, Ground, Shot, Team};
use crate::base::{CellPos, Ticks};
use crate::content::art::Rgba;
use crate::render::colour;

/// Slow enough for a player who has asked for less flashing.
const FLICKER_TICKS: Ticks = 20;
const BLINK_TICKS: u16 = 5;
const BANNER_TICKS: i32 = 100;

/// Converts a board cell to a terminal cell.
pub(super) fn on_screen(pos: CellPos) -> CellPos {
    pos.offset(1, 1)
}

impl GauntletView {
    pub(super) fn draw_board(&self, game: &Gauntlet, can_flash: bool, terminal: &mut Terminal) {
        draw_floor(game, Theme::of(game).tint, terminal);
        self.effects.draw(terminal);
        self.draw_exit(game, terminal);
        self.draw_ground(game, terminal);
        for shot in &game.shots {
            draw_trail(shot, terminal);
        }
        for enemy in &game.enemies {
            let is_hit = self.hits.iter().any(|&(at, _)| enemy.body.grown(1, 1).contains(at));
            draw_enemy(enemy, if is_hit && can_flash { 75 } else { 0 }, terminal);
        }
        for shot in &game.shots {
            terminal.put(on_screen(shot.pos), 'O', shot_colour(shot.team));
        }
        if game.player.health > 0 {
            draw_player(game, can_flash, terminal);
        }
    }

    fn draw_exit(&self, game: &Gauntlet, terminal: &mut Terminal) {
        let Some(exit) = game.exit else { return };
        if game.is_exit_open() {
            let pulse = (self.clock % 60).abs_diff(30) as i32;
            glow(exit, colour::GREEN, 20 + pulse, terminal);
            terminal.tint_background(on_screen(exit), palette::FERN, 100);
            terminal.put(on_screen(exit), 'E', colour::WHITE);
        } else {
            terminal.put(on_screen(exit), 'e', dimmed(colour::GREEN, 70));
        }
    }

    fn draw_ground(&self, game: &Gauntlet, terminal: &mut Terminal) {
        for (pos, ground) in game.ground.iter() {
            // The offset stops all the fires from flickering together.
            let phase = (self.clock + (7 * pos.column + 3 * pos.row) as Ticks) / FLICKER_TICKS;
            let (glyph, foreground, light, strength) = match ground {
                Ground::Empty => continue,
                Ground::Fire if phase.is_multiple_of(2) => ('x', palette::AMBER, colour::RED, 24),
                Ground::Fire => ('X', colour::GOLD, colour::RED, 30),
                Ground::Health => ('h', colour::WHITE, colour::PINK, 24),
            };
            glow(pos, light, strength, terminal);
            terminal.tint_background(on_screen(pos), light, 25);
            terminal.put(on_screen(pos), glyph, foreground);
        }
    }
}

/// The level's number, which fades as the enemies start to move.
pub(super) fn banner(game: &Gauntlet) -> Option<Banner> {
    let left = BANNER_TICKS.checked_sub_unsigned(game.level_ticks).filter(|&left| left > 0)?;
    let tint = dimmed(Theme::of(game).tint, left.min(42));
    Some(Banner { text: format!("LEVEL {}", game.level), row: 9, tint })
}

/// Draws a faint grid, with brighter dots along the four lines that the player can shoot along.
fn draw_floor(game: &Gauntlet, tint: Rgba, terminal: &mut Terminal) {
    let player = game.player.pos;
    for pos in BOARD.cell_positions() {
        let is_in_line = pos.column == player.column
            || (pos.row == player.row && (pos.column - player.column) % 2 == 0);
        if is_in_line && game.player.health > 0 {
            terminal.put(on_screen(pos), '·', dimmed(tint, 38));
        } else if pos.column % 4 == 2 && pos.row % 2 == 0 {
            terminal.put(on_screen(pos), '·', dimmed(tint, 14));
        }
    }
}

fn draw_player(game: &Gauntlet, can_flash: bool, terminal: &mut Terminal) {
    let (pos, safe) = (game.player.pos, game.player.safe);
    let is_red = safe.is_running() && (!can_flash || (safe.left() / BLINK_TICKS).is_multiple_of(2));
    let tint = if is_red { palette::CRIMSON } else { palette::COBALT };
    glow(pos, if safe.is_running() { colour::RED } else { colour::BLUE }, 40, terminal);
    terminal.tint_background(on_screen(pos), tint, 100);
    terminal.put(on_screen(pos), 'p', colour::WHITE);
}

fn shot_colour(team: Team) -> Rgba {
    if team == Team::Player { palette::ICE } else { colour::RED }
}

fn draw_trail(shot: &Shot, terminal: &mut Terminal) {
    let length = if shot.heading.is_horizontal() { 4 } else { 2 };
    let behind = |pos: &CellPos| Some(pos.next(shot.heading.opposite()));
    let trail = std::iter::successors(Some(shot.pos), behind).take_while(|&it| BOARD.contains(it));
    for (pos, left) in trail.zip((1..=length).rev()) {
        terminal.tint_background(on_screen(pos), shot_colour(shot.team), 22 * left / length);
    }
}

/// Lights the background around a cell.
fn glow(centre: CellPos, tint: Rgba, percent: i32, terminal: &mut Terminal) {
    let source = CellRect::cell(centre);
    for pos in source.grown(3, 1).cell_positions().filter(|&pos| BOARD.contains(pos)) {
        let (across, down) = source.offset_of(pos);
        let strength = 2 * percent / (2 + across * across + down * down);
        terminal.tint_background(on_screen(pos), tint, strength);
    }
}
