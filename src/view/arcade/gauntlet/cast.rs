//! The letters, colours and faces of the enemies.

use super::scene::on_screen;
use super::terminal::{Terminal, dimmed, ink, mix};
use crate::arcade::gauntlet::{Enemy, Kind};
use crate::content::art::Rgba;
use crate::view::colour;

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

pub(super) fn tint_of(kind: Kind) -> Rgba {
    match kind {
        Kind::Walker => ink::MINT,
        Kind::Stalker => ink::VIOLET,
        Kind::Popup => colour::GOLD,
        Kind::Snake => ink::LIME,
        Kind::Boss => colour::RED,
    }
}

/// How a kind is written in a line of text.
pub(super) fn emblem_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Walker => "a",
        Kind::Stalker => "b",
        Kind::Popup => "c",
        Kind::Snake => "Z",
        Kind::Boss => "@",
    }
}

/// `glare` is how far a fresh hit has whitened it, in percent.
pub(super) fn draw_enemy(enemy: &Enemy, glare: i32, terminal: &mut Terminal) {
    if enemy.is_boss() {
        return draw_face(enemy, glare, terminal);
    }
    let (tint, soft) = (tint_of(enemy.kind()), enemy.soft_part());
    for spot in enemy.body.spots() {
        let is_soft = soft.is_some_and(|soft| soft.contains(spot));
        // What cannot be hurt is steel.
        let (glyph, ink, paper) = match (enemy.kind(), is_soft) {
            (Kind::Popup, false) => ('c', colour::WHITE, colour::SLATE),
            (Kind::Popup, true) => ('D', ink::CREAM, ink::COPPER),
            (Kind::Snake, false) => ('Z', colour::WHITE, ink::STEEL),
            (Kind::Snake, true) => ('z', tint, dimmed(tint, 25)),
            (Kind::Stalker, _) => ('b', ink::LILAC, dimmed(tint, 45)),
            _ => ('a', tint, dimmed(tint, 25)),
        };
        terminal.put(on_screen(spot), glyph, ink);
        terminal.wash(on_screen(spot), mix(paper, colour::WHITE, glare), 100);
    }
}

fn draw_face(boss: &Enemy, glare: i32, terminal: &mut Terminal) {
    let (face, skin, lines) = if boss.is_raging() {
        (RAGING, ink::CRIMSON, colour::WHITE)
    } else {
        (PEACEFUL, colour::GOLD, ink::RUST)
    };
    // It is large and is hit several times a second, so it only pales.
    let skin = mix(skin, colour::WHITE, glare / 3);
    for (line, row) in face.into_iter().zip(0..) {
        for (glyph, column) in line.chars().zip(0..) {
            let spot = on_screen(boss.body.corner.offset(column, row));
            match glyph {
                CORNER => terminal.put(spot, glyph, skin),
                _ => {
                    terminal.put(spot, glyph, if glyph == '░' { colour::RED } else { lines });
                    terminal.wash(spot, skin, 100);
                }
            }
        }
    }
}
