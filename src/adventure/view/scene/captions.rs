//! Text and arrows over the scene: dialogue, prices, notices and pointers.

use super::{DrawContext, banners, bosses};
use crate::adventure::data::{BarrierCost, Cell};
use crate::adventure::rules::{PickupState, SurvivalState, Terrain, WavePhase};
use crate::adventure::view::has_sign;
use crate::adventure::view::icons::capitalized;
use crate::base::{Action, Direction, Length, Point, Ticks, px};
use crate::content::art::Rgba;
use crate::render::{FIELD, Font, Pen, colour, draw_band_at, ellipsize};

const MIDDLE: i32 = FIELD.width / 2;
const OFFER_RANGE: Length = px(30);
const ROOM_NAME_TICKS: Ticks = 200;
const FLOOR_NAME_TICKS: Ticks = 190;
const MIN_SPACE_BELOW: Length = px(64);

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
    if let Some(index) = scene.good_in_reach(&ctx.game.rules) {
        let good = &scene.pickups[index];
        pen.centred("selector", ctx.flicker(16), good.centre());
        // The hero may be standing on the good, so it is drawn again on top.
        pen.outlined(colour::WHITE, |pen| _ = pen.centred(good.item.name(), 0, good.centre()));
    }
}

pub(super) fn draw_on_screen(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    if let Some(survival) = ctx.game.survival() {
        banners::draw(ctx, survival, pen);
        bosses::draw_bars(ctx, pen);
        draw_pointers(ctx, survival, pen);
    } else {
        bosses::draw_bars(ctx, pen);
        draw_titles(ctx, pen);
        if !has_sign(ctx.game) {
            draw_dialogue(ctx, pen);
        }
    }
    let notice =
        ctx.view.notice.as_ref().map(|it| (it.heading.clone(), it.tint, it.detail.clone()));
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
    if let Some(good) = scene.good_in_reach(&ctx.game.rules).map(|index| scene.pickups[index])
        && let PickupState::ForSale { price, .. } = good.state
    {
        let (name, key) = (tables.items.name(good.item), ctx.options.key_labels.key(Action::Sword));
        let heading = format!("{name}: {key} buys it for {price}");
        return Some((heading, colour::GOLD, tables.items.effect(good.item).into()));
    }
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
                format!("{} rupees", ctx.game.rules.barrier_price())
            }
            Terrain::Barrier(BarrierCost::Key) => "a key".into(),
            _ => continue,
        };
        return Some((format!("Lean on it to open it for {price}"), colour::GOLD, String::new()));
    }
    let page = ctx.view.dialogue_page(ctx.game)?;
    if has_sign(ctx.game) {
        let pages = ctx.view.dialogue.page_count();
        let heading = if pages > 1 { format!("{}/{pages}", page.number) } else { String::new() };
        return Some((heading, colour::GOLD, page.typed_lines().join("\n")));
    }
    ctx.game.survival()?;
    let mut cells = ctx.visible.grown(-px(32)).cell_positions();
    let sees_shopkeeper = cells.any(|pos| scene.stage.cell(pos) == Cell::Shopkeeper);
    sees_shopkeeper.then(|| (String::new(), colour::WHITE, page.typed_lines().join("\n")))
}

/// The name of a dungeon that the hero has just entered, or else of the room.
fn draw_titles(ctx: DrawContext<'_>, pen: &mut Pen<'_>) {
    let (Some(dungeon), view) = (ctx.game.dungeon(), ctx.view) else { return };
    let is_new_floor = view.floor_ticks < FLOOR_NAME_TICKS && dungeon.room == dungeon.map.entrance;
    let has_boss = ctx.game.has_boss();
    if let Some(name) = dungeon.quest.name_of(dungeon.floor).filter(|_| is_new_floor) {
        pen.caption(
            Font::Bold,
            &ellipsize(name, FIELD.width * 2 / 3),
            MIDDLE,
            FIELD.y + 40,
            colour::GOLD,
        );
    } else if let Some(name) = &ctx.game.scene.stage.room.notes.name
        && view.ticks_here < ROOM_NAME_TICKS
        && dungeon.room_ticks > 0
        && !has_boss
    {
        let name = ellipsize(&capitalized(name), FIELD.width - 16);
        pen.caption(
            Font::Small,
            &name,
            6 + Font::Small.width_of(&name) / 2,
            FIELD.y + 3,
            colour::WHITE,
        );
    }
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

/// Arrows at the screen's edge, pointing to a boss and to the last few enemies of a wave.
fn draw_pointers(ctx: DrawContext<'_>, survival: &SurvivalState, pen: &mut Pen<'_>) {
    let scene = &ctx.game.scene;
    if !matches!(survival.phase, WavePhase::Fighting(_)) {
        return;
    }
    let screen = scene.viewport();
    for enemy in scene.enemies.iter().filter(|enemy| !screen.contains(enemy.centre())) {
        if !scene.enemies.hunting && !ctx.game.is_boss(enemy) {
            continue;
        }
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
