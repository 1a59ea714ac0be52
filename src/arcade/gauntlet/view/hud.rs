//! The HUD: the border with its captions, and the three status lines under it.

use super::sprites::enemy_icon;
use super::terminal::{BORDER, Terminal, dimmed, palette};
use super::theme::Theme;
use crate::arcade::gauntlet::rules::{Enemy, Gauntlet};
use crate::base::{Action, CellPos, Simulation, clock};
use crate::content::art::Rgba;
use crate::render::{Pen, colour};

const PLAYER_ROW: i32 = BORDER.rows;
const ENEMY_ROW: i32 = PLAYER_ROW + 1;
const BOSS_ROW: i32 = PLAYER_ROW + 2;
const LABEL: Rgba = colour::GREY;
/// Where the hearts, the list of enemies and the boss's health bar begin.
const BAR_COLUMN: i32 = 28;
const BAR_WIDTH: u16 = 30;
const LOW_HEALTH: u16 = 2;

pub(super) fn draw_border(title: &str, tint: Rgba, is_unranked: bool, terminal: &mut Terminal) {
    terminal.draw_border(dimmed(tint, 75));
    terminal.write(CellPos::new(3, 0), " GAUNTLET ", tint);
    terminal.write_centred(0, &[(&format!(" {title} "), colour::WHITE)]);
    if is_unranked {
        terminal.write(CellPos::new(BORDER.columns - 13, 0), " UNRANKED ", LABEL);
    }
}

/// Lists the controls along the bottom border.
pub(super) fn draw_keys(pen: &Pen<'_>, terminal: &mut Terminal) {
    let keys = |action| pen.options.key_labels.direction_keys(action);
    let (walk, aim, pause) = (keys(Action::Move), keys(Action::Aim), pen.key(Action::Pause));
    let spans = [" Move ", &walk, "   Shoot ", &aim, "   Pause ", &pause, " "];
    let colours = [palette::STEEL, LABEL].into_iter().cycle();
    let spans: Vec<_> = spans.into_iter().zip(colours).collect();
    terminal.write_centred(BORDER.bottom_right().row, &spans);
}

pub(super) fn draw_status(game: &Gauntlet, terminal: &mut Terminal) {
    draw_player_row(game, terminal);
    draw_enemy_row(game, terminal);
    draw_boss_row(game, terminal);
}

fn draw_player_row(game: &Gauntlet, terminal: &mut Terminal) {
    let health = game.player.health;
    let tint = if health <= LOW_HEALTH { colour::RED } else { colour::WHITE };
    let level = format!("{} of {}", game.level, Gauntlet::LEVELS);
    let end = draw_value(PLAYER_ROW, "Level ", &level, terminal);
    terminal.write_spans(end, &[("    Health ", LABEL), (&health.to_string(), tint)]);
    let hearts = health.max(game.default_hearts().into());
    draw_bar(PLAYER_ROW, ['♥', '♥'], [health, hearts], colour::RED, terminal);
    let time = format!("{:>7}", clock(game.ticks));
    terminal.write_right(PLAYER_ROW, &[("Time ", LABEL), (&time, colour::WHITE)]);
}

fn draw_enemy_row(game: &Gauntlet, terminal: &mut Terminal) {
    draw_value(ENEMY_ROW, "Enemies left ", &game.enemies.len().to_string(), terminal);
    let from = CellPos::new(BAR_COLUMN, ENEMY_ROW);
    if game.exit.is_some() && game.is_exit_open() {
        terminal.write(from, "The exit is open: go to E", colour::GREEN);
    }
    let mut kinds: Vec<_> = game.enemies.iter().map(Enemy::kind).collect();
    kinds.sort();
    terminal.write_spans(from, &kinds.into_iter().map(enemy_icon).collect::<Vec<_>>());
    let score = format!("{:>7}", game.score());
    terminal.write_right(ENEMY_ROW, &[("Score ", LABEL), (&score, colour::GOLD)]);
}

fn draw_boss_row(game: &Gauntlet, terminal: &mut Terminal) {
    if game.level < Gauntlet::LEVELS {
        terminal.write(CellPos::new(1, BOSS_ROW), "Boss health --", palette::STEEL);
        terminal.write(CellPos::new(BAR_COLUMN, BOSS_ROW), Theme::of(game).tip, palette::STEEL);
        return;
    }
    let health = game.boss().map_or(0, |boss| boss.health);
    draw_value(BOSS_ROW, "Boss health ", &health.to_string(), terminal);
    let Some(boss) = game.boss() else { return };
    let stats = &game.data.table.boss;
    let (phase, label, tint) = if boss.is_raging() {
        (&stats.raging, "RAGING", colour::RED)
    } else {
        (&stats.peaceful, "Peaceful", colour::GOLD)
    };
    draw_bar(BOSS_ROW, ['█', '░'], [health, health.max(phase.health.get())], tint, terminal);
    terminal.write_right(BOSS_ROW, &[(label, tint)]);
}

fn draw_value(row: i32, label: &str, value: &str, terminal: &mut Terminal) -> CellPos {
    terminal.write_spans(CellPos::new(1, row), &[(label, LABEL), (value, colour::WHITE)])
}

/// Draws one cell per point of health, scaled down if `max` does not fit.
fn draw_bar(row: i32, glyphs: [char; 2], [value, max]: [u16; 2], tint: Rgba, to: &mut Terminal) {
    let width = max.min(BAR_WIDTH);
    for cell in 0..width {
        let is_full = cell * max < value * width;
        let (glyph, tint) = if is_full { (glyphs[0], tint) } else { (glyphs[1], colour::SLATE) };
        to.put(CellPos::new(BAR_COLUMN + i32::from(cell), row), glyph, tint);
    }
}
