//! A picture of a whole dungeon, with markers on it and a legend below.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::scene::draw_room_preview;
use crate::adventure::data::{
    AdventureData, Dungeon, Maps, ParsedDungeon, Quest, ROOM_COLUMNS, ROOM_ROWS, Tables,
};
use crate::adventure::rules::Adventure;
use crate::base::{CellPos, Mode, RoomId, Setup, TILE_PIXELS};
use crate::content::art::{Atlas, Picture, PixelRect, Rgba};
use crate::render::{Font, Frame, Pen, colour, paint, wrap};

const ROOM: PixelRect =
    PixelRect { x: 0, y: 0, width: ROOM_COLUMNS * TILE_PIXELS, height: ROOM_ROWS * TILE_PIXELS };
const GAP: i32 = 4;
const MIN_WIDTH: i32 = 2 * ROOM.width;
/// If the grid of rooms would have more cells than this, the rooms are drawn in rows instead.
const MAX_GRID_CELLS: usize = 1024;
const MAX_LEGEND_ENTRIES: usize = 60;
const FONT: Font = Font::Small;

/// Something to point out. Without a cell it is about the whole room, and without a room it is
/// only in the legend.
pub(crate) struct MapMarker {
    pub room: Option<RoomId>,
    pub cell: Option<CellPos>,
    pub label: String,
    pub text: String,
    pub tint: Rgba,
}

pub(crate) fn picture(
    dungeon: &ParsedDungeon,
    markers: &[MapMarker],
    tables: &Arc<Tables>,
    atlas: &Atlas,
) -> Picture {
    let areas = lay_out(&dungeon.parsed_rooms().map(|(id, _)| id).collect::<Vec<_>>());
    let width = areas.values().map(|room| room.x + room.width + GAP).fold(MIN_WIDTH, i32::max);
    let top = areas.values().map(|room| room.y + room.height + GAP).fold(GAP, i32::max);
    let legend = legend(markers, ((width - 2 * GAP) / FONT.advance()) as usize);
    let mut picture = Picture::blank(width, top + legend.len() as i32 * FONT.line_height() + GAP);
    picture.pixels.fill(colour::INK);
    let mut draw = |draw: &dyn Fn(&mut Pen<'_>)| {
        let mut frame = Frame::default();
        draw(&mut Pen::new(&mut frame, atlas));
        for quad in &frame.quads {
            paint(&mut picture, atlas, quad);
        }
    };

    for (id, parsed) in dungeon.parsed_rooms() {
        let alone = Dungeon::new([(id, Arc::new(parsed.room.clone()))].into(), id);
        let maps = Maps::Quest(Quest::of_one(alone).into());
        let adventure = AdventureData { tables: tables.clone(), maps };
        draw(&|pen| {
            let pen = &mut pen.shifted(areas[&id].x, areas[&id].y);
            draw_room_preview(&Adventure::new(&adventure, Mode::Dungeon, &Setup::default()), pen);
            draw_label(&id.to_string(), (GAP, GAP), colour::WHITE, pen);
            draw_markers(markers.iter().filter(|marker| marker.room == Some(id)), pen);
        });
    }
    draw(&|pen| {
        for ((line, tint), row) in legend.iter().zip(0..) {
            pen.text(FONT, line, GAP, top + GAP / 2 + row * FONT.line_height(), *tint);
        }
    });
    picture
}

/// Each room's area in the picture, leaving out the rows and columns that have no room.
fn lay_out(rooms: &[RoomId]) -> BTreeMap<RoomId, PixelRect> {
    let rows: BTreeSet<_> = rooms.iter().map(|id| id.row).collect();
    let columns: BTreeSet<_> = rooms.iter().map(|id| id.column).collect();
    let place = |(nth, &id): (usize, &RoomId)| {
        let (column, row) = if rows.len() * columns.len() > MAX_GRID_CELLS {
            (nth % MAX_GRID_CELLS.isqrt(), nth / MAX_GRID_CELLS.isqrt())
        } else {
            (columns.range(..id.column).count(), rows.range(..id.row).count())
        };
        let x = GAP + column as i32 * (ROOM.width + GAP);
        (id, PixelRect { x, y: GAP + row as i32 * (ROOM.height + GAP), ..ROOM })
    };
    rooms.iter().enumerate().map(place).collect()
}

fn draw_markers<'a>(markers: impl Iterator<Item = &'a MapMarker>, pen: &mut Pen<'_>) {
    let mut labels_at = BTreeMap::new();
    for marker in markers {
        let area = marker.cell.map_or(ROOM, |cell| {
            let (x, y) = cell.corner().to_pixels();
            PixelRect { x, y, width: TILE_PIXELS, height: TILE_PIXELS }
        });
        if !ROOM.contains((area.x, area.y)) {
            continue;
        }
        pen.fill(area, colour::faded(marker.tint, 60));
        pen.outline(area, marker.tint);
        pen.outline(area.part(1, 1, area.width - 2, area.height - 2), marker.tint);
        let earlier: &mut i32 = labels_at.entry(marker.cell).or_default();
        let (width, height) = (FONT.width_of(&marker.label) + 2, FONT.line_height());
        let beside = area.x + area.width;
        let x = if beside + width <= ROOM.width { beside } else { area.x.max(width) - width };
        let x = if marker.cell.is_some() { x } else { ROOM.width - width };
        let y = (area.y + *earlier * height).min(ROOM.height - height);
        draw_label(&marker.label, (x, y), marker.tint, pen);
        *earlier += 1;
    }
}

fn draw_label(text: &str, (x, y): (i32, i32), tint: Rgba, pen: &mut Pen<'_>) {
    pen.fill(PixelRect { x, y, width: FONT.width_of(text) + 2, height: FONT.line_height() }, tint);
    pen.text(FONT, text, x + 1, y + 1, colour::INK);
}

fn legend(markers: &[MapMarker], columns: usize) -> Vec<(String, Rgba)> {
    let mut lines = Vec::new();
    for marker in markers.iter().take(MAX_LEGEND_ENTRIES) {
        let wrapped = wrap(&format!("{}. {}", marker.label, marker.text), columns);
        lines.extend(wrapped.into_iter().map(|line| (line, marker.tint)));
    }
    if markers.len() > MAX_LEGEND_ENTRIES {
        let more = markers.len() - MAX_LEGEND_ENTRIES;
        lines.push((format!("... and {more} more"), colour::GREY));
    }
    lines
}
