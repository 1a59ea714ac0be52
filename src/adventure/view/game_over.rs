//! The screens for a run that is over: game over, and the win.

use super::{AdventureView, hud};
use crate::adventure::rules::Adventure;
use crate::base::{Outcome, Simulation, clock};
use crate::render::{Finale, Pen, colour, draw_result};

/// Once the curtain is down, the panel's right half is left for a menu.
pub(crate) fn draw_ending(
    show: &AdventureView,
    game: &Adventure,
    finale: Finale,
    pen: &mut Pen<'_>,
) {
    show.draw_field(game, Some(finale), pen);
    hud::draw(show, game, game.scene.hero.inventory.selected(), pen);
    let look = match finale.outcome {
        _ if finale.age < Finale::CURTAIN_TICKS => return,
        Outcome::Won => ("THE TRIFORCE IS YOURS", colour::GOLD, "panel_gold"),
        _ if game.scene.hero.health > 0 => ("RUN ENDED", colour::WHITE, "panel"),
        _ => ("GAME OVER", colour::RED, "panel"),
    };
    let (time, kills) = (("Time", clock(game.ticks)), ("Kills", game.scene.kills.to_string()));
    let figures = match game.dungeon() {
        Some(dungeon) => {
            let deaths = dungeon.revivals + u32::from(game.scene.hero.health == 0);
            [time, ("Deaths", deaths.to_string()), kills]
        }
        None => [("Score", game.score().to_string()), kills, time],
    };
    draw_result(look, &figures, finale, pen);
}
