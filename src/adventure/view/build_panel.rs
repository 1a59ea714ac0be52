//! The hero's relics and family counts, on the inventory screen.

use super::{draw_family_emblem, draw_relic_icon};
use crate::adventure::rules::Adventure;
use crate::base::{Direction, Point};
use crate::content::art::PixelRect;
use crate::render::{Font, HUD_HEIGHT, Pen, SCREEN, colour, draw_band_at};

const ICON: i32 = 17;
const FAMILY_COLUMNS: usize = 3;
const MAX_FAMILIES: usize = 6;

/// Draws the icons in `area`, and two rows of families under it.
pub(super) fn draw(game: &Adventure, area: PixelRect, pen: &mut Pen<'_>) {
    let (build, table) = (&game.scene.hero.build, &game.rules.tables.relics);
    if build.is_empty() {
        pen.centred_paragraphs(&["Win a fight to choose a relic".into()], area, colour::GREY);
    }
    for (index, &id) in build.relics().iter().enumerate() {
        let place = icon_area(index, build.relics().len(), area);
        draw_relic_icon(table, id, Point::pixels(place.x + ICON / 2, place.y + ICON / 2), pen);
    }

    let mut families: Vec<&str> = table.offerable().map(|(_, _, relic)| &*relic.family).collect();
    families.sort_unstable();
    families.dedup();
    families.sort_by_key(|family| std::cmp::Reverse(build.family_count(family, table)));
    for (index, family) in families.into_iter().take(MAX_FAMILIES).enumerate() {
        let count = build.family_count(family, table);
        let bonuses = table.iter().filter(|(_, _, row)| row.family == family);
        let needs = bonuses.filter_map(|(_, _, row)| Some(usize::from(row.needs?.get())));
        let has_bonus = needs.clone().any(|needs| needs <= count);
        let label = match needs.filter(|&needs| needs > count).min() {
            Some(next @ ..10) => format!("{count}/{next}"),
            _ => count.to_string(),
        };
        let tint = match count {
            0 => colour::GREY,
            _ if has_bonus => colour::GOLD,
            _ => colour::WHITE,
        };
        let x = area.x + 2 + 35 * (index % FAMILY_COLUMNS) as i32;
        let y = area.y + area.height + 2 + 10 * (index / FAMILY_COLUMNS) as i32;
        draw_family_emblem(family, Point::pixels(x + 4, y + 4), pen);
        pen.text(Font::Small, &label, x + 10, y, tint);
    }
}

/// Describes the relic under the mouse, in a band over the HUD.
pub(super) fn draw_pointed_relic(game: &Adventure, area: PixelRect, pen: &mut Pen<'_>) {
    let (relics, table) = (game.scene.hero.build.relics(), &game.rules.tables.relics);
    let Some(mouse) = pen.options.mouse else { return };
    let pointed = (0..relics.len()).rfind(|&it| icon_area(it, relics.len(), area).contains(mouse));
    if let Some(relic) = pointed.map(|index| &table[relics[index]]) {
        let detail = format!("{}\n{}", relic.text, relic.cost.as_deref().unwrap_or(""));
        let hud = SCREEN.part(0, SCREEN.height - HUD_HEIGHT, SCREEN.width, HUD_HEIGHT);
        pen.fill(hud, colour::INK);
        #[cfg(test)]
        pen.frame.hide_words(pen.area_on_screen(hud));
        draw_band_at(Direction::Down, &relic.title, colour::GOLD, &detail, pen);
    }
}

/// When the icons do not fit side by side, they overlap.
fn icon_area(index: usize, count: usize, area: PixelRect) -> PixelRect {
    let (mut columns, mut rows) = (area.width / ICON, area.height / ICON);
    while ((columns * rows) as usize) < count {
        if 2 * columns <= 3 * rows { columns += 1 } else { rows += 1 }
    }
    let (column, row) = (index as i32 % columns, index as i32 / columns);
    let x = column * (area.width - ICON) / (columns - 1);
    area.part(x, row * (area.height - ICON) / (rows - 1), ICON, ICON)
}
