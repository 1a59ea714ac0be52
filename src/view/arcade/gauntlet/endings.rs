//! The credits and the failure screen.

use super::cast::tint_of;
use super::terminal::{Banner, FRAME, Terminal, dimmed, ink, mix};
use super::{GauntletShow, Theme, status};
use crate::arcade::gauntlet::{Gauntlet, Kind};
use crate::base::{Outcome, Spot, Ticks};
use crate::base::{clock, counted};
use crate::content::art::Rgba;
use crate::sim::Rulebook;
use crate::view::{Finale, Pen, colour};

/// How long the board takes to fade. Until then the keys of the last fight do nothing.
pub(crate) const CURTAIN_TICKS: Ticks = 60;
const BANNER_ROW: i32 = 2;
const RESULT_ROW: i32 = 7;
const PROMPT_ROW: i32 = FRAME.rows - 3;
/// The rows that the credits roll through.
const ROLL: std::ops::Range<i32> = 10..18;
const TICKS_A_LINE: Ticks = 40;

enum Credit {
    Gap,
    Heading(&'static str),
    Line(&'static str),
    Role(&'static str, Rgba, &'static str),
}

fn credits() -> [Credit; 19] {
    use Credit::{Gap, Heading, Line, Role};
    [
        Heading("C R E D I T S"),
        Gap,
        Role("p", ink::ICE, "You, who saw it through"),
        Role("aa", tint_of(Kind::Walker), "The walkers, who meant no harm"),
        Role("bb", tint_of(Kind::Stalker), "The stalkers, who did"),
        Role("c D", tint_of(Kind::Popup), "The pop-ups, in two minds"),
        Role("Zzzz", tint_of(Kind::Snake), "The snakes, who never looked back"),
        Role("x X", ink::AMBER, "The fires, who took no side"),
        Role("h", colour::PINK, "Health, when it was needed"),
        Role("e E", colour::GREEN, "The exit, who waited"),
        Role("(o)", colour::GOLD, "The Face, who lost its temper"),
        Gap,
        Heading("RULES, LETTERS AND MUSIC"),
        Line("The Eaglekeep project"),
        Gap,
        Line("No character was harmed that cannot be typed again."),
        Gap,
        Heading("Thank you for playing."),
        Gap,
    ]
}

impl GauntletShow {
    /// `finale.age` counts from when the curtain was down.
    pub(super) fn ending(&self, game: &Gauntlet, finale: Finale) -> Terminal {
        let mut terminal = Terminal::new();
        let (word, title, tint) = match finale.outcome {
            Outcome::Won => ("VICTORY", "The Face is no more", colour::GOLD),
            _ => ("GAME OVER", Theme::of(game).name, colour::RED),
        };
        status::draw_frame(title, tint, finale.unranked.is_some(), &mut terminal);
        status::draw_status(game, &mut terminal);
        let strength = 40 + 3 * finale.age.min(20) as i32;
        let banner = |row| Some(Banner { text: word.into(), row, tint: dimmed(tint, strength) });
        let (time, kills) = (clock(game.ticks), game.kills());
        let slain = format!("{} slain", counted(kills, "enemy", "enemies"));
        if finale.outcome == Outcome::Won {
            terminal.banner = banner(BANNER_ROW);
            draw_stars(finale.age, &mut terminal);
            terminal
                .centre(RESULT_ROW, &[(&format!("Won in {time}, with {slain}"), colour::WHITE)]);
            if let Some(cause) = finale.unranked {
                terminal.centre(RESULT_ROW + 1, &[(&format!("Unranked: {cause}"), ink::STEEL)]);
            }
            draw_roll(finale.age, &mut terminal);
        } else {
            terminal.banner = banner(BANNER_ROW + 2);
            let fate = if game.player.health == 0 { "You fell" } else { "The run ended" };
            let line = format!("{fate} on level {} after {time}, with {slain}.", game.level);
            terminal.centre(RESULT_ROW + 3, &[(&line, colour::WHITE)]);
            draw_grave(RESULT_ROW + 5, &mut terminal);
        }
        terminal
    }
}

/// What the player can do next, under either ending.
pub(crate) fn draw_prompt(prompt: &str, pen: &mut Pen<'_>) {
    let mut terminal = Terminal::new();
    terminal.centre(PROMPT_ROW, &[(prompt, ink::ICE)]);
    terminal.overlay(pen);
}

/// It starts with its first lines in view, and goes round for ever.
fn draw_roll(age: Ticks, terminal: &mut Terminal) {
    let credits = credits();
    let first = (age / TICKS_A_LINE).saturating_sub(3) as usize % credits.len();
    for (row, credit) in ROLL.zip(credits.iter().cycle().skip(first)) {
        let is_at_edge = row == ROLL.end - 1 || (row == ROLL.start && first > 0);
        let shade = |tint| dimmed(tint, if is_at_edge { 45 } else { 100 });
        match *credit {
            Credit::Gap => {}
            Credit::Heading(text) => terminal.centre(row, &[(text, shade(colour::GOLD))]),
            Credit::Line(text) => terminal.centre(row, &[(text, shade(colour::GREY))]),
            Credit::Role(letters, tint, part) => {
                let (letters, part) = (format!("{letters:>4}   "), format!("{part:<33}"));
                terminal.centre(row, &[(&letters, shade(tint)), (&part, shade(colour::GREY))]);
            }
        }
    }
}

/// They twinkle down both margins.
fn draw_stars(age: Ticks, terminal: &mut Terminal) {
    const MARGIN: u32 = 11;
    for star in 0..36 {
        let (inset, row) = ((2 + star * 7 % MARGIN) as i32, 1 + (star * 11 / 2 % 20) as i32);
        let column = if star % 2 == 0 { inset } else { FRAME.columns - 1 - inset };
        let swell = ((age + 37 * star) % 160).abs_diff(80) as i32;
        let glyph = ['·', '·', '+', '*', '*'][swell as usize / 20];
        let tint = mix(colour::GOLD, colour::PINK, (star * 29 % 100) as i32);
        terminal.put(Spot::new(column, row), glyph, dimmed(tint, 20 + swell));
    }
}

fn draw_grave(top: i32, terminal: &mut Terminal) {
    let stone = ink::STEEL;
    terminal.centre(top, &[(" .-----. ", stone)]);
    terminal.centre(top + 1, &[("| R I P |", stone)]);
    terminal.centre(top + 2, &[("|   ", stone), ("p", ink::ICE), ("   |", stone)]);
    terminal.centre(top + 3, &[("|       |", stone)]);
    terminal.centre(top + 4, &[(r#"'"'"'""'"'"'"'""'"#, dimmed(colour::GREEN, 55))]);
}
