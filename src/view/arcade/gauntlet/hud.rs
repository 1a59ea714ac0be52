//! The HUD: the border with its captions, and the three status lines under it.

use super::Theme;
use super::sprites::{enemy_colour, enemy_letter};
use super::terminal::{BORDER, Terminal, dimmed, palette};
use crate::arcade::gauntlet::{Enemy, Gauntlet};
use crate::base::{Action, Spot, clock};
use crate::content::art::Rgba;
use crate::sim::Rulebook;
use crate::view::{Pen, colour};

const FIRST_LINE: Spot = Spot::new(1, BORDER.rows);
const LABEL: Rgba = colour::GREY;
/// Where the hearts, the list of enemies and the boss's health bar begin.
const BAR_COLUMN: i32 = 28;
const BAR_WIDTH: u16 = 30;
const LOW_HEALTH: u16 = 2;

pub(super) fn draw_titled_border(
    title: &str,
    tint: Rgba,
    is_unranked: bool,
    terminal: &mut Terminal,
) {
    terminal.draw_border(dimmed(tint, 75));
    terminal.write(Spot::new(3, 0), " GAUNTLET ", tint);
    terminal.write_centred(0, &[(&format!(" {title} "), colour::WHITE)]);
    if is_unranked {
        terminal.write(Spot::new(BORDER.columns - 13, 0), " UNRANKED ", LABEL);
    }
}

/// Lists the controls along the bottom border.
pub(super) fn draw_keys(pen: &Pen<'_>, terminal: &mut Terminal) {
    let keys = |action| pen.viewer.legend.cluster(action);
    let (walk, aim, pause) = (keys(Action::Move), keys(Action::Aim), pen.key(Action::Pause));
    let spans = [" Move ", &walk, "   Shoot ", &aim, "   Pause ", &pause, " "];
    let colours = [palette::STEEL, LABEL].into_iter().cycle();
    let spans: Vec<_> = spans.into_iter().zip(colours).collect();
    terminal.write_centred(BORDER.bottom_right().row, &spans);
}

pub(super) fn draw_status(game: &Gauntlet, terminal: &mut Terminal) {
    let health = game.player.health;
    let health_colour = if health <= LOW_HEALTH { colour::RED } else { colour::WHITE };
    let level = format!("{} of {}", game.level, Gauntlet::LEVELS);
    let end = terminal.write_spans(FIRST_LINE, &[("Level ", LABEL), (&level, colour::WHITE)]);
    terminal.write_spans(end, &[("    Health ", LABEL), (&health.to_string(), health_colour)]);
    let hearts = health.max(game.usual_hearts().into());
    draw_bar(0, ('♥', '♥'), (health, hearts), colour::RED, terminal);
    let time = format!("{:>7}", clock(game.ticks));
    terminal.write_right(FIRST_LINE.row, &[("Time ", LABEL), (&time, colour::WHITE)]);

    let second = FIRST_LINE.offset(0, 1);
    let left = game.enemies.len().to_string();
    terminal.write_spans(second, &[("Enemies left ", LABEL), (&left, colour::WHITE)]);
    draw_enemy_list(game, Spot::new(BAR_COLUMN, second.row), terminal);
    let score = format!("{:>7}", game.score());
    terminal.write_right(second.row, &[("Score ", LABEL), (&score, colour::GOLD)]);

    match game.boss() {
        Some(boss) => draw_boss_line(game, boss, terminal),
        None if game.level == Gauntlet::LEVELS => {
            terminal.write_spans(
                FIRST_LINE.offset(0, 2),
                &[("Boss health ", LABEL), ("0", colour::WHITE)],
            );
        }
        None => {
            terminal.write(FIRST_LINE.offset(0, 2), "Boss health --", palette::STEEL);
            terminal.write(
                Spot::new(BAR_COLUMN, FIRST_LINE.row + 2),
                Theme::of(game).tip,
                palette::STEEL,
            );
        }
    }
}

fn draw_enemy_list(game: &Gauntlet, from: Spot, terminal: &mut Terminal) {
    if game.exit.is_some() && game.is_exit_open() {
        terminal.write(from, "The exit is open: go to E", colour::GREEN);
    }
    let mut kinds: Vec<_> = game.enemies.iter().map(Enemy::kind).collect();
    kinds.sort();
    let letters: Vec<_> =
        kinds.iter().map(|&kind| (enemy_letter(kind), enemy_colour(kind))).collect();
    terminal.write_spans(from, &letters);
}

fn draw_boss_line(game: &Gauntlet, boss: &Enemy, terminal: &mut Terminal) {
    let stats = &game.table().boss;
    let (phase, label, tint) = if boss.is_raging() {
        (&stats.raging, "RAGING", colour::RED)
    } else {
        (&stats.peaceful, "Peaceful", colour::GOLD)
    };
    let line = FIRST_LINE.offset(0, 2);
    terminal
        .write_spans(line, &[("Boss health ", LABEL), (&boss.health.to_string(), colour::WHITE)]);
    draw_bar(2, ('█', '░'), (boss.health, boss.health.max(phase.health.get())), tint, terminal);
    terminal.write_right(line.row, &[(label, tint)]);
}

/// Draws one cell per point of health, scaled down if `max` does not fit.
fn draw_bar(
    line: i32,
    glyphs: (char, char),
    (value, max): (u16, u16),
    tint: Rgba,
    to: &mut Terminal,
) {
    let width = max.min(BAR_WIDTH);
    for cell in 0..width {
        let is_full = cell * max < value * width;
        let (glyph, foreground) =
            if is_full { (glyphs.0, tint) } else { (glyphs.1, colour::SLATE) };
        to.put(Spot::new(BAR_COLUMN + i32::from(cell), FIRST_LINE.row + line), glyph, foreground);
    }
}
