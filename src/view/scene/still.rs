//! A room as its author drew it, hidden things and all, with nobody playing.

use super::{Sight, doors, ground, sprite_name, things};
use crate::content::rooms::{Cell, Terms};
use crate::sim::Game;
use crate::view::{Pen, Presenter, Show, colour};

/// Draws the room that a game has just begun in, with its top-left corner at the pen's origin.
pub(in crate::view) fn draw_still(game: &Game, pen: &mut Pen<'_>) {
    let (stage, bestiary) = (&game.scene.stage, &game.rules.tables.enemies);
    let sight = Sight { game, show: &Show::new(game), viewer: pen.viewer, visible: stage.area() };
    ground::draw_floor(sight, stage, pen);
    things::draw_fixtures(sight, pen);
    ground::draw_walls(sight, stage, pen);
    doors::draw(sight, stage, pen);
    for (spot, &cell) in stage.room.cells.iter() {
        let centre = spot.centre();
        match cell {
            Cell::Start => _ = pen.centred("editor_start", 0, centre),
            Cell::PushBlock { .. } => _ = pen.centred("editor_push", 0, centre),
            Cell::Item(item, Terms::OnClear) => {
                pen.centred(item.name(), 0, centre).tinted(colour::faded(colour::UNTINTED, 150));
            }
            Cell::Item(item, _) => _ = pen.centred(item.name(), 0, centre),
            Cell::Enemy(id) => {
                let sprite = sprite_name(pen.atlas, bestiary.name(id), &bestiary[id]);
                pen.centred(sprite, 0, centre).repaint(bestiary[id].colours);
            }
            _ => {}
        }
    }
}
