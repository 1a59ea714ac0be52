//! The letters, colours and faces of the enemies.

use super::board::on_screen;
use super::terminal::{Terminal, dimmed, mix, palette};
use crate::arcade::gauntlet::rules::{Enemy, EnemyKind};
use crate::content::art::Rgba;
use crate::render::colour;

type Face = [&'static str; 7];

const PEACEFUL: Face = [
    r"▒           ▒",
    r"  .-.   .-.  ",
    r"  (o)   (o)  ",
    r" ░░   u   ░░ ",
    r"  \_______/  ",
    r"     ---     ",
    r"▒           ▒",
];
const RAGING: Face = [
    r"▒ __     __ ▒",
    r"  __\   /__  ",
    r"  (@)\ /(@)  ",
    r"      ^      ",
    r"  /VVVVVVV\  ",
    r"  \AAAAAAA/  ",
    r"▒           ▒",
];
/// Marks the corners of a face, which are rounded off.
const CORNER: char = '▒';

/// The letter and the colour of a kind of enemy.
pub(super) fn enemy_icon(kind: EnemyKind) -> (&'static str, Rgba) {
    match kind {
        EnemyKind::Walker => ("a", palette::MINT),
        EnemyKind::Stalker => ("b", palette::VIOLET),
        EnemyKind::Popup => ("c", colour::GOLD),
        EnemyKind::Snake => ("Z", palette::LIME),
        EnemyKind::Boss => ("@", colour::RED),
    }
}

pub(super) fn enemy_colour(kind: EnemyKind) -> Rgba {
    enemy_icon(kind).1
}

/// `flash` is how white a recent hit has made the enemy, in percent.
pub(super) fn draw_enemy(enemy: &Enemy, flash: i32, terminal: &mut Terminal) {
    if enemy.is_boss() {
        draw_face(enemy, flash, terminal);
        return;
    }
    let (tint, vulnerable) = (enemy_colour(enemy.kind()), enemy.vulnerable_area());
    for pos in enemy.body.cell_positions() {
        let is_vulnerable = vulnerable.is_some_and(|vulnerable| vulnerable.contains(pos));
        // Parts that cannot be hurt are grey.
        let (glyph, foreground, background) = match (enemy.kind(), is_vulnerable) {
            (EnemyKind::Popup, false) => ('c', colour::WHITE, colour::SLATE),
            (EnemyKind::Popup, true) => ('D', palette::CREAM, palette::COPPER),
            (EnemyKind::Snake, false) => ('Z', colour::WHITE, palette::STEEL),
            (EnemyKind::Snake, true) => ('z', tint, dimmed(tint, 25)),
            (EnemyKind::Stalker, _) => ('b', palette::LILAC, dimmed(tint, 45)),
            _ => ('a', tint, dimmed(tint, 25)),
        };
        terminal.put(on_screen(pos), glyph, foreground);
        terminal.tint_background(on_screen(pos), mix(background, colour::WHITE, flash), 100);
    }
}

fn draw_face(boss: &Enemy, flash: i32, terminal: &mut Terminal) {
    let (face, skin, lines) = if boss.is_raging() {
        (RAGING, palette::CRIMSON, colour::WHITE)
    } else {
        (PEACEFUL, colour::GOLD, palette::RUST)
    };
    // The boss is large and is hit several times a second, so its flash is weaker.
    let skin = mix(skin, colour::WHITE, flash / 3);
    for (line, row) in face.into_iter().zip(0..) {
        for (glyph, column) in line.chars().zip(0..) {
            let pos = on_screen(boss.body.corner.offset(column, row));
            if glyph == CORNER {
                terminal.put(pos, glyph, skin);
            } else {
                terminal.put(pos, glyph, if glyph == '░' { colour::RED } else { lines });
                terminal.tint_background(pos, skin, 100);
            }
        }
    }
}
