//! Survival's HUD: the fight, the minimap, counters, items, hearts, points, the combo and the dash.

use super::{AdventureView, hud, minimap};
use crate::adventure::data::SurvivalTable;
use crate::adventure::rules::{Adventure, Hero, Place, SurvivalState};
use crate::base::{Item, Point};
use crate::content::art::PixelRect;
use crate::render::{Font, Pen, SCREEN, colour, ellipsize};

const TOP: i32 = 2;
const MINIMAP: PixelRect = PixelRect { x: 4, y: 12, width: 62, height: 34 };
const COUNTERS_X: i32 = 71;
const BUTTONS: (i32, i32) = (109, 23);
const UNRANKED_X: i32 = 137;
const POCKETS_X: i32 = 163;
const HEARTS: (i32, i32) = (173, 14);
const GAUGES_Y: i32 = 37;
const RIGHT: i32 = SCREEN.width - 3;

pub(super) fn draw(
    view: &AdventureView,
    game: &Adventure,
    survival: &SurvivalState,
    selected: Option<Item>,
    pen: &mut Pen<'_>,
) {
    let (scene, hero) = (&game.scene, &game.scene.hero);
    if scene.stage.place == Place::Shop {
        let name = ellipsize(survival.wave().name.as_deref().unwrap_or("Shop"), UNRANKED_X - 8);
        pen.text(Font::Small, &name, MINIMAP.x, TOP, colour::GOLD);
    } else {
        let fight = format!("Fight {}", survival.fight().min(9999));
        pen.text(Font::Small, &fight, MINIMAP.x, TOP, colour::GOLD);
        let left = format!("{} left", survival.enemies_left(scene, &game.rules).min(99_999));
        pen.text(Font::Small, &left, COUNTERS_X, TOP, colour::WHITE);
    }
    if pen.is_unranked {
        pen.text(Font::Small, "UNRANKED", UNRANKED_X, TOP, colour::RED);
    }
    minimap::draw(game, MINIMAP, pen);
    hud::draw_counters(view, hero, COUNTERS_X, pen);
    hud::draw_buttons(hero, selected, BUTTONS, pen);
    draw_pockets(hero, pen);

    let Some(table) = game.rules.survival() else {
        hud::draw_hearts(hero, HEARTS, pen);
        let score = format!("Score {}", survival.fights_cleared.min(9999));
        pen.text_ending_at(Font::Small, &score, RIGHT, TOP, colour::WHITE);
        return;
    };
    draw_hearts_and_gauges(game, table, pen);
}

/// The right-hand part of the HUD, which the Depths have too.
pub(super) fn draw_hearts_and_gauges(game: &Adventure, table: &SurvivalTable, pen: &mut Pen<'_>) {
    let (scene, hero) = (&game.scene, &game.scene.hero);
    hud::draw_hearts(hero, HEARTS, pen);
    let points = scene.tally.points.min(999_999_999).to_string();
    pen.text_ending_at(Font::Small, &points, RIGHT, TOP, colour::WHITE);
    pen.sprite("hud_score", 0, RIGHT - Font::Small.width_of(&points) - 10, TOP);
    draw_combo(game, table, pen);
    let x = RIGHT - 28;
    let share = dash_charge(hero, table);
    pen.sprite("dash_icon", 0, x, GAUGES_Y);
    let gauge = PixelRect { x: x + 10, y: GAUGES_Y + 2, width: 17, height: 3 };
    pen.gauge(gauge, share, if share < 1.0 { colour::GREY } else { colour::BLUE });
}

/// From 0 just after a dash to 1 when the next is ready.
pub(super) fn dash_charge(hero: &Hero, table: &SurvivalTable) -> f32 {
    1.0 - f32::from(hero.dash_cooldown.left()) / f32::from(table.moves.dash.cooldown_ticks.max(1))
}

/// The one-use goods that the hero holds.
fn draw_pockets(hero: &Hero, pen: &mut Pen<'_>) {
    let slots = hero.inventory.slots();
    for (pocket, y) in slots[slots.len() - 2..].iter().zip([21, 38]) {
        match pocket {
            Some(item) => _ = pen.centred(item.name(), 0, Point::pixels(POCKETS_X, y)),
            None => {
                let area = PixelRect { x: POCKETS_X - 6, y: y - 6, width: 12, height: 12 };
                pen.outline(area, colour::DUSK);
            }
        }
    }
}

/// The multiplier, and how near the next one is.
fn draw_combo(game: &Adventure, table: &SurvivalTable, pen: &mut Pen<'_>) {
    let (tally, points) = (&game.scene.tally, &table.points);
    let (multiplier, kills) =
        (tally.multiplier(points), u32::from(points.kills_per_multiplier.get()));
    let is_full = multiplier == u32::from(points.max_multiplier.get());
    let share = if is_full { 1.0 } else { (tally.combo % kills) as f32 / kills as f32 };
    let tint = if multiplier > 1 { colour::GOLD } else { colour::GREY };
    let label = format!("x{multiplier}");
    pen.text(Font::Small, &label, HEARTS.0 + 1, GAUGES_Y, tint);
    let left = Font::Small.width_of(&label) + 4;
    let gauge = PixelRect { x: HEARTS.0 + left, y: GAUGES_Y + 2, width: 46 - left, height: 3 };
    pen.gauge(gauge, share, colour::GOLD);
}
