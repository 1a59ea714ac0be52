//! Floors and walls.

use super::backdrop::{ALL_SAND, Backdrop, QUARTERS, WallPiece, is_sand, is_wall};
use super::{DrawContext, puzzles};
use crate::adventure::data::Cell;
use crate::adventure::rules::{Place, Stage};
use crate::base::{CellPos, Direction, TILE_PIXELS};
use crate::content::art::{Atlas, PixelRect, Rgba, SpriteStrip};
use crate::render::{Pen, colour, variant};

const HALF: i32 = TILE_PIXELS / 2;
const SHADOW: Rgba = colour::faded(colour::INK, 150);
const SHADOW_PIXELS: i32 = 3;
const WATER_TICKS: u32 = 14;
const DECOR_ONE_IN: u32 = 13;
/// The columns of the north wall that may be decorated, in pairs that mirror each other.
const WALL_DECOR_COLUMNS: [[i32; 2]; 3] = [[3, 12], [4, 11], [5, 10]];

/// A look's own sprite with this name, or else the default look's.
pub(crate) fn look_sprite(atlas: &Atlas, look: &str, name: &str) -> Option<SpriteStrip> {
    [look, Atlas::DEFAULT_LOOK].into_iter().find_map(|look| atlas.find(&format!("{look}/{name}")))
}

/// The sprites of one look, which are looked up once a frame.
struct Tiles {
    floor: SpriteStrip,
    sand: SpriteStrip,
    water: SpriteStrip,
    water_edge: SpriteStrip,
    block: SpriteStrip,
    statue: SpriteStrip,
    stairs: SpriteStrip,
    ladder: SpriteStrip,
    bricks: SpriteStrip,
    wall_top: SpriteStrip,
    wall_room: SpriteStrip,
    wall_pillar: SpriteStrip,
    /// One frame for each value of `Backdrop::sand_corners`. A look without it has square sand.
    sand_edge: Option<SpriteStrip>,
    /// A picture in the floor, centred on the start cell.
    inlay: Option<SpriteStrip>,
    /// Things that lie on the floor and hang on the north wall. A look has only its own.
    decor: Option<SpriteStrip>,
    wall_decor: Option<SpriteStrip>,
}

pub(super) fn tile(atlas: &Atlas, look: &str, name: &str) -> SpriteStrip {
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
            sand_edge: look_sprite(atlas, look, "sand_edge"),
            inlay: look_sprite(atlas, look, "inlay"),
            decor: atlas.find(&format!("{look}/decor")),
            wall_decor: atlas.find(&format!("{look}/wall_decor")),
        }
    }
}

/// Calls `draw` with each visible cell, its tiles and its corner in pixels.
fn each_cell(
    ctx: DrawContext<'_>,
    stage: &Stage,
    pen: &mut Pen<'_>,
    draw: impl Fn(&mut Pen<'_>, CellPos, &Tiles, (i32, i32)),
) {
    let backdrop = &ctx.view.backdrops[&stage.place];
    let mut looks = std::collections::BTreeMap::new();
    for pos in ctx.visible.cell_positions() {
        if let Some(&look) = backdrop.looks.get(pos) {
            let name = &backdrop.look_names[look];
            let tiles = looks.entry(look).or_insert_with(|| Tiles::of(pen.atlas, name));
            draw(pen, pos, tiles, pos.corner().to_pixels());
        }
    }
}

pub(super) fn draw_floor(ctx: DrawContext<'_>, stage: &Stage, pen: &mut Pen<'_>) {
    let backdrop = &ctx.view.backdrops[&stage.place];
    each_cell(ctx, stage, pen, |pen, pos, tiles, (x, y)| {
        let cell = stage.cell(pos);
        if is_wall(cell) {
            return;
        }
        let beside = |direction| stage.cell(pos.next(direction));
        let is_square_sand = tiles.sand_edge.is_none() && is_sand(&stage.room.cells, pos);
        let variant = variant(pos.column, pos.row);
        let ground = match cell {
            Cell::Water => tiles.water.frame(ctx.view.clock / WATER_TICKS),
            _ if is_square_sand => tiles.sand.frame(variant),
            _ if variant.is_multiple_of(4) => tiles.floor.frame(variant / 4),
            _ => tiles.floor.frame(0),
        };
        pen.region(ground, x, y);
        if cell != Cell::Water && !is_square_sand {
            draw_inlay(backdrop, pos, tiles, pen);
            draw_shaped_sand(backdrop, pos, tiles, pen);
        }
        if let (Cell::Floor, Some(decor), Some(number)) =
            (cell, tiles.decor, decor_number(stage, pos))
            && number.is_multiple_of(DECOR_ONE_IN)
        {
            pen.region(decor.frame(number / DECOR_ONE_IN), x, y);
        }
        if stage.has_puzzle {
            puzzles::draw_flat(stage, pos, pen);
        }
        if cell == Cell::Water && beside(Direction::Up) != Cell::Water {
            pen.region(tiles.water_edge.frame(0), x, y);
        }
        let casts_shadow = |cell| is_wall(cell) || cell == Cell::Block;
        let is_under_shadow = casts_shadow(beside(Direction::Up));
        if is_under_shadow {
            pen.fill(PixelRect { x, y, width: TILE_PIXELS, height: SHADOW_PIXELS }, SHADOW);
        }
        if casts_shadow(beside(Direction::Left)) {
            let top = if is_under_shadow { SHADOW_PIXELS } else { 0 };
            let height = TILE_PIXELS - top;
            pen.fill(PixelRect { x, y: y + top, width: SHADOW_PIXELS, height }, SHADOW);
        }
        let is_top_down = !stage.room.notes.side_view;
        match cell {
            Cell::Stairs(_) if is_top_down => _ = pen.region(tiles.stairs.frame(0), x, y),
            Cell::Stairs(_) | Cell::Ladder => _ = pen.region(tiles.ladder.frame(0), x, y),
            Cell::Spawn | Cell::NamedSpawn(_) => _ = pen.sprite("spawn", 0, x, y),
            Cell::Exit => {
                let leads_up = is_wall(beside(Direction::Up)) && !is_wall(beside(Direction::Down));
                pen.sprite("exit", ctx.frame() / 3, x, y).mirror(false, leads_up);
            }
            _ => {}
        }
    });
    draw_blocks_and_statues(ctx, stage, pen);
}

/// A number that looks random, and is the same for a cell whenever its room is drawn.
fn decor_number(stage: &Stage, pos: CellPos) -> Option<u32> {
    let Place::Room(id) = stage.place else { return None };
    Some(variant(pos.column + 17 * i32::from(id.column), pos.row + 13 * i32::from(id.row)))
}

/// Draws the part of the look's inlay that lies on this cell.
fn draw_inlay(backdrop: &Backdrop, pos: CellPos, tiles: &Tiles, pen: &mut Pen<'_>) {
    let (Some(inlay), Some(start)) = (tiles.inlay, backdrop.start) else { return };
    let picture = inlay.frame(0);
    let (columns, rows) = (picture.width / TILE_PIXELS, picture.height / TILE_PIXELS);
    let part = pos.offset(columns / 2 - start.column, rows / 2 - start.row);
    if (0..columns).contains(&part.column) && (0..rows).contains(&part.row) {
        let ((left, top), (x, y)) = (part.corner().to_pixels(), pos.corner().to_pixels());
        pen.region(picture.part(left, top, TILE_PIXELS, TILE_PIXELS), x, y);
    }
}

/// An edge frame is centred on a corner of the cell, so the cell shows a quarter of four of them.
fn draw_shaped_sand(backdrop: &Backdrop, pos: CellPos, tiles: &Tiles, pen: &mut Pen<'_>) {
    let Some(edge) = tiles.sand_edge else { return };
    let (x, y) = pos.corner().to_pixels();
    let sand = tiles.sand.frame(variant(pos.column, pos.row));
    for (right, down) in QUARTERS {
        let (left, top) = (right * HALF, down * HALF);
        let region = match backdrop.sand_corners[pos.offset(right, down)] {
            0 => continue,
            ALL_SAND => sand.part(left, top, HALF, HALF),
            corner => edge.frame(corner.into()).part(HALF - left, HALF - top, HALF, HALF),
        };
        pen.region(region, x + left, y + top);
    }
}

pub(super) fn draw_blocks_and_statues(ctx: DrawContext<'_>, stage: &Stage, pen: &mut Pen<'_>) {
    each_cell(ctx, stage, pen, |pen, pos, tiles, (x, y)| match stage.cell(pos) {
        Cell::Block => _ = pen.region(tiles.block.frame(0), x, y),
        Cell::Statue => {
            let faces_left = pos.centre().x > stage.area().centre().x;
            pen.region(tiles.statue.frame(0), x, y).mirror(faces_left, false);
        }
        Cell::PushBlock { .. } | Cell::Crate => {
            for block in stage.blocks.iter().filter(|block| block.home == pos && !block.is_sunk) {
                let (x, y) = block.position.to_pixels();
                let picture = if block.is_crate { pen.atlas.sprite("crate") } else { tiles.block };
                pen.region(picture.frame(0), x, y);
                // The keep hides which blocks move, but a puzzle must show all its pieces.
                if !block.is_crate && block.goal.is_none() && ctx.game.rules.has_relics {
                    pen.sprite("editor_push", 0, x, y);
                }
            }
        }
        _ => {}
    });
}

pub(super) fn draw_walls(ctx: DrawContext<'_>, stage: &Stage, pen: &mut Pen<'_>) {
    let pieces = &ctx.view.backdrops[&stage.place].pieces;
    each_cell(ctx, stage, pen, |pen, pos, tiles, (x, y)| {
        if !is_wall(stage.cell(pos)) {
            return;
        }
        if stage.room.notes.side_view {
            pen.region(tiles.bricks.frame(0), x, y);
            return;
        }
        let quarters = QUARTERS.map(|(right, down)| {
            let piece = pieces[CellPos::new(2 * pos.column + right, 2 * pos.row + down)];
            let (picture, column, row) = match piece {
                WallPiece::Room(column, row) => (tiles.wall_room, column.into(), row.into()),
                WallPiece::Pillar(column, row) => (tiles.wall_pillar, column.into(), row.into()),
                WallPiece::Top => (tiles.wall_top, right, down),
            };
            let region = picture.frame(0).part(column * HALF, row * HALF, HALF, HALF);
            (region, right * HALF, down * HALF)
        });
        // Most cells are one square of a picture, and are cheaper to draw as one quad.
        let first = quarters[0].0;
        if quarters
            .iter()
            .all(|&(region, right, down)| region == first.part(right, down, HALF, HALF))
        {
            pen.region(first.part(0, 0, TILE_PIXELS, TILE_PIXELS), x, y);
        } else {
            for (region, right, down) in quarters {
                pen.region(region, x + right, y + down);
            }
        }
        if let (1, Some(decor), Some(number)) =
            (pos.row, tiles.wall_decor, decor_number(stage, CellPos::default()))
            && WALL_DECOR_COLUMNS[number as usize % WALL_DECOR_COLUMNS.len()].contains(&pos.column)
            && !is_wall(stage.cell(pos.next(Direction::Down)))
        {
            pen.region(decor.frame(number / 3), x, y);
        }
    });
}
