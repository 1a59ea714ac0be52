//! The dungeon from above, at three sizes: the minimap, the pause screen's map and the jump map.

use crate::adventure::data::{Cell, DoorKind};
use crate::adventure::rules::{DungeonState, Hero};
use crate::base::{Direction, Item, RoomId, Ticks};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{Font, Pen, colour};

/// Where each room goes in an area of the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chart {
    area: PixelRect,
    /// The width and height given to a room, with the gap round it.
    pitch: (i32, i32),
    /// Where room 0-0 would be.
    origin: (i32, i32),
    with_hidden: bool,
}

impl Chart {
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
        let origin = |start: i32, length: i32, pitch: i32, place: fn(&RoomId) -> u16| {
            let places = rooms.clone().map(|(id, _)| i32::from(place(id)));
            let (first, last) = (places.clone().min().unwrap_or(0), places.max().unwrap_or(0));
            let shown = (length / pitch).min(last - first + 1);
            let leftmost = (i32::from(place(&focus)) - shown / 2).clamp(first, last + 1 - shown);
            start + (length - shown * pitch) / 2 - leftmost * pitch
        };
        let origin = (
            origin(area.x, area.width, pitch.0, |id| id.column),
            origin(area.y, area.height, pitch.1, |id| id.row),
        );
        Self { area, pitch, origin, with_hidden }
    }

    /// Each room that fits, and its place with `gap` pixels left round it.
    pub fn rooms(
        self,
        dungeon: &DungeonState,
        gap: i32,
    ) -> impl Iterator<Item = (RoomId, PixelRect)> {
        let shown = dungeon
            .map
            .rooms
            .iter()
            .filter(move |(_, room)| self.with_hidden || !room.notes.off_map);
        shown.filter_map(move |(&id, _)| {
            let (width, height) = self.pitch;
            let (x, y) = (
                self.origin.0 + i32::from(id.column) * width,
                self.origin.1 + i32::from(id.row) * height,
            );
            let fits =
                self.area.contains((x, y)) && self.area.contains((x + width - 1, y + height - 1));
            fits.then_some((
                id,
                PixelRect {
                    x: x + gap / 2,
                    y: y + gap / 2,
                    width: width - gap,
                    height: height - gap,
                },
            ))
        })
    }

    pub(crate) fn draw_minimap(
        self,
        dungeon: &DungeonState,
        hero: &Hero,
        clock: Ticks,
        pen: &mut Pen<'_>,
    ) {
        for (id, place) in self.rooms(dungeon, 1) {
            if let Some(tint) = known_tint(dungeon, hero, id) {
                pen.fill(place, tint);
            }
            draw_marks(dungeon, hero, id, place, clock, pen);
        }
    }

    pub(super) fn draw_explored(
        self,
        dungeon: &DungeonState,
        hero: &Hero,
        clock: Ticks,
        pen: &mut Pen<'_>,
    ) {
        for (id, place) in self.rooms(dungeon, 4) {
            if let Some(tint) = known_tint(dungeon, hero, id) {
                pen.fill(place, tint);
            }
            if dungeon.has_visited(id) {
                draw_doors(dungeon, id, place, 2, pen);
            }
            draw_marks(dungeon, hero, id, place, clock, pen);
        }
    }

    pub fn draw_jump_map(
        self,
        dungeon: &DungeonState,
        chosen: RoomId,
        clock: Ticks,
        pen: &mut Pen<'_>,
    ) {
        for (id, place) in self.rooms(dungeon, 6) {
            let is_off_map = dungeon.map.rooms[&id].notes.off_map;
            pen.fill(place, if is_off_map { colour::SLATE } else { colour::NAVY });
            if !is_off_map {
                draw_doors(dungeon, id, place, 3, pen);
            }
            let tint = if id == dungeon.room { colour::GREEN } else { colour::WHITE };
            let name: String = id.to_string().chars().take(5).collect();
            pen.text_centred(
                Font::Small,
                &name,
                place.x + place.width / 2 + 1,
                place.y + place.height / 2 - 3,
                tint,
            );
            if id == chosen {
                let spread = (clock / 20 % 2) as i32;
                pen.outline(
                    place.part(
                        -spread,
                        -spread,
                        place.width + 2 * spread,
                        place.height + 2 * spread,
                    ),
                    colour::GOLD,
                );
            }
        }
    }
}

fn known_tint(dungeon: &DungeonState, hero: &Hero, id: RoomId) -> Option<Rgba> {
    dungeon
        .has_visited(id)
        .then_some(colour::BLUE)
        .or(hero.inventory.has(Item::Map).then_some(colour::NAVY))
}

/// The hero, and with the compass the triforce.
fn draw_marks(
    dungeon: &DungeonState,
    hero: &Hero,
    id: RoomId,
    place: PixelRect,
    clock: Ticks,
    pen: &mut Pen<'_>,
) {
    let side = place.height.min(4) - place.width % 2;
    let dot = place.part((place.width - side) / 2, (place.height - side) / 2, side, side);
    let mut cells = dungeon.map.rooms[&id].cells.iter();
    if id == dungeon.room {
        pen.fill(dot, colour::WHITE);
    } else if hero.inventory.has(Item::Compass)
        && cells.any(|(_, cell)| matches!(cell, Cell::Item(Item::Triforce, _)))
    {
        pen.fill(dot, if (clock / 20).is_multiple_of(2) { colour::GOLD } else { colour::RED });
    }
}

fn draw_doors(
    dungeon: &DungeonState,
    id: RoomId,
    place: PixelRect,
    length: i32,
    pen: &mut Pen<'_>,
) {
    for side in Direction::ALL {
        let tint = match dungeon.map.rooms[&id].door(side) {
            Some(_) if dungeon.is_open(id, side) => colour::BLUE,
            Some(DoorKind::Locked) => colour::GOLD,
            Some(DoorKind::Shutter(_)) => colour::GREY,
            _ => continue,
        };
        let (middle_x, middle_y) = (place.width / 2 - 1, place.height / 2 - 1);
        let transition = match side {
            Direction::Up => place.part(middle_x, -length, 2, length),
            Direction::Down => place.part(middle_x, place.height, 2, length),
            Direction::Left => place.part(-length, middle_y, length, 2),
            Direction::Right => place.part(place.width, middle_y, length, 2),
        };
        pen.fill(transition, tint);
    }
}
