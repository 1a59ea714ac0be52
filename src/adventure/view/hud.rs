//! The strip above the room: the dungeon's minimap, counters, both buttons' items, and hearts.

use super::{AdventureView, MapLayout, survival_hud};
use crate::adventure::rules::{Adventure, Hero, ModeState};
use crate::base::{Action, Item, Point};
use crate::content::art::PixelRect;
use crate::render::{Font, HUD_HEIGHT, Pen, SCREEN, colour};

const LEFT: i32 = 8;
const ROWS: [i32; 3] = [14, 25, 36];
const MINIMAP: PixelRect = PixelRect { x: LEFT, y: 14, width: 64, height: 30 };
const COUNTERS_X: i32 = 82;
const BUTTONS: (i32, i32) = (122, 19);
const HEARTS: (i32, i32) = (171, 23);
const HEARTS_PER_ROW: u16 = 10;

pub(super) fn draw(
    view: &AdventureView,
    game: &Adventure,
    selected: Option<Item>,
    pen: &mut Pen<'_>,
) {
    let hero = &game.scene.hero;
    pen.fill(SCREEN.part(0, 0, SCREEN.width, HUD_HEIGHT), colour::BLACK);
    let dungeon = match &game.mode_state {
        ModeState::Dungeon(dungeon) => dungeon,
        ModeState::Survival(survival) => {
            survival_hud::draw(view, game, survival, selected, pen);
            return;
        }
    };
    pen.fill(MINIMAP.part(-1, -2, MINIMAP.width + 1, MINIMAP.height + 3), colour::DUSK);
    let map = MapLayout::within(MINIMAP, (8, 5), dungeon);
    map.draw_known_rooms(dungeon, hero, false, view.clock, pen);
    let floor = format!("FLOOR {}", dungeon.floor + 1);
    let (title, tint) = match dungeon.quest.dungeons.len() {
        _ if pen.is_unranked => ("UNRANKED", colour::RED),
        1 => ("THE KEEP", colour::GREY),
        _ => (&*floor, colour::GREY),
    };
    pen.text(Font::Small, title, LEFT, 3, tint);
    draw_counters(view, hero, COUNTERS_X, pen);
    draw_buttons(hero, selected, BUTTONS, pen);
    if hero.inventory.has(Item::BossKey) {
        pen.sprite("hud_boss_key", 0, COUNTERS_X + 28, ROWS[1]);
    }
    if let Some(table) = game.rules.survival() {
        survival_hud::draw_hearts_and_gauges(game, table, pen);
    } else {
        pen.text_centred(Font::Bold, "-LIFE-", HEARTS.0 + 40, 8, colour::RED);
        draw_hearts(hero, HEARTS, pen);
    }
}

pub(super) fn draw_counters(view: &AdventureView, hero: &Hero, x: i32, pen: &mut Pen<'_>) {
    let inventory = &hero.inventory;
    let counters = [
        ("hud_rupee", view.rupees, inventory.rupees),
        ("hud_key", inventory.keys.count(), inventory.keys),
        ("hud_bomb", inventory.bombs.count(), inventory.bombs),
    ];
    for ((icon, count, counter), y) in counters.into_iter().zip(ROWS) {
        pen.sprite(icon, 0, x, y);
        let tint = if counter.is_full() { colour::GOLD } else { colour::WHITE };
        pen.text(Font::Bold, &count.min(999).to_string(), x + 11, y, tint);
    }
}

/// Draws the two slots from their top-left corner, with each one's key above it.
pub(super) fn draw_buttons(
    hero: &Hero,
    selected: Option<Item>,
    (left, top): (i32, i32),
    pen: &mut Pen<'_>,
) {
    let buttons = [(Action::Sword, Some(hero.inventory.sword())), (Action::Item, selected)];
    for ((action, item), x) in buttons.into_iter().zip([left, left + 23]) {
        let key: String = pen.key(action).chars().take(3).collect();
        let font = if key.chars().count() == 1 { Font::Bold } else { Font::Small };
        pen.text_centred(font, &key, x + 10, top - 11, colour::BLUE);
        pen.sprite("slot", 0, x, top);
        if let Some(item) = item {
            pen.centred(item.name(), 0, Point::pixels(x + 10, top + 12));
        }
    }
}

pub(super) fn draw_hearts(hero: &Hero, (left, top): (i32, i32), pen: &mut Pen<'_>) {
    for heart in 0..hero.max_health / 2 {
        let halves = hero.health.saturating_sub(2 * heart).min(2);
        let (column, row) = (i32::from(heart % HEARTS_PER_ROW), i32::from(heart / HEARTS_PER_ROW));
        pen.sprite("hud_heart", halves.into(), left + 8 * column, top + 10 * row);
    }
}
