//! The frame with its captions, and the three status lines under it.

use super::Theme;
use super::cast::{emblem_of, tint_of};
use super::terminal::{FRAME, Terminal, dimmed, ink};
use crate::arcade::gauntlet::{Enemy, Gauntlet};
use crate::base::clock;
use crate::base::{Action, Spot};
use crate::content::art::Rgba;
use crate::sim::Rulebook;
use crate::view::{Pen, colour};

const LEFT: Spot = Spot::new(1, FRAME.rows);
const LABEL: Rgba = colour::GREY;
/// Where the hearts, the roll call and the boss's bar begin.
const GAUGE_COLUMN: i32 = 28;
const GAUGE_WIDTH: u16 = 30;
const LOW_HEALTH: u16 = 2;

pub(super) fn draw_frame(title: &str, tint: Rgba, is_unranked: bool, terminal: &mut Terminal) {
    terminal.frame(dimmed(tint, 75));
    terminal.write(Spot::new(3, 0), " GAUNTLET ", tint);
    terminal.centre(0, &[(&format!(" {title} "), colour::WHITE)]);
    if is_unranked {
        terminal.write(Spot::new(FRAME.columns - 13, 0), " UNRANKED ", LABEL);
    }
}

/// The controls, along the foot of the frame.
pub(super) fn draw_keys(pen: &Pen<'_>, terminal: &mut Terminal) {
    let keys = |action| pen.viewer.legend.cluster(action);
    let (walk, aim, pause) = (keys(Action::Move), keys(Action::Aim), pen.key(Action::Pause));
    let pieces = [" Move ", &walk, "   Shoot ", &aim, "   Pause ", &pause, " "];
    let inks = [ink::STEEL, LABEL].into_iter().cycle();
    terminal.centre(FRAME.last().row, &Vec::from_iter(pieces.into_iter().zip(inks)));
}

pub(super) fn draw_status(game: &Gauntlet, terminal: &mut Terminal) {
    let (health, level) = (game.player.health, format!("{} of {}", game.level, Gauntlet::LEVELS));
    let health_ink = if health <= LOW_HEALTH { colour::RED } else { colour::WHITE };
    let figure = health.to_string();
    terminal.phrase(
        LEFT,
        &[
            ("Level ", LABEL),
            (&level, colour::WHITE),
            ("    Health ", LABEL),
            (&figure, health_ink),
        ],
    );
    let hearts = health.max(game.usual_hearts().into());
    gauge(0, ('♥', '♥'), (health, hearts), colour::RED, terminal);
    terminal.right(
        LEFT.row,
        &[("Time ", LABEL), (&format!("{:>7}", clock(game.ticks)), colour::WHITE)],
    );

    let second = LEFT.offset(0, 1);
    let left = game.enemies.len().to_string();
    terminal.phrase(second, &[("Enemies left ", LABEL), (&left, colour::WHITE)]);
    draw_roll_call(game, Spot::new(GAUGE_COLUMN, second.row), terminal);
    terminal
        .right(second.row, &[("Score ", LABEL), (&format!("{:>7}", game.score()), colour::GOLD)]);

    match game.boss() {
        Some(boss) => draw_boss_line(game, boss, terminal),
        None if game.level == Gauntlet::LEVELS => {
            terminal.phrase(LEFT.offset(0, 2), &[("Boss health ", LABEL), ("0", colour::WHITE)]);
        }
        None => {
            terminal.write(LEFT.offset(0, 2), "Boss health --", ink::STEEL);
            terminal.write(Spot::new(GAUGE_COLUMN, LEFT.row + 2), Theme::of(game).tip, ink::STEEL);
        }
    }
}

fn draw_roll_call(game: &Gauntlet, from: Spot, terminal: &mut Terminal) {
    if game.exit.is_some() && game.is_exit_open() {
        terminal.write(from, "The exit is open: go to E", colour::GREEN);
    }
    let mut kinds = Vec::from_iter(game.enemies.iter().map(Enemy::kind));
    kinds.sort();
    terminal.phrase(from, &Vec::from_iter(kinds.iter().map(|&it| (emblem_of(it), tint_of(it)))));
}

fn draw_boss_line(game: &Gauntlet, boss: &Enemy, terminal: &mut Terminal) {
    let stats = &game.table().boss;
    let (phase, mood, tint) = if boss.is_raging() {
        (&stats.raging, "RAGING", colour::RED)
    } else {
        (&stats.peaceful, "Peaceful", colour::GOLD)
    };
    let (line, figure) = (LEFT.offset(0, 2), boss.health.to_string());
    terminal.phrase(line, &[("Boss health ", LABEL), (&figure, colour::WHITE)]);
    gauge(2, ('█', '░'), (boss.health, boss.health.max(phase.health.get())), tint, terminal);
    terminal.right(line.row, &[(mood, tint)]);
}

/// A cell for each point, or a share of the room if there are too many.
fn gauge(line: i32, glyphs: (char, char), (some, all): (u16, u16), tint: Rgba, to: &mut Terminal) {
    let width = all.min(GAUGE_WIDTH);
    for cell in 0..width {
        let is_full = cell * all < some * width;
        let (glyph, ink) = if is_full { (glyphs.0, tint) } else { (glyphs.1, colour::SLATE) };
        to.put(Spot::new(GAUGE_COLUMN + i32::from(cell), LEFT.row + line), glyph, ink);
    }
}
