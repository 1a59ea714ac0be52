//! Text and arrows over the scene: dialogue, prices, banners, notices and pointers.

use super::DrawContext;
use crate::adventure::data::{BarrierCost, Cell, WaveKind};
use crate::adventure::rules::{PickupState, SurvivalState, Terrain, WavePhase};
use crate::base::{Direction, Length, Point, counted, px};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{FIELD, Font, Pen, colour, draw_band_at};

const MIDDLE: i32 = FIELD.width / 2;
const OFFER_RANGE: Length = px(30);
const MIN_SPACE_BELOW: Length = px(64);
const BANNER_COLOUR: Rgba = colour::faded(colour::INK, 250);

pub(super) fn draw_on_map(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    let scene = &ctx.game.scene;
    for pickup in scene.pickups.iter().filter(|pickup| ctx.visible.contains(pickup.centre())) {
        if let PickupState::ForSale { price, .. } = pickup.state {
            let (x, y) = pickup.centre().to_pixels();
            let can_pay = scene.hero.inventory.rupees.count() >= price;
            let tint = if can_pay { colour::WHITE } else { colour::RED };
            pen.caption(Font::Small, &price.to_string(), x, y + 11, tint);
        }
    }
}

pub(super) fn draw_on_screen(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    if let Some(survival) = ctx.game.survival() {
        draw_banner(ctx, survival, pen);
        draw_pointers(ctx, survival, pen);
    } else {
        draw_dialogue(ctx, pen);
    }
    let notice =
        ctx.view.notice.as_ref().map(|(text, tint, _)| (text.clone(), *tint, String::new()));
    if let Some((heading, tint, detail)) = notice.or_else(|| nearby_offer(ctx)) {
        // The band moves to the top of the screen, so that it does not cover the hero or the exit.
        let scene = &ctx.game.scene;
        let space_below = scene.viewport().distance_to_edge(scene.hero.centre(), Direction::Down);
        let edge = if space_below < MIN_SPACE_BELOW { Direction::Up } else { Direction::Down };
        draw_band_at(edge, &heading, tint, &detail, pen);
    }
}

/// The heading, colour and detail for the shop item, barrier or shopkeeper near the hero.
fn nearby_offer(ctx: DrawContext<'_>) -> Option<(String, Rgba, String)> {
    let (scene, tables) = (&ctx.game.scene, &ctx.game.rules.tables);
    let hero = scene.hero.centre();
    let for_sale =
        scene.pickups.iter().filter(|pickup| matches!(pickup.state, PickupState::ForSale { .. }));
    let near = for_sale.filter(|pickup| pickup.centre().is_within(OFFER_RANGE, hero));
    if let Some(pickup) = near.min_by_key(|pickup| pickup.centre().manhattan_distance(hero)) {
        let (name, effect) = (tables.items.name(pickup.item), tables.items.effect(pickup.item));
        return Some((name.into(), colour::GOLD, effect.into()));
    }
    for pos in scene.hero.hitbox().grown(px(14)).cell_positions() {
        let price = match scene.stage.terrain(pos) {
            Terrain::Barrier(BarrierCost::Rupees) => {
                format!("{} rupees", tables.modes.survival.barrier_price)
            }
            Terrain::Barrier(BarrierCost::Key) => "a key".into(),
            _ => continue,
        };
        return Some((format!("Lean on it to open it for {price}"), colour::GOLD, String::new()));
    }
    ctx.game.survival()?;
    let page = ctx.view.dialogue_page(ctx.game)?;
    let mut cells = ctx.visible.grown(-px(32)).cell_positions();
    let sees_shopkeeper = cells.any(|pos| scene.stage.cell(pos) == Cell::Shopkeeper);
    sees_shopkeeper.then(|| (String::new(), colour::WHITE, page.typed_lines().join("\n")))
}

fn draw_dialogue(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    let Some(page) = ctx.view.dialogue_page(ctx.game) else { return };
    let line_top = |row: i32| FIELD.y + 37 + row * 11;
    for ((line, typed), row) in page.lines.iter().zip(page.typed_lines()).zip(0..) {
        let x = MIDDLE - Font::Bold.width_of(line) / 2;
        pen.text(Font::Bold, &typed, x, line_top(row), colour::WHITE);
    }
    let pages = ctx.view.dialogue.page_count();
    if pages > 1 {
        let label = format!("{}/{pages}", page.number);
        pen.caption(Font::Small, &label, FIELD.width - 50, line_top(4), colour::GOLD);
    }
}

fn draw_banner(ctx: DrawContext<'_>, survival: &SurvivalState, pen: &mut Pen<'_>) {
    let (heading, tint, detail) = match survival.phase {
        WavePhase::Announcing(_) => {
            let left = survival.enemies_left(&ctx.game.scene, &ctx.game.rules);
            let (lap, number) = (survival.lap(), survival.number());
            let prefix = if lap > 1 { format!("Lap {lap}: ") } else { String::new() };
            let detail = prefix + &counted(left, "monster", "monsters");
            match survival.wave().kind {
                WaveKind::Party => (format!("WAVE {number}: PARTY!"), colour::PINK, detail),
                _ => (format!("WAVE {number}"), colour::GOLD, detail),
            }
        }
        WavePhase::Intermission { bonus, .. } => {
            let next = if survival.is_shop_next() { " and a key. To the shop!" } else { "" };
            ("WAVE CLEARED".into(), colour::GREEN, format!("{bonus} rupees{next}"))
        }
        WavePhase::Fighting(_) | WavePhase::Choosing(_) | WavePhase::Shopping { .. } => return,
    };
    let band = PixelRect { y: FIELD.y + 18, height: 30, ..FIELD };
    pen.fill(band, BANNER_COLOUR);
    for y in [0, band.height - 1] {
        pen.fill(band.part(0, y, band.width, 1), tint);
    }
    pen.text_centred(Font::Bold, &heading, MIDDLE, band.y + 5, tint);
    pen.text_centred(Font::Small, &detail, MIDDLE, band.y + 17, colour::WHITE);
}

/// Arrows at the screen's edge, pointing to the last few enemies of a wave.
fn draw_pointers(ctx: DrawContext<'_>, survival: &SurvivalState, pen: &mut Pen<'_>) {
    let scene = &ctx.game.scene;
    if !scene.enemies.hunting || !matches!(survival.phase, WavePhase::Fighting(_)) {
        return;
    }
    let screen = scene.viewport();
    for enemy in scene.enemies.iter().filter(|enemy| !screen.contains(enemy.centre())) {
        let at = screen.grown(-px(7 + ctx.frame() as i32 % 2)).nearest_to(enemy.centre());
        let (x, y) = (enemy.centre() - at).to_pixels();
        let place = at - screen.min + Point::pixels(FIELD.x, FIELD.y);
        if x != 0 && y != 0 {
            pen.centred("pointer", 1, place).mirror(x < 0, y > 0);
        } else {
            let direction = (enemy.centre() - at).direction().unwrap_or(Direction::Up);
            pen.centred("pointer", 0, place).point(direction);
        }
    }
}
