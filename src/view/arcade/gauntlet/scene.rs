//! The board and all that is on it, back to front.

use super::cast::draw_enemy;
use super::terminal::{Banner, Terminal, dimmed, ink};
use super::{GauntletShow, Theme};
use crate::arcade::gauntlet::{BOARD, Block, Gauntlet, Ground, Shot, Side};
use crate::base::{Spot, Ticks};
use crate::content::art::Rgba;
use crate::view::colour;

/// Slow enough for a player who has asked for less flashing.
const FLICKER_TICKS: Ticks = 20;
const BLINK_TICKS: u16 = 5;
const BANNER_TICKS: i32 = 100;

/// The terminal's cell for one of the board's.
pub(super) fn on_screen(spot: Spot) -> Spot {
    spot.offset(1, 1)
}

impl GauntletShow {
    pub(super) fn draw_board(&self, game: &Gauntlet, is_calm: bool, terminal: &mut Terminal) {
        let theme = Theme::of(game);
        draw_floor(game, theme.tint, terminal);
        self.sparks.draw(terminal);
        self.draw_exit(game, terminal);
        self.draw_ground(game, terminal);
        game.shots.iter().for_each(|shot| draw_trail(shot, terminal));
        for enemy in &game.enemies {
            let is_hit = self.wounds.iter().any(|&(at, _)| enemy.body.grown(1, 1).contains(at));
            draw_enemy(enemy, if is_hit && !is_calm { 75 } else { 0 }, terminal);
        }
        for shot in &game.shots {
            terminal.put(on_screen(shot.spot), 'O', tint_of(shot.side));
        }
        if game.player.health > 0 {
            draw_player(game, is_calm, terminal);
        }
    }

    fn draw_exit(&self, game: &Gauntlet, terminal: &mut Terminal) {
        let Some(exit) = game.exit else { return };
        if game.is_exit_open() {
            let swell = (self.clock % 60).abs_diff(30) as i32;
            glow(exit, colour::GREEN, 20 + swell, terminal);
            terminal.wash(on_screen(exit), ink::FERN, 100);
            terminal.put(on_screen(exit), 'E', colour::WHITE);
        } else {
            terminal.put(on_screen(exit), 'e', dimmed(colour::GREEN, 70));
        }
    }

    fn draw_ground(&self, game: &Gauntlet, terminal: &mut Terminal) {
        for (spot, ground) in game.ground.iter() {
            // Each fire keeps its own time.
            let beat = (self.clock + (7 * spot.column + 3 * spot.row) as Ticks) / FLICKER_TICKS;
            let (glyph, ink, light, strength) = match ground {
                Ground::Bare => continue,
                Ground::Fire if beat.is_multiple_of(2) => ('x', ink::AMBER, colour::RED, 24),
                Ground::Fire => ('X', colour::GOLD, colour::RED, 30),
                Ground::Health => ('h', colour::WHITE, colour::PINK, 24),
            };
            glow(spot, light, strength, terminal);
            terminal.wash(on_screen(spot), light, 25);
            terminal.put(on_screen(spot), glyph, ink);
        }
    }
}

/// The level's number, which fades as its enemies wake.
pub(super) fn banner(game: &Gauntlet) -> Option<Banner> {
    let left = BANNER_TICKS.checked_sub_unsigned(game.level_ticks).filter(|&left| left > 0)?;
    let tint = dimmed(Theme::of(game).tint, left.min(42));
    Some(Banner { text: format!("LEVEL {}", game.level), row: 9, tint })
}

/// A quiet grid, with brighter dots along the four lines that the player can shoot down.
fn draw_floor(game: &Gauntlet, tint: Rgba, terminal: &mut Terminal) {
    let player = game.player.spot;
    for spot in BOARD.spots() {
        let is_in_line = spot.column == player.column
            || (spot.row == player.row && (spot.column - player.column) % 2 == 0);
        if is_in_line && game.player.health > 0 {
            terminal.put(on_screen(spot), '·', dimmed(tint, 38));
        } else if spot.column % 4 == 2 && spot.row % 2 == 0 {
            terminal.put(on_screen(spot), '·', dimmed(tint, 14));
        }
    }
}

fn draw_player(game: &Gauntlet, is_calm: bool, terminal: &mut Terminal) {
    let (spot, safe) = (game.player.spot, game.player.safe);
    let is_sore = safe.is_running() && (is_calm || (safe.left() / BLINK_TICKS).is_multiple_of(2));
    let tint = if is_sore { ink::CRIMSON } else { ink::COBALT };
    glow(spot, if safe.is_running() { colour::RED } else { colour::BLUE }, 40, terminal);
    terminal.wash(on_screen(spot), tint, 100);
    terminal.put(on_screen(spot), 'p', colour::WHITE);
}

fn tint_of(side: Side) -> Rgba {
    if side == Side::Player { ink::ICE } else { colour::RED }
}

fn draw_trail(shot: &Shot, terminal: &mut Terminal) {
    let length = if shot.heading.is_horizontal() { 4 } else { 2 };
    let behind = |spot: &Spot| Some(spot.next(shot.heading.opposite()));
    let trail = std::iter::successors(Some(shot.spot), behind).take_while(|&it| BOARD.contains(it));
    for (spot, left) in trail.zip((1..=length).rev()) {
        terminal.wash(on_screen(spot), tint_of(shot.side), 22 * left / length);
    }
}

/// Lights the background round a cell.
fn glow(centre: Spot, tint: Rgba, percent: i32, terminal: &mut Terminal) {
    let source = Block::cell(centre);
    for spot in source.grown(3, 1).spots().filter(|&spot| BOARD.contains(spot)) {
        let (across, down) = source.offset_of(spot);
        terminal.wash(on_screen(spot), tint, 2 * percent / (2 + across * across + down * down));
    }
}
