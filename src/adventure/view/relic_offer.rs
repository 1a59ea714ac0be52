//! The choice of a relic: a card for each, what the family leads to, and the keys.

use super::icons::title_case;
use super::{AdventureView, draw_family_emblem, draw_relic_icon};
use crate::adventure::data::{Rarity, Relic, RelicId, RelicTable};
use crate::adventure::rules::{Adventure, RelicOffer};
use crate::base::{Action, Point};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{FIELD, Font, Pen, colour, ellipsize, wrap};

const MIDDLE: i32 = FIELD.width / 2;
const FIRST_CARD: PixelRect = FIELD.part(3, 12, FIELD.width - 6, 42);
const CARD_PITCH: i32 = 44;
const LINE: i32 = 9;
/// Where a card's title and text begin, and where its column of rarity and family begins.
const TEXT_X: i32 = 41;
const SIDE_X: i32 = 199;
const TITLE_COLUMNS: usize = 18;
const TEXT_COLUMNS: usize = 25;
const TEXT_LINES: usize = 3;
const FOOTER_COLUMNS: usize = 40;
const FOOTER_Y: i32 = FIELD.y + 145;
const KEYS_Y: i32 = FIELD.y + 166;
/// The row of marks shows this many of a family's relics.
const MAX_MARKS: usize = 6;

pub(crate) fn card_area(index: usize) -> PixelRect {
    FIRST_CARD.part(0, CARD_PITCH * index as i32, FIRST_CARD.width, FIRST_CARD.height)
}

pub(super) fn draw(view: &AdventureView, game: &Adventure, offer: &RelicOffer, pen: &mut Pen<'_>) {
    pen.fill(FIELD, colour::faded(colour::INK, 245));
    pen.text_centred(Font::Bold, "CHOOSE A RELIC", MIDDLE, FIELD.y + 2, colour::GOLD);
    let is_locked = offer.locked.is_running();
    for (index, &id) in offer.relics.iter().enumerate() {
        // The cards slide in while presses are ignored.
        let wait = (i32::from(offer.locked.left()) - 18 + 4 * index as i32).max(0);
        let mut card_pen = pen.shifted(wait * wait, 0);
        if wait > 0 {
            card_pen = card_pen.moving();
        }
        draw_card(game, id, card_area(index), index == offer.cursor && !is_locked, &mut card_pen);
    }
    if is_locked {
        return;
    }
    let (text, tint) = match &view.notice {
        Some(notice) => (notice.heading.clone(), notice.tint),
        None => next_bonus(game, offer.relics[offer.cursor]),
    };
    for (line, row) in fitted(&text, FOOTER_COLUMNS, 2).iter().zip(0..) {
        pen.text_centred(Font::Small, line, MIDDLE, FOOTER_Y + LINE * row, tint);
    }
    draw_keys(game, pen);
}

fn draw_card(game: &Adventure, id: RelicId, area: PixelRect, is_chosen: bool, pen: &mut Pen<'_>) {
    let table = &game.rules.tables.relics;
    let relic = &table[id];
    let rarity_tint = match relic.rarity {
        Rarity::Common => colour::GREY,
        Rarity::Uncommon => colour::GREEN,
        Rarity::Rare => colour::VIOLET,
    };
    pen.fill(area, if is_chosen { colour::DUSK } else { colour::INK });
    pen.outline(area, if is_chosen { colour::GOLD } else { colour::SLATE });
    if is_chosen {
        pen.outline(area.part(-1, -1, area.width + 2, area.height + 2), colour::GOLD);
    }
    let frame = area.part(2, 2, 34, area.height - 4);
    pen.fill(frame, if is_chosen { colour::NAVY } else { colour::DUSK });
    let mut icon_pen = pen.shifted(frame.x + frame.width / 2, frame.y + frame.height / 2);
    draw_relic_icon(table, id, Point::ZERO, &mut icon_pen.zoomed(2));

    let (x, top) = (area.x + TEXT_X, area.y + 3);
    let title = fitted(&relic.title, TITLE_COLUMNS, 1).concat();
    pen.text(Font::Bold, &title, x, top, if is_chosen { colour::GOLD } else { colour::WHITE });
    for ((line, tint), row) in text_lines(relic).iter().zip(0..) {
        pen.text(Font::Small, line, x, top + 10 + LINE * row, *tint);
    }

    let x = area.x + SIDE_X;
    pen.fill(area.part(SIDE_X - 5, 3, 1, area.height - 6), colour::SLATE);
    pen.text(Font::Small, &title_case(&relic.rarity.to_string()), x, top, rarity_tint);
    let family = ellipsize(&title_case(&relic.family), 48);
    pen.text(Font::Small, &family, x, top + 17, colour::GREY);
    draw_family_emblem(&relic.family, Point::pixels(x + 4, top + 31), pen);
    let held = game.scene.hero.build.family_count(&relic.family, table);
    draw_marks(&relic.family, held, table, (x + 11, top + 29), pen);
}

/// The relic's text, and then its cost in red.
fn text_lines(relic: &Relic) -> Vec<(String, Rgba)> {
    let cost = relic.cost.as_deref().map_or(Vec::new(), |cost| fitted(cost, TEXT_COLUMNS, 2));
    let text = fitted(&relic.text, TEXT_COLUMNS, TEXT_LINES - cost.len());
    let text = text.into_iter().map(|line| (line, colour::WHITE));
    text.chain(cost.into_iter().map(|line| (line, colour::RED))).collect()
}

/// Wraps text, and ends it with dots if it needs more than `rows` lines.
fn fitted(text: &str, columns: usize, rows: usize) -> Vec<String> {
    let mut lines = wrap(text, columns);
    if lines.len() > rows {
        let rest = lines.split_off(rows - 1).join(" ");
        lines.push(rest.chars().take(columns - 2).chain("..".chars()).collect());
    }
    lines
}

/// A mark for each relic of a family: gold if it is held, and white for the one on offer. A mark
/// that earns a bonus is taller.
fn draw_marks(family: &str, held: usize, table: &RelicTable, at: (i32, i32), pen: &mut Pen<'_>) {
    for index in 0..MAX_MARKS {
        let tint = match index.cmp(&held) {
            std::cmp::Ordering::Less => colour::GOLD,
            std::cmp::Ordering::Equal => colour::WHITE,
            std::cmp::Ordering::Greater => colour::SLATE,
        };
        let rise = if bonuses(family, table).any(|(needs, _)| needs == index + 1) { 3 } else { 0 };
        let x = at.0 + 6 * index as i32;
        pen.fill(PixelRect { x, y: at.1 + 2 - rise, width: 4, height: 4 + rise }, tint);
    }
}

/// A family's bonuses, each with the number of relics that it needs.
fn bonuses<'a>(family: &'a str, table: &'a RelicTable) -> impl Iterator<Item = (usize, &'a Relic)> {
    let rows = table.iter().filter(move |(_, _, row)| row.family == family);
    rows.filter_map(|(_, _, row)| Some((usize::from(row.needs?.get()), row)))
}

/// Describes the next bonus of a relic's family. It is green if this relic would earn it.
fn next_bonus(game: &Adventure, id: RelicId) -> (String, Rgba) {
    let table = &game.rules.tables.relics;
    let family = &table[id].family;
    let held = game.scene.hero.build.family_count(family, table);
    let ahead = bonuses(family, table).filter(|&(needs, _)| needs > held);
    let family = title_case(family);
    match ahead.min_by_key(|&(needs, _)| needs) {
        Some((needs, bonus)) if needs == held + 1 => {
            (format!("Earns the {family} bonus: {}", bonus.text), colour::GREEN)
        }
        Some((needs, bonus)) => {
            (format!("With {needs} {family} relics: {}", bonus.text), colour::GREY)
        }
        None => (format!("You hold {held} {family} relics"), colour::GREY),
    }
}

fn draw_keys(game: &Adventure, pen: &mut Pen<'_>) {
    let rerolls = game.rerolls();
    let price = RelicOffer::reroll_price(rerolls, &game.rules);
    let can_pay = game.scene.hero.inventory.rupees.count() >= price;
    let [take, reroll] =
        [Action::Sword, Action::Item].map(|action| ellipsize(&pen.key(action), 54));
    let parts = [
        (take, colour::GOLD),
        (" takes  ".into(), colour::WHITE),
        (reroll, colour::GOLD),
        (" rerolls: ".into(), colour::WHITE),
        (price.to_string(), if can_pay { colour::WHITE } else { colour::RED }),
    ];
    let width: i32 = parts.iter().map(|(text, _)| Font::Small.width_of(text)).sum();
    let mut x = MIDDLE - (width + 8) / 2;
    for (text, tint) in &parts {
        pen.text(Font::Small, text, x, KEYS_Y, *tint);
        x += Font::Small.width_of(text);
    }
    pen.sprite("hud_rupee", 0, x, KEYS_Y);
}
