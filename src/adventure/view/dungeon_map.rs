//! The dungeon from above, at three sizes: the minimap, the pause screen's map and the jump map.

use crate::adventure::data::DoorKind;
use crate::adventure::rules::{DungeonState, Hero};
use crate::base::{Direction, Item, RoomId, Ticks};
use crate::content::art::PixelRect;
use crate::render::{Font, Pen, colour};

/// Where each room goes in an area of the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MapLayout {
    area: PixelRect,
    /// The width and height given to a room, including the gap around it.
    pitch: (i32, i32),
    /// Where room 0-0 would be.
    origin: (i32, i32),
    /// Whether to include the rooms that are marked `off_map`.
    with_hidden: bool,
}

impl MapLayout {
    /// Centres the whole dungeon in `area` or, if it is too large, the room that the hero is in.
    pub fn within(area: PixelRect, pitch: (i32, i32), dungeon: &DungeonState) -> Self {
        Self::around(dungeon.room, area, pitch, dungeon, false)
    }

    pub fn around(
        focus: RoomId,
        area: PixelRect,
        pitch: (i32, i32),
        dungeon: &DungeonState,
        with_hidden: bool,
    ) -> Self {
        let rooms = dungeon.map.rooms.iter().filter(|(_, room)| with_hidden || !room.notes.off_map);
        let origin = |start: i32, length: i32, pitch: i32, coordinate: fn(&RoomId) -> u16| {
            let all = rooms.clone().map(|(id, _)| i32::from(coordinate(id)));
            let (first, last) = (all.clone().min().unwrap_or(0), all.max().unwrap_or(0));
            let shown = (length / pitch).min(last - first + 1);
            let lowest = (i32::from(coordinate(&focus)) - shown / 2).clamp(first, last + 1 - shown);
            start + (length - shown * pitch) / 2 - lowest * pitch
        };
        let x = origin(area.x, area.width, pitch.0, |id| id.column);
        let y = origin(area.y, area.height, pitch.1, |id| id.row);
        Self { area, pitch, origin: (x, y), with_hidden }
    }

    /// Each room that fits, and its area, with `gap` pixels between rooms.
    pub fn rooms(
        self,
        dungeon: &DungeonState,
        gap: i32,
    ) -> impl Iterator<Item = (RoomId, PixelRect)> {
        dungeon.map.rooms.iter().filter_map(move |(&id, room)| {
            let (width, height) = self.pitch;
            let x = self.origin.0 + i32::from(id.column) * width;
            let y = self.origin.1 + i32::from(id.row) * height;
            let is_shown = (self.with_hidden || !room.notes.off_map)
                && self.area.contains((x, y))
                && self.area.contains((x + width - 1, y + height - 1));
            let (x, y) = (x + gap / 2, y + gap / 2);
            is_shown.then_some((id, PixelRect { x, y, width: width - gap, height: height - gap }))
        })
    }

    /// Draws the rooms that the hero knows about. The minimap is too small for doors.
    pub(super) fn draw_known_rooms(
        self,
        dungeon: &DungeonState,
        hero: &Hero,
        with_doors: bool,
        clock: Ticks,
        pen: &mut Pen<'_>,
    ) {
        for (id, area) in self.rooms(dungeon, if with_doors { 4 } else { 1 }) {
            if dungeon.has_visited(id) {
                pen.fill(area, colour::BLUE);
                if with_doors {
                    draw_doors(dungeon, id, area, 2, pen);
                }
            } else if hero.inventory.has(Item::Map) {
                pen.fill(area, colour::NAVY);
            }
            // A dot marks the hero's room and, with the compass, the triforce's.
            let side = area.height.min(4) - area.width % 2;
            let dot = area.part((area.width - side) / 2, (area.height - side) / 2, side, side);
            let mut cells = dungeon.map.rooms[&id].cells.iter();
            if id == dungeon.room {
                pen.fill(dot, colour::WHITE);
            } else if hero.inventory.has(Item::Compass)
                && cells.any(|(_, cell)| cell.item() == Some(Item::Triforce))
            {
                let is_gold = (clock / 20).is_multiple_of(2);
                pen.fill(dot, if is_gold { colour::GOLD } else { colour::RED });
            }
        }
    }

    pub fn draw_jump_map(
        self,
        dungeon: &DungeonState,
        chosen: RoomId,
        clock: Ticks,
        pen: &mut Pen<'_>,
    ) {
        for (id, area) in self.rooms(dungeon, 6) {
            let is_off_map = dungeon.map.rooms[&id].notes.off_map;
            pen.fill(area, if is_off_map { colour::SLATE } else { colour::NAVY });
            if !is_off_map {
                draw_doors(dungeon, id, area, 3, pen);
            }
            let tint = if id == dungeon.room { colour::GREEN } else { colour::WHITE };
            let name: String = id.to_string().chars().take(5).collect();
            let PixelRect { x, y, width, height } = area;
            pen.text_centred(Font::Small, &name, x + width / 2 + 1, y + height / 2 - 3, tint);
            if id == chosen {
                let spread = (clock / 20 % 2) as i32;
                let cursor = area.part(-spread, -spread, width + 2 * spread, height + 2 * spread);
                pen.outline(cursor, colour::GOLD);
            }
        }
    }
}

fn draw_doors(dungeon: &DungeonState, id: RoomId, area: PixelRect, length: i32, pen: &mut Pen<'_>) {
    for side in Direction::ALL {
        let tint = match dungeon.map.rooms[&id].door(side) {
            Some(_) if dungeon.is_open(id, side) => colour::BLUE,
            Some(DoorKind::Locked) => colour::GOLD,
            Some(DoorKind::Boss) => colour::RED,
            Some(DoorKind::Shutter(_)) => colour::GREY,
            _ => continue,
        };
        let (middle_x, middle_y) = (area.width / 2 - 1, area.height / 2 - 1);
        let door = match side {
            Direction::Up => area.part(middle_x, -length, 2, length),
            Direction::Down => area.part(middle_x, area.height, 2, length),
            Direction::Left => area.part(-length, middle_y, length, 2),
            Direction::Right => area.part(area.width, middle_y, length, 2),
        };
        pen.fill(door, tint);
    }
}
