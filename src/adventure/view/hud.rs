//! The strip above the room: minimap or wave, counters, both buttons' items, and hearts.

use super::{AdventureView, MapLayout};
use crate::adventure::rules::{Adventure, Hero, ModeState, Place, SurvivalState};
use crate::base::{Action, Item, Point};
use crate::content::art::PixelRect;
use crate::render::{Font, HUD_HEIGHT, Pen, SCREEN, colour};

const LEFT: i32 = 8;
const ROWS: [i32; 3] = [14, 25, 36];
const MINIMAP: PixelRect = PixelRect { x: LEFT, y: 14, width: 64, height: 30 };
const COUNTERS_X: i32 = 82;
const BUTTONS_X: i32 = 122;
const HEARTS_X: i32 = 171;
const HEARTS_PER_ROW: u16 = 10;

pub(super) fn draw(
    view: &AdventureView,
    game: &Adventure,
    selected: Option<Item>,
    pen: &mut Pen<'_>,
) {
    let hero = &game.scene.hero;
    pen.fill(SCREEN.part(0, 0, SCREEN.width, HUD_HEIGHT), colour::BLACK);
    let title = match &game.mode_state {
        ModeState::Dungeon(dungeon) => {
            pen.fill(MINIMAP.part(-1, -2, MINIMAP.width + 1, MINIMAP.height + 3), colour::DUSK);
            let map = MapLayout::within(MINIMAP, (8, 5), dungeon);
            map.draw_known_rooms(dungeon, hero, false, view.clock, pen);
            "THE KEEP"
        }
        ModeState::Survival(survival) => {
            draw_wave(game, survival, pen);
            "SURVIVAL"
        }
    };
    let (title, tint) =
        if pen.is_unranked { ("UNRANKED", colour::RED) } else { (title, colour::GREY) };
    pen.text(Font::Small, title, LEFT, 3, tint);

    let inventory = &hero.inventory;
    let counters = [
        ("hud_rupee", view.rupees, inventory.rupees),
        ("hud_key", inventory.keys.count(), inventory.keys),
        ("hud_bomb", inventory.bombs.count(), inventory.bombs),
    ];
    for ((icon, count, counter), y) in counters.into_iter().zip(ROWS) {
        pen.sprite(icon, 0, COUNTERS_X, y);
        let tint = if counter.is_full() { colour::GOLD } else { colour::WHITE };
        pen.text(Font::Bold, &count.min(999).to_string(), COUNTERS_X + 11, y, tint);
    }

    let buttons = [(Action::Sword, Some(inventory.sword())), (Action::Item, selected)];
    for ((action, item), x) in buttons.into_iter().zip([BUTTONS_X, BUTTONS_X + 23]) {
        let key: String = pen.key(action).chars().take(3).collect();
        let font = if key.chars().count() == 1 { Font::Bold } else { Font::Small };
        pen.text_centred(font, &key, x + 10, 8, colour::BLUE);
        pen.sprite("slot", 0, x, 19);
        if let Some(item) = item {
            pen.centred(item.name(), 0, Point::pixels(x + 10, 31));
        }
    }
    draw_hearts(hero, pen);
}

fn draw_wave(game: &Adventure, survival: &SurvivalState, pen: &mut Pen<'_>) {
    let is_shopping = game.scene.stage.place == Place::Shop;
    let wave =
        if is_shopping { "Shop".into() } else { format!("Wave {}", survival.number().min(99_999)) };
    let left = format!("{} left", survival.enemies_left(&game.scene, &game.rules).min(99_999));
    let score = format!("Score {}", survival.fights_cleared);
    let lines = [("hud_flag", wave), ("hud_skull", left), ("hud_score", score)];
    for ((icon, text), y) in lines.into_iter().zip(ROWS) {
        pen.sprite(icon, 0, LEFT, y);
        pen.text(Font::Small, &text, LEFT + 11, y, colour::WHITE);
    }
}

fn draw_hearts(hero: &Hero, pen: &mut Pen<'_>) {
    pen.text_centred(Font::Bold, "-LIFE-", HEARTS_X + 40, 8, colour::RED);
    for heart in 0..hero.max_health / 2 {
        let halves = hero.health.saturating_sub(2 * heart).min(2);
        let (column, row) = (i32::from(heart % HEARTS_PER_ROW), i32::from(heart / HEARTS_PER_ROW));
        pen.sprite("hud_heart", halves.into(), HEARTS_X + 8 * column, 23 + 10 * row);
    }
}
