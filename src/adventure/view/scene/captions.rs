//! Words and signs over the scene: dialogue, prices, banners, notices and pointers.

use super::Sight;
use crate::adventure::data::{Cell, Toll, WaveKind};
use crate::adventure::rules::{PickupState, SurvivalState, Terrain, WavePhase};
use crate::base::{Direction, Length, Point, counted, px};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{FIELD, Font, Pen, colour, draw_band_at};

const MIDDLE: i32 = FIELD.width / 2;
const NEAR: Length = px(30);
const FOOT_ROOM: Length = px(64);
const BAND: Rgba = colour::faded(colour::INK, 250);

pub(super) fn draw_on_map(sight: Sight<'_>, pen: &mut Pen<'_>) {
    let scene = &sight.game.scene;
    for pickup in scene.pickups.iter().filter(|pickup| sight.visible.contains(pickup.centre())) {
        if let PickupState::ForSale { price, .. } = pickup.state {
            let (x, y) = pickup.centre().to_pixels();
            let can_pay = scene.hero.inventory.rupees.count() >= price;
            pen.caption(
                Font::Small,
                &price.to_string(),
                x,
                y + 11,
                if can_pay { colour::WHITE } else { colour::RED },
            );
        }
    }
}

pub(super) fn draw_on_screen(sight: Sight<'_>, pen: &mut Pen<'_>) {
    if let Some(survival) = sight.game.survival() {
        draw_banner(sight, survival, pen);
        draw_pointers(sight, survival, pen);
    } else {
        draw_dialogue(sight, pen);
    }
    let notice =
        sight.show.notice.as_ref().map(|(words, tint, _)| (words.clone(), *tint, String::new()));
    if let Some((heading, tint, detail)) = notice.or_else(|| nearby_offer(sight)) {
        // It moves to the head of the screen rather than cover the hero or the way out.
        let scene = &sight.game.scene;
        let is_low =
            scene.viewport().distance_to_edge(scene.hero.centre(), Direction::Down) < FOOT_ROOM;
        draw_band_at(
            if is_low { Direction::Up } else { Direction::Down },
            &heading,
            tint,
            &detail,
            pen,
        );
    }
}

/// The good, barrier or shopkeeper that he is beside: a heading, its colour and a line of detail.
fn nearby_offer(sight: Sight<'_>) -> Option<(String, Rgba, String)> {
    let (scene, tables) = (&sight.game.scene, &sight.game.rules.tables);
    let hero = scene.hero.centre();
    let goods =
        scene.pickups.iter().filter(|pickup| matches!(pickup.state, PickupState::ForSale { .. }));
    let near = goods.filter(|good| good.centre().is_within(NEAR, hero));
    if let Some(good) = near.min_by_key(|good| good.centre().manhattan_distance(hero)) {
        return Some((
            tables.items.name(good.item).into(),
            colour::GOLD,
            tables.items.effect(good.item).into(),
        ));
    }
    let beside = scene.hero.hitbox().grown(px(14)).cell_positions().find_map(|spot| {
        match scene.stage.terrain(spot) {
            Terrain::Barrier(Toll::Rupees) => {
                Some(format!("{} rupees", tables.modes.survival.barrier_price))
            }
            Terrain::Barrier(Toll::Key) => Some("a key".into()),
            _ => None,
        }
    });
    let toll = beside
        .map(|toll| (format!("Lean on it to open it for {toll}"), colour::GOLD, String::new()));
    toll.or_else(|| {
        sight.game.survival()?;
        let page = sight.show.dialogue_page(sight.game)?;
        let stage = &scene.stage;
        sight
            .visible
            .grown(-px(32))
            .cell_positions()
            .find(|&spot| stage.cell(spot) == Cell::Shopkeeper)?;
        Some((String::new(), colour::WHITE, page.typed_lines().join("\n")))
    })
}

fn draw_dialogue(sight: Sight<'_>, pen: &mut Pen<'_>) {
    let Some(page) = sight.show.dialogue_page(sight.game) else { return };
    let line_top = |row: i32| FIELD.y + 37 + row * 11;
    for ((line, typed), row) in page.lines.iter().zip(page.typed_lines()).zip(0..) {
        let x = MIDDLE - Font::Bold.width_of(line) / 2;
        pen.text(Font::Bold, &typed, x, line_top(row), colour::WHITE);
    }
    let pages = sight.show.dialogue.page_count();
    if pages > 1 {
        let label = format!("{}/{pages}", page.number);
        pen.caption(Font::Small, &label, FIELD.width - 50, line_top(4), colour::GOLD);
    }
}

fn draw_banner(sight: Sight<'_>, survival: &SurvivalState, pen: &mut Pen<'_>) {
    let (heading, tint, detail) = match survival.phase {
        WavePhase::Announcing(_) => {
            let left = survival.enemies_left(&sight.game.scene);
            let lap = if survival.lap() > 1 {
                format!("Lap {}: ", survival.lap())
            } else {
                String::new()
            };
            let detail = lap + &counted(left, "monster", "monsters");
            match survival.wave().kind {
                WaveKind::Party => {
                    (format!("WAVE {}: PARTY!", survival.number()), colour::PINK, detail)
                }
                _ => (format!("WAVE {}", survival.number()), colour::GOLD, detail),
            }
        }
        WavePhase::Intermission { bonus, .. } => {
            let next = if survival.is_shop_next() { " and a key. To the shop!" } else { "" };
            ("WAVE CLEARED".into(), colour::GREEN, format!("{bonus} rupees{next}"))
        }
        WavePhase::Fighting(_) | WavePhase::Shopping { .. } => return,
    };
    let band = PixelRect { y: FIELD.y + 18, height: 30, ..FIELD };
    pen.fill(band, BAND);
    for y in [0, band.height - 1] {
        pen.fill(band.part(0, y, band.width, 1), tint);
    }
    pen.text_centred(Font::Bold, &heading, MIDDLE, band.y + 5, tint);
    pen.text_centred(Font::Small, &detail, MIDDLE, band.y + 17, colour::WHITE);
}

/// Arrows at the screen's edge, toward the last few of a wave.
fn draw_pointers(sight: Sight<'_>, survival: &SurvivalState, pen: &mut Pen<'_>) {
    let scene = &sight.game.scene;
    if !scene.enemies.hunting || !matches!(survival.phase, WavePhase::Fighting(_)) {
        return;
    }
    let screen = scene.viewport();
    for enemy in scene.enemies.iter().filter(|enemy| !screen.contains(enemy.centre())) {
        let at = screen.grown(-px(7 + sight.frame() as i32 % 2)).nearest_to(enemy.centre());
        let (x, y) = (enemy.centre() - at).to_pixels();
        let place = at - screen.min + Point::pixels(FIELD.x, FIELD.y);
        if x != 0 && y != 0 {
            pen.centred("pointer", 1, place).mirror(x < 0, y > 0);
        } else {
            pen.centred("pointer", 0, place)
                .point((enemy.centre() - at).direction().unwrap_or(Direction::Up));
        }
    }
}
