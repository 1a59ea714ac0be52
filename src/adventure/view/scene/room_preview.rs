//! Draws a room for the dungeon's picture, with its hidden items and push blocks marked.

use super::{DrawContext, doors, ground, objects, puzzles, sprite_name};
use crate::adventure::data::{Cell, ItemCondition};
use crate::adventure::rules::Adventure;
use crate::adventure::view::AdventureView;
use crate::render::{GameView, Pen, colour};

/// Draws the room that a game has just begun in, with its top-left corner at the pen's origin.
pub(crate) fn draw_room_preview(game: &Adventure, pen: &mut Pen<'_>) {
    let (stage, enemy_table) = (&game.scene.stage, &game.rules.tables.enemies);
    let view = &AdventureView::new(game);
    let ctx = DrawContext { game, view, options: pen.options, visible: stage.area() };
    ground::draw_floor(ctx, stage, pen);
    puzzles::draw_standing(ctx, stage, pen);
    objects::draw_props(ctx, pen);
    ground::draw_walls(ctx, stage, pen);
    doors::draw(ctx, stage, pen);
    for (pos, &cell) in stage.room.cells.iter() {
        let centre = pos.centre();
        match cell {
            Cell::Start => _ = pen.centred("editor_start", 0, centre),
            Cell::PushBlock { .. } => _ = pen.centred("editor_push", 0, centre),
            Cell::Item(item, ItemCondition::OnClear | ItemCondition::OnSignal(_)) => {
                pen.centred(item.name(), 0, centre).tinted(colour::faded(colour::UNTINTED, 150));
            }
            Cell::Item(item, _) => _ = pen.centred(item.name(), 0, centre),
            Cell::Enemy(id) => {
                let sprite = sprite_name(pen.atlas, enemy_table.name(id), &enemy_table[id]);
                pen.centred(sprite, 0, centre).repaint(enemy_table[id].colours);
            }
            _ => {}
        }
    }
}
