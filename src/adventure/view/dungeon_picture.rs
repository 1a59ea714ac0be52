//! A picture of a whole dungeon, with marks on it and a legend beneath.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::scene::draw_still;
use crate::adventure::data::{
    AdventureData, Dungeon, DungeonDraft, Maps, ROOM_COLUMNS, ROOM_ROWS, Tables,
};
use crate::adventure::rules::Adventure;
use crate::base::{CellPos, Mode, RoomId, Setup, TILE_PIXELS};
use crate::content::art::{Atlas, Picture, PixelRect, Rgba};
use crate::render::{Font, Frame, Pen, colour, paint, wrap};

const ROOM: PixelRect =
    PixelRect { x: 0, y: 0, width: ROOM_COLUMNS * TILE_PIXELS, height: ROOM_ROWS * TILE_PIXELS };
const GAP: i32 = 4;
const NARROWEST: i32 = 2 * ROOM.width;
/// Rooms that are scattered over more places than this are drawn in rows instead.
const MOST_PLACES: usize = 1024;
const MOST_IN_LEGEND: usize = 60;
const FONT: Font = Font::Small;

/// Something to point out. Without a cell it is about the whole room, and without a room it is
/// only in the legend.
pub(crate) struct Mark {
    pub room: Option<RoomId>,
    pub cell: Option<CellPos>,
    pub label: String,
    pub text: String,
    pub tint: Rgba,
}

pub(crate) fn picture(
    blueprint: &DungeonDraft,
    marks: &[Mark],
    tables: &Arc<Tables>,
    atlas: &Atlas,
) -> Picture {
    let places = lay_out(&blueprint.drafts().map(|(id, _)| id).collect::<Vec<_>>());
    let width = places.values().map(|room| room.x + room.width + GAP).fold(NARROWEST, i32::max);
    let top = places.values().map(|room| room.y + room.height + GAP).fold(GAP, i32::max);
    let legend = legend(marks, ((width - 2 * GAP) / FONT.advance()) as usize);
    let mut picture = Picture::blank(width, top + legend.len() as i32 * FONT.line_height() + GAP);
    picture.pixels.fill(colour::INK);
    let mut draw = |draw: &dyn Fn(&mut Pen<'_>)| {
        let mut frame = Frame::default();
        draw(&mut Pen::new(&mut frame, atlas));
        frame.quads.iter().for_each(|quad| paint(&mut picture, atlas, quad));
    };

    for (id, draft) in blueprint.drafts() {
        let alone = Dungeon { rooms: [(id, Arc::new(draft.room.clone()))].into(), entrance: id };
        let maps = Maps::Dungeon(alone.into());
        let adventure = AdventureData { tables: tables.clone(), maps };
        draw(&|pen| {
            let pen = &mut pen.shifted(places[&id].x, places[&id].y);
            draw_still(&Adventure::new(&adventure, Mode::Dungeon, &Setup::default()), pen);
            tag(&id.to_string(), (GAP, GAP), colour::WHITE, pen);
            draw_marks(marks.iter().filter(|mark| mark.room == Some(id)), pen);
        });
    }
    draw(&|pen| {
        for ((line, tint), row) in legend.iter().zip(0..) {
            pen.text(FONT, line, GAP, top + GAP / 2 + row * FONT.line_height(), *tint);
        }
    });
    picture
}

/// Each room's place in the picture, leaving out the rows and columns that have no room.
fn lay_out(rooms: &[RoomId]) -> BTreeMap<RoomId, PixelRect> {
    let rows: BTreeSet<_> = rooms.iter().map(|id| id.row).collect();
    let columns: BTreeSet<_> = rooms.iter().map(|id| id.column).collect();
    let place = |(nth, &id): (usize, &RoomId)| {
        let (column, row) = if rows.len() * columns.len() > MOST_PLACES {
            (nth % MOST_PLACES.isqrt(), nth / MOST_PLACES.isqrt())
        } else {
            (columns.range(..id.column).count(), rows.range(..id.row).count())
        };
        let x = GAP + column as i32 * (ROOM.width + GAP);
        (id, PixelRect { x, y: GAP + row as i32 * (ROOM.height + GAP), ..ROOM })
    };
    rooms.iter().enumerate().map(place).collect()
}

fn draw_marks<'a>(marks: impl Iterator<Item = &'a Mark>, pen: &mut Pen<'_>) {
    let mut tags_at = BTreeMap::new();
    for mark in marks {
        let area = mark.cell.map_or(ROOM, |cell| {
            let (x, y) = cell.corner().to_pixels();
            PixelRect { x, y, width: TILE_PIXELS, height: TILE_PIXELS }
        });
        if !ROOM.contains((area.x, area.y)) {
            continue;
        }
        pen.fill(area, colour::faded(mark.tint, 60));
        pen.outline(area, mark.tint);
        pen.outline(area.part(1, 1, area.width - 2, area.height - 2), mark.tint);
        let earlier: &mut i32 = tags_at.entry(mark.cell).or_default();
        let (width, height) = (FONT.width_of(&mark.label) + 2, FONT.line_height());
        let beside = area.x + area.width;
        let x = if beside + width <= ROOM.width { beside } else { area.x.max(width) - width };
        let x = if mark.cell.is_some() { x } else { ROOM.width - width };
        tag(
            &mark.label,
            (x, (area.y + *earlier * height).min(ROOM.height - height)),
            mark.tint,
            pen,
        );
        *earlier += 1;
    }
}

fn tag(text: &str, (x, y): (i32, i32), tint: Rgba, pen: &mut Pen<'_>) {
    pen.fill(PixelRect { x, y, width: FONT.width_of(text) + 2, height: FONT.line_height() }, tint);
    pen.text(FONT, text, x + 1, y + 1, colour::INK);
}

fn legend(marks: &[Mark], columns: usize) -> Vec<(String, Rgba)> {
    let entry = |mark: &Mark| {
        let (lines, tint) = (wrap(&format!("{}. {}", mark.label, mark.text), columns), mark.tint);
        lines.into_iter().map(move |line| (line, tint))
    };
    let mut lines: Vec<_> = marks.iter().take(MOST_IN_LEGEND).flat_map(entry).collect();
    if let more @ 1.. = marks.len().saturating_sub(MOST_IN_LEGEND) {
        lines.push((format!("... and {more} more"), colour::GREY));
    }
    lines
}
