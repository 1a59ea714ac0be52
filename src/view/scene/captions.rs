//! Words and signs over the scene: dialogue, prices, banners, notices and pointers.

use super::Sight;
use crate::base::{Direction, Length, Point, counted, px};
use crate::content::WaveKind;
use crate::content::art::{Patch, Rgba};
use crate::content::rooms::{Cell, Toll};
use crate::sim::{Phase, Presence, Siege, Terrain};
use crate::view::band::draw_band;
use crate::view::frame::FIELD;
use crate::view::{Font, Pen, colour};

const MIDDLE: i32 = FIELD.width / 2;
const NEAR: Length = px(30);
const FOOT_ROOM: Length = px(64);
const BAND: Rgba = colour::faded(colour::INK, 250);

pub(super) fn draw_on_map(sight: Sight<'_>, pen: &mut Pen<'_>) {
    let scene = &sight.game.scene;
    for pickup in scene.pickups.iter().filter(|pickup| sight.visible.contains(pickup.centre())) {
        if let Presence::ForSale { price, .. } = pickup.presence {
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
    if let Some(siege) = sight.game.siege() {
        draw_banner(sight, siege, pen);
        draw_pointers(sight, siege, pen);
    } else {
        draw_dialogue(sight, pen);
    }
    let notice =
        sight.show.notice.as_ref().map(|(words, tint, _)| (words.clone(), *tint, String::new()));
    if let Some((heading, tint, detail)) = notice.or_else(|| nearby_offer(sight)) {
        // It moves to the head of the screen rather than cover the hero or the way out.
        let scene = &sight.game.scene;
        let is_low = scene.viewport().room_ahead(scene.hero.centre(), Direction::Down) < FOOT_ROOM;
        draw_band(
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
        scene.pickups.iter().filter(|pickup| matches!(pickup.presence, Presence::ForSale { .. }));
    let near = goods.filter(|good| good.centre().is_within(NEAR, hero));
    if let Some(good) = near.min_by_key(|good| good.centre().walk_to(hero)) {
        return Some((
            tables.items.name(good.item).into(),
            colour::GOLD,
            tables.items.effect(good.item).into(),
        ));
    }
    let beside = scene.hero.hitbox().grown(px(14)).spots().find_map(|spot| {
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
        sight.game.siege()?;
        let page = sight.show.dialogue_page(sight.game)?;
        let stage = &scene.stage;
        sight.visible.grown(-px(32)).spots().find(|&spot| stage.cell(spot) == Cell::Shopkeeper)?;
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

fn draw_banner(sight: Sight<'_>, siege: &Siege, pen: &mut Pen<'_>) {
    let (heading, tint, detail) = match siege.phase {
        Phase::Announcing(_) => {
            let left = siege.enemies_left(&sight.game.scene);
            let lap =
                if siege.lap() > 1 { format!("Lap {}: ", siege.lap()) } else { String::new() };
            let detail = lap + &counted(left, "monster", "monsters");
            match siege.wave().kind {
                WaveKind::Party => {
                    (format!("WAVE {}: PARTY!", siege.number()), colour::PINK, detail)
                }
                _ => (format!("WAVE {}", siege.number()), colour::GOLD, detail),
            }
        }
        Phase::Lull { bonus, .. } => {
            let next = if siege.is_shop_next() { " and a key. To the shop!" } else { "" };
            ("WAVE CLEARED".into(), colour::GREEN, format!("{bonus} rupees{next}"))
        }
        Phase::Fighting(_) | Phase::Shopping { .. } => return,
    };
    let band = Patch { y: FIELD.y + 18, height: 30, ..FIELD };
    pen.fill(band, BAND);
    for y in [0, band.height - 1] {
        pen.fill(band.part(0, y, band.width, 1), tint);
    }
    pen.text_centred(Font::Bold, &heading, MIDDLE, band.y + 5, tint);
    pen.text_centred(Font::Small, &detail, MIDDLE, band.y + 17, colour::WHITE);
}

/// Arrows at the screen's edge, toward the last few of a wave.
fn draw_pointers(sight: Sight<'_>, siege: &Siege, pen: &mut Pen<'_>) {
    let scene = &sight.game.scene;
    if !scene.enemies.hunting || !matches!(siege.phase, Phase::Fighting(_)) {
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
