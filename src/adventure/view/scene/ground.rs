//! Floors and walls.

use super::Sight;
use super::backdrop::{USUAL_LOOK, WallPiece, is_wall};
use crate::adventure::data::Cell;
use crate::adventure::rules::Stage;
use crate::base::{CellPos, Direction, TILE_PIXELS};
use crate::content::art::{Atlas, PixelRect, Rgba, Strip};
use crate::render::{Pen, colour, variant};

const HALF: i32 = TILE_PIXELS / 2;
const SHADOW: Rgba = colour::faded(colour::INK, 150);
const SHADOW_PIXELS: i32 = 3;
const WATER_TICKS: u32 = 14;

/// A look's own picture of something, or else the usual look's.
pub(crate) fn look_sprite(atlas: &Atlas, look: &str, name: &str) -> Option<Strip> {
    [look, USUAL_LOOK].into_iter().find_map(|look| atlas.find(&format!("{look}/{name}")))
}

/// The pictures of one look, found once a frame.
pub(super) struct Tiles {
    floor: Strip,
    sand: Strip,
    water: Strip,
    water_edge: Strip,
    pub block: Strip,
    pub statue: Strip,
    stairs: Strip,
    ladder: Strip,
    bricks: Strip,
    wall_top: Strip,
    wall_room: Strip,
    wall_pillar: Strip,
}

pub(super) fn tile(atlas: &Atlas, look: &str, name: &str) -> Strip {
    look_sprite(atlas, look, name).unwrap_or_else(|| atlas.sprite(name))
}

impl Tiles {
    fn of(atlas: &Atlas, look: &str) -> Self {
        let find = |name| tile(atlas, look, name);
        Self {
            floor: find("floor"),
            sand: find("sand"),
            water: find("water"),
            water_edge: find("water_edge"),
            block: find("block"),
            statue: find("statue"),
            stairs: find("stairs"),
            ladder: find("ladder"),
            bricks: find("bricks"),
            wall_top: find("wall_top"),
            wall_room: find("wall_room"),
            wall_pillar: find("wall_pillar"),
        }
    }
}

/// Calls `draw` with each visible cell, its tiles and its corner in pixels.
pub(super) fn each_cell(
    sight: Sight<'_>,
    stage: &Stage,
    pen: &mut Pen<'_>,
    draw: impl Fn(&mut Pen<'_>, CellPos, &Tiles, (i32, i32)),
) {
    let backdrop = &sight.show.backdrops[&stage.place];
    let mut looks = std::collections::BTreeMap::new();
    for spot in sight.visible.cell_positions() {
        if let Some(&look) = backdrop.looks.get(spot) {
            let tiles = looks
                .entry(look)
                .or_insert_with(|| Tiles::of(pen.atlas, &backdrop.look_names[look]));
            draw(pen, spot, tiles, spot.corner().to_pixels());
        }
    }
}

pub(super) fn draw_floor(sight: Sight<'_>, stage: &Stage, pen: &mut Pen<'_>) {
    each_cell(sight, stage, pen, |pen, spot, tiles, (x, y)| {
        let cell = stage.cell(spot);
        if is_wall(cell) {
            return;
        }
        let beside = |direction| stage.cell(spot.next(direction));
        let is_amid_sand =
            spot.neighbours().into_iter().filter(|&near| stage.cell(near) == Cell::Sand).count()
                > 2;
        let ground = match cell {
            Cell::Water => tiles.water.frame(sight.show.clock / WATER_TICKS),
            Cell::Sand => tiles.sand.frame(variant(spot.column, spot.row)),
            _ if cell != Cell::Floor && is_amid_sand => {
                tiles.sand.frame(variant(spot.column, spot.row))
            }
            _ if variant(spot.column, spot.row).is_multiple_of(4) => {
                tiles.floor.frame(variant(spot.column, spot.row) / 4)
            }
            _ => tiles.floor.frame(0),
        };
        pen.patch(ground, x, y);
        if cell == Cell::Water && beside(Direction::Up) != Cell::Water {
            pen.patch(tiles.water_edge.frame(0), x, y);
        }
        let casts_shadow = |cell| is_wall(cell) || cell == Cell::Block;
        let is_under_shadow = casts_shadow(beside(Direction::Up));
        if is_under_shadow {
            pen.fill(PixelRect { x, y, width: TILE_PIXELS, height: SHADOW_PIXELS }, SHADOW);
        }
        if casts_shadow(beside(Direction::Left)) {
            let top = if is_under_shadow { SHADOW_PIXELS } else { 0 };
            pen.fill(
                PixelRect { x, y: y + top, width: SHADOW_PIXELS, height: TILE_PIXELS - top },
                SHADOW,
            );
        }
        match cell {
            Cell::Stairs(_) if !stage.room.notes.side_view => {
                _ = pen.patch(tiles.stairs.frame(0), x, y)
            }
            Cell::Stairs(_) | Cell::Ladder => _ = pen.patch(tiles.ladder.frame(0), x, y),
            Cell::Spawn => _ = pen.sprite("spawn", 0, x, y),
            Cell::Exit => _ = pen.sprite("exit", sight.frame() / 3, x, y),
            _ => {}
        }
    });
    draw_stones(sight, stage, pen);
}

/// Blocks and statues.
pub(super) fn draw_stones(sight: Sight<'_>, stage: &Stage, pen: &mut Pen<'_>) {
    each_cell(sight, stage, pen, |pen, spot, tiles, (x, y)| match stage.cell(spot) {
        Cell::Block => _ = pen.patch(tiles.block.frame(0), x, y),
        Cell::Statue => {
            let faces_left = spot.centre().x > stage.area().centre().x;
            pen.patch(tiles.statue.frame(0), x, y).mirror(faces_left, false);
        }
        Cell::PushBlock { .. } => {
            let block = stage.blocks.iter().find(|block| block.home == spot);
            let (x, y) = block.map_or((x, y), |block| block.position.to_pixels());
            pen.patch(tiles.block.frame(0), x, y);
        }
        _ => {}
    });
}

pub(super) fn draw_walls(sight: Sight<'_>, stage: &Stage, pen: &mut Pen<'_>) {
    let pieces = &sight.show.backdrops[&stage.place].pieces;
    each_cell(sight, stage, pen, |pen, spot, tiles, (x, y)| {
        if !is_wall(stage.cell(spot)) {
            return;
        } else if stage.room.notes.side_view {
            pen.patch(tiles.bricks.frame(0), x, y);
            return;
        }
        let quarters = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| {
            let (picture, column, row) = match pieces
                [CellPos::new(2 * spot.column + right, 2 * spot.row + down)]
            {
                WallPiece::Room(column, row) => (tiles.wall_room, column.into(), row.into()),
                WallPiece::Pillar(column, row) => (tiles.wall_pillar, column.into(), row.into()),
                WallPiece::Top => (tiles.wall_top, right, down),
            };
            (
                picture.frame(0).part(column * HALF, row * HALF, HALF, HALF),
                right * HALF,
                down * HALF,
            )
        });
        // Most cells are one square of a picture, and cost a renderer less when drawn as one.
        let first = quarters[0].0;
        if quarters.iter().all(|&(patch, right, down)| patch == first.part(right, down, HALF, HALF))
        {
            pen.patch(first.part(0, 0, TILE_PIXELS, TILE_PIXELS), x, y);
        } else {
            quarters
                .into_iter()
                .for_each(|(patch, right, down)| _ = pen.patch(patch, x + right, y + down));
        }
    });
}
