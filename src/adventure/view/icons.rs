//! The pictures and names of relics, families, kits and enemies, for any screen.

use super::scene::sprite_name;
use crate::adventure::data::{EnemyTable, KindId, RelicId, RelicTable};
use crate::base::Point;
use crate::render::{Pen, Quad};

/// Draws a relic's 16 by 16 icon. A family bonus shows its family's emblem.
pub(crate) fn draw_relic_icon<'a>(
    relics: &RelicTable,
    id: RelicId,
    centre: Point,
    pen: &'a mut Pen<'_>,
) -> &'a mut Quad {
    if relics[id].needs.is_some() {
        return draw_family_emblem(&relics[id].family, centre, pen);
    }
    draw_or(&format!("relic_{}", relics.name(id)), "relic_unknown", centre, pen)
}

/// Draws a family's 8 by 8 emblem.
pub(crate) fn draw_family_emblem<'a>(
    family: &str,
    centre: Point,
    pen: &'a mut Pen<'_>,
) -> &'a mut Quad {
    draw_or(&format!("family_{family}"), "hud_flag", centre, pen)
}

/// Draws a kit's 16 by 16 icon.
pub(crate) fn draw_kit_icon<'a>(kit: &str, centre: Point, pen: &'a mut Pen<'_>) -> &'a mut Quad {
    draw_or(&format!("kit_{kit}"), "kit_knight", centre, pen)
}

/// Draws an enemy at its own size: 16 pixels across, or up to 48 for a boss.
pub(crate) fn draw_enemy_portrait<'a>(
    enemies: &EnemyTable,
    id: KindId,
    frame: u32,
    centre: Point,
    pen: &'a mut Pen<'_>,
) -> &'a mut Quad {
    let name = sprite_name(pen.atlas, enemies.name(id), &enemies[id]);
    pen.centred(name, frame, centre).repaint(enemies[id].colours)
}

/// An enemy's title, or else its name with capitals and spaces.
pub(crate) fn enemy_title(enemies: &EnemyTable, id: KindId) -> String {
    enemies[id].title.clone().unwrap_or_else(|| title_case(enemies.name(id)))
}

pub(super) fn title_case(name: &str) -> String {
    name.split('_').map(capitalized).collect::<Vec<_>>().join(" ")
}

pub(super) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// A pack may add a row and no sprite for it.
fn draw_or<'a>(name: &str, fallback: &str, centre: Point, pen: &'a mut Pen<'_>) -> &'a mut Quad {
    let name = if pen.atlas.find(name).is_some() { name } else { fallback };
    pen.centred(name, 0, centre)
}
