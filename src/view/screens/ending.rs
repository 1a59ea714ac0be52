//! The screens for a run that is over: game over, and the win.

use crate::base::Outcome;
use crate::base::clock;
use crate::content::art::{Patch, Rgba};
use crate::sim::{Game, Rulebook};
use crate::view::{Finale, Font, Pen, SCREEN, Show, colour, hud};

const MIDDLE: i32 = SCREEN.width / 2;
const PANEL: Patch = Patch { x: 16, y: 112, width: 224, height: 72 };

/// Once the curtain is down, the panel's right half is left for a menu.
pub(in crate::view) fn draw_ending(show: &Show, game: &Game, finale: Finale, pen: &mut Pen<'_>) {
    show.draw_field(game, Some(finale), pen);
    hud::draw(show, game, game.scene.hero.inventory.selected(), pen);
    let look = match finale.outcome {
        _ if finale.age < Finale::CURTAIN_TICKS => return,
        Outcome::Won => ("THE TRIFORCE IS YOURS", colour::GOLD, "panel_gold"),
        _ if game.scene.hero.health > 0 => ("RUN ENDED", colour::WHITE, "panel"),
        _ => ("GAME OVER", colour::RED, "panel"),
    };
    let (time, kills) = (("Time", clock(game.ticks)), ("Kills", game.scene.kills.to_string()));
    let figures = match game.crawl() {
        Some(crawl) => {
            let deaths = crawl.revivals + u32::from(game.scene.hero.health == 0);
            [time, ("Deaths", deaths.to_string()), kills]
        }
        None => [("Score", game.score().to_string()), kills, time],
    };
    draw_result(look, &figures, finale, pen);
}

/// A heading in its colour, over a panel of the named sprite that has up to three figures.
pub(in crate::view) fn draw_result(
    (heading, tint, panel): (&str, Rgba, &str),
    figures: &[(&str, String)],
    finale: Finale,
    pen: &mut Pen<'_>,
) {
    pen.caption(Font::Bold, heading, MIDDLE, 96, tint);
    pen.panel(panel, PANEL);
    draw_figures(figures, PANEL.part(14, 19 + (3 - figures.len() as i32) * 6, 84, 13), pen);
    pen.fill(PANEL.part(107, 14, 1, PANEL.height - 28), colour::SLATE);
    if let Some(reason) = finale.unranked {
        pen.text_centred(Font::Small, &format!("Unranked: {reason}"), MIDDLE, 192, colour::GREY);
    }
}

/// Names on the left and values on the right, in rows the size of `first_row`.
pub(super) fn draw_figures(figures: &[(&str, String)], first_row: Patch, pen: &mut Pen<'_>) {
    for ((name, value), row) in figures.iter().zip(0..) {
        let y = first_row.y + row * first_row.height;
        pen.text(Font::Small, name, first_row.x, y, colour::GREY);
        pen.text_ending_at(Font::Small, value, first_row.x + first_row.width, y, colour::WHITE);
    }
}
