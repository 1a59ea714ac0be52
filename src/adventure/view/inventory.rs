//! The pause screen, which slides down and pushes the HUD to the bottom.

use super::{AdventureView, MapLayout, build_panel, draw_relic_icon, hud};
use crate::adventure::rules::{Adventure, ModeState, SurvivalState};
use crate::base::{Action, Item, Point, Ticks, clock};
use crate::content::art::PixelRect;
use crate::render::{FIELD, Font, Pen, SCREEN, colour, draw_stats};

pub(crate) const SLOTS_PER_ROW: usize = 5;
const SLIDE_TICKS: Ticks = 14;
const ITEMS: PixelRect = PixelRect { x: 4, y: 4, width: 120, height: 88 };
const TREASURES: PixelRect = PixelRect { x: 4, y: 94, width: 120, height: 48 };
const PROGRESS: PixelRect = PixelRect { x: 132, y: 4, width: 120, height: 136 };
const RELICS: PixelRect = PROGRESS.part(9, 19, 102, 68);

pub(crate) fn slot_area(slot: usize) -> PixelRect {
    let (column, row) = ((slot % SLOTS_PER_ROW) as i32, (slot / SLOTS_PER_ROW) as i32);
    ITEMS.part(7 + 21 * column, 21 + 24 * row, 22, 24)
}

/// `age` is how long the screen has been open.
pub(crate) fn draw_inventory(
    view: &AdventureView,
    game: &Adventure,
    cursor: usize,
    age: Ticks,
    pen: &mut Pen<'_>,
) {
    let left = 1.0 - age.min(SLIDE_TICKS) as f32 / SLIDE_TICKS as f32;
    let hidden = (FIELD.height as f32 * left * left) as i32;
    let pen = &mut if hidden > 0 {
        view.draw_field(game, None, &mut pen.shifted(0, FIELD.height - hidden).moving());
        pen.shifted(0, -hidden).moving()
    } else {
        pen.shifted(0, 0)
    };
    pen.fill(PixelRect { height: FIELD.height, ..SCREEN }, colour::BLACK);
    let inventory = &game.scene.hero.inventory;
    let chosen = inventory.slots()[cursor];
    hud::draw(view, game, chosen.or(inventory.selected()), &mut pen.shifted(0, FIELD.height));

    titled_panel(ITEMS, "ITEMS", pen);
    for (slot, item) in inventory.slots().into_iter().enumerate() {
        let area = slot_area(slot);
        let centre = Point::pixels(area.x + area.width / 2, area.y + area.height / 2);
        match item {
            Some(item) => _ = pen.centred(item.name(), 0, centre),
            None => pen.fill(area.part(10, 11, 2, 2), colour::SLATE),
        }
        if slot == cursor {
            pen.centred("selector", view.clock / 16, centre);
        }
    }
    let name: String =
        chosen.map_or("", |item| game.rules.tables.items.name(item)).chars().take(17).collect();
    pen.text_centred(Font::Small, &name, ITEMS.x + ITEMS.width / 2, ITEMS.y + 72, colour::WHITE);

    if game.dungeon().is_some() && !game.scene.hero.build.is_empty() {
        draw_relic_rows(game, pen);
    } else {
        draw_treasures(game, pen);
    }
    match &game.mode_state {
        ModeState::Dungeon(dungeon) => {
            titled_panel(PROGRESS, "MAP", pen);
            let map = MapLayout::within(PROGRESS.part(6, 20, 108, 96), (18, 16), dungeon);
            map.draw_known_rooms(dungeon, &game.scene.hero, true, view.clock, pen);
            let (x, y) = (PROGRESS.x + 10, PROGRESS.y + 119);
            pen.sprite("hud_clock", 0, x, y);
            pen.text(Font::Small, &clock(game.ticks), x + 11, y, colour::WHITE);
        }
        ModeState::Survival(survival) if game.rules.has_relics => draw_build(game, survival, pen),
        ModeState::Survival(survival) => draw_progress(game, survival, pen),
    }
    if game.survival().is_some() {
        build_panel::draw_pointed_relic(game, RELICS, pen);
    }
    draw_controls(pen);
}

fn draw_treasures(game: &Adventure, pen: &mut Pen<'_>) {
    let inventory = &game.scene.hero.inventory;
    titled_panel(TREASURES, "TREASURES", pen);
    let is_passive = |&item: &Item| inventory.button_item(item).is_none() && !item.is_sword();
    let treasures: Vec<_> =
        [inventory.sword()].into_iter().chain(inventory.items().filter(is_passive)).collect();
    let pitch = (102 / treasures.len() as i32).min(18);
    for (item, index) in treasures.into_iter().zip(0..) {
        let centre = Point::pixels(TREASURES.x + 16 + index * pitch, TREASURES.y + 30);
        pen.centred(item.name(), 0, centre);
    }
}

/// In the Depths the map has the large panel, so the relics overlap in a small one.
fn draw_relic_rows(game: &Adventure, pen: &mut Pen<'_>) {
    pen.panel("panel", TREASURES);
    let relics = game.scene.hero.build.relics();
    let columns = relics.len().div_ceil(2).max(6) as i32;
    for (&relic, index) in relics.iter().zip(0..) {
        let (x, y) = (16 + index % columns * 88 / (columns - 1), 15 + index / columns * 18);
        let centre = Point::pixels(TREASURES.x + x, TREASURES.y + y);
        draw_relic_icon(&game.rules.tables.relics, relic, centre, pen);
    }
}

fn draw_controls(pen: &mut Pen<'_>) {
    let controls = [
        (pen.options.key_labels.direction_keys(Action::Move), "move"),
        (pen.key(Action::Sword), "sword"),
        (pen.key(Action::Item), "item"),
        (pen.key(Action::Inventory), "resume"),
        (pen.key(Action::Pause), "menu"),
        (pen.key(Action::StartOver), "reset"),
    ];
    for (index, (key, action)) in controls.into_iter().enumerate() {
        let (x, y) = ([10, 100, 182][index % 3], [149, 161][index / 3]);
        pen.text(Font::Small, &key, x, y, colour::GOLD);
        pen.text(Font::Small, action, x + Font::Small.width_of(&key) + 6, y, colour::GREY);
    }
}

fn titled_panel(area: PixelRect, title: &str, pen: &mut Pen<'_>) {
    pen.panel("panel", area);
    pen.text_centred(Font::Bold, title, area.x + area.width / 2, area.y + 9, colour::GOLD);
}

fn draw_build(game: &Adventure, survival: &SurvivalState, pen: &mut Pen<'_>) {
    titled_panel(PROGRESS, "RELICS", pen);
    build_panel::draw(game, RELICS, pen);
    let stats = [
        ("Time", clock(game.ticks)),
        ("Next", if survival.is_shop_next() { "shop" } else { "fight" }.into()),
    ];
    draw_stats(&stats, PROGRESS.part(11, 111, PROGRESS.width - 22, 9), pen);
}

fn draw_progress(game: &Adventure, survival: &SurvivalState, pen: &mut Pen<'_>) {
    titled_panel(PROGRESS, "THIS RUN", pen);
    let stats = [
        ("Fight", survival.fight().to_string()),
        ("Lap", survival.lap().to_string()),
        ("Left", survival.enemies_left(&game.scene, &game.rules).to_string()),
        ("Score", survival.fights_cleared.to_string()),
        ("Kills", game.scene.kills.to_string()),
        ("Time", clock(game.ticks)),
        ("Next", if survival.is_shop_next() { "shop" } else { "fight" }.into()),
    ];
    draw_stats(&stats, PROGRESS.part(12, 28, PROGRESS.width - 24, 14), pen);
}
