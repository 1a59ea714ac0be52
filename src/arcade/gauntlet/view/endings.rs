//! The victory screen with its credits, and the game-over screen.

use super::sprites::enemy_colour;
use super::terminal::{BORDER, Banner, Terminal, dimmed, mix, palette};
use super::theme::Theme;
use super::{GauntletView, hud};
use crate::arcade::gauntlet::rules::{EnemyKind, Gauntlet};
use crate::base::{CellPos, Outcome, Simulation, Ticks, clock, counted};
use crate::content::art::Rgba;
use crate::render::{Pen, RunEnd, colour};

/// How long the board takes to fade out. Input is ignored until then.
pub(crate) const FADE_OUT_TICKS: Ticks = 60;
const BANNER_ROW: i32 = 2;
const RESULT_ROW: i32 = 7;
const PROMPT_ROW: i32 = BORDER.rows - 3;
/// The rows that the credits scroll through.
const CREDIT_ROWS: std::ops::Range<i32> = 10..18;
const TICKS_PER_LINE: Ticks = 40;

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
        Role("p", palette::ICE, "You, who saw it through"),
        Role("aa", enemy_colour(EnemyKind::Walker), "The walkers, who meant no harm"),
        Role("bb", enemy_colour(EnemyKind::Stalker), "The stalkers, who did"),
        Role("c D", enemy_colour(EnemyKind::Popup), "The pop-ups, in two minds"),
        Role("Zzzz", enemy_colour(EnemyKind::Snake), "The snakes, who never looked back"),
        Role("x X", palette::AMBER, "The fires, who took no side"),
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

impl GauntletView {
    /// `run_end.age` counts from the end of the fade-out.
    pub(super) fn ending(&self, game: &Gauntlet, run_end: RunEnd) -> Terminal {
        let mut terminal = Terminal::new();
        let (word, title, tint) = match run_end.outcome {
            Outcome::Won => ("VICTORY", "You beat the Face", colour::GOLD),
            _ => ("GAME OVER", Theme::of(game).name, colour::RED),
        };
        hud::draw_border(title, tint, run_end.unranked.is_some(), &mut terminal);
        hud::draw_status(game, &mut terminal);
        let strength = 40 + 3 * run_end.age.min(20) as i32;
        let banner = |row| Some(Banner { text: word.into(), row, tint: dimmed(tint, strength) });
        let (time, kills) = (clock(game.ticks), game.kills());
        let defeated = format!("{} defeated", counted(kills, "enemy", "enemies"));
        if run_end.outcome == Outcome::Won {
            terminal.banner = banner(BANNER_ROW);
            draw_stars(run_end.age, &mut terminal);
            let line = format!("Won in {time}, with {defeated}");
            terminal.write_centred(RESULT_ROW, &[(&line, colour::WHITE)]);
            if let Some(cause) = run_end.unranked {
                let line = format!("Unranked: {cause}");
                terminal.write_centred(RESULT_ROW + 1, &[(&line, palette::STEEL)]);
            }
            draw_credits(run_end.age, &mut terminal);
        } else {
            terminal.banner = banner(BANNER_ROW + 2);
            let cause = if game.player.health == 0 { "You died" } else { "The run ended" };
            let line = format!("{cause} on level {} after {time}, with {defeated}.", game.level);
            terminal.write_centred(RESULT_ROW + 3, &[(&line, colour::WHITE)]);
            draw_grave(RESULT_ROW + 5, &mut terminal);
        }
        terminal
    }
}

/// Draws the keys that the player can press next, under either ending.
pub(crate) fn draw_prompt(prompt: &str, pen: &mut Pen<'_>) {
    let mut terminal = Terminal::new();
    terminal.write_centred(PROMPT_ROW, &[(prompt, palette::ICE)]);
    terminal.draw_cells(pen);
}

/// The credits start with their first lines visible, and loop.
fn draw_credits(age: Ticks, terminal: &mut Terminal) {
    let credits = credits();
    let first = (age / TICKS_PER_LINE).saturating_sub(3) as usize % credits.len();
    for (row, credit) in CREDIT_ROWS.zip(credits.iter().cycle().skip(first)) {
        let is_at_edge = row == CREDIT_ROWS.end - 1 || (row == CREDIT_ROWS.start && first > 0);
        let shade = |tint| dimmed(tint, if is_at_edge { 45 } else { 100 });
        match *credit {
            Credit::Gap => {}
            Credit::Heading(text) => terminal.write_centred(row, &[(text, shade(colour::GOLD))]),
            Credit::Line(text) => terminal.write_centred(row, &[(text, shade(colour::GREY))]),
            Credit::Role(letters, tint, role) => {
                let (icon, role) = (format!("{letters:>4}   "), format!("{role:<33}"));
                terminal.write_centred(row, &[(&icon, shade(tint)), (&role, shade(colour::GREY))]);
            }
        }
    }
}

/// Draws twinkling stars in both margins.
fn draw_stars(age: Ticks, terminal: &mut Terminal) {
    const MARGIN: u32 = 11;
    for star in 0..36 {
        let (inset, row) = ((2 + star * 7 % MARGIN) as i32, 1 + (star * 11 / 2 % 20) as i32);
        let column = if star % 2 == 0 { inset } else { BORDER.columns - 1 - inset };
        let pulse = ((age + 37 * star) % 160).abs_diff(80) as i32;
        let glyph = ['·', '·', '+', '*', '*'][pulse as usize / 20];
        let tint = mix(colour::GOLD, colour::PINK, (star * 29 % 100) as i32);
        terminal.put(CellPos::new(column, row), glyph, dimmed(tint, 20 + pulse));
    }
}

fn draw_grave(top: i32, terminal: &mut Terminal) {
    let stone = palette::STEEL;
    terminal.write_centred(top, &[(" .-----. ", stone)]);
    terminal.write_centred(top + 1, &[("| R I P |", stone)]);
    terminal.write_centred(top + 2, &[("|   ", stone), ("p", palette::ICE), ("   |", stone)]);
    terminal.write_centred(top + 3, &[("|       |", stone)]);
    terminal.write_centred(top + 4, &[(r#"'"'"'""'"'"'"'""'"#, dimmed(colour::GREEN, 55))]);
}
