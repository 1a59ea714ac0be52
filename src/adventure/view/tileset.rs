//! The picture of the tileset that Tiled shows, put together from the game's own sprites.

use super::scene::{look_sprite, sprite_name};
use crate::adventure::data::{EnemyTable, Tables, TileNames};
use crate::base::TILE_PIXELS;
use crate::content::art::{Atlas, Picture, PixelRect, Ramp};
use crate::content::{Pack, Problems};

const COLUMNS: u32 = TileNames::COLUMNS;

/// The picture that Tiled shows for a pack's tileset.
pub(crate) fn tileset_picture(pack: &Pack) -> Result<Picture, Problems> {
    Ok(paint(&Atlas::load(pack)?, &TileNames::load(pack)?, &Tables::of(pack)?.enemies))
}

fn paint(atlas: &Atlas, tiles: &TileNames, enemy_table: &EnemyTable) -> Picture {
    let rows = tiles.iter().map(|(id, _)| id / COLUMNS + 1).max().unwrap_or(1).min(512);
    let mut picture = Picture::blank(COLUMNS as i32 * TILE_PIXELS, rows as i32 * TILE_PIXELS);
    for (id, spelling) in tiles.iter().filter(|(id, _)| id / COLUMNS < rows) {
        let (left, top) =
            ((id % COLUMNS) as i32 * TILE_PIXELS, (id / COLUMNS) as i32 * TILE_PIXELS);
        let (class, detail) = spelling.split_once(':').unwrap_or((spelling, ""));
        let enemy = enemy_table
            .find(class)
            .map(|id| sprite_name(atlas, enemy_table.name(id), &enemy_table[id]));
        let [under, over] = match class {
            "wall" => ["floor", "bricks"],
            "push_block" => ["block", "editor_push"],
            "start" => ["floor", "editor_start"],
            "landing" => ["floor", "selector"],
            "door" => ["bricks", "door_open"],
            "door_bombable" => ["bricks", "door_bombed"],
            _ => ["floor", enemy.unwrap_or(class)],
        };
        let mark = if detail.is_empty() { "" } else { "stun" };
        let sprites =
            [under, over, mark].map(|name| look_sprite(atlas, "", name).or(atlas.find(name)));
        let ramps = [None, enemy_table.find(class).and_then(|id| enemy_table[id].colours), None];
        for (sprite, ramp) in sprites.into_iter().zip(ramps) {
            sprite
                .into_iter()
                .for_each(|sprite| stamp(&mut picture, atlas, sprite.frame(0), ramp, (left, top)));
        }
    }
    picture
}

/// Centres a sprite in a tile, taking every other pixel of one that is too large.
fn stamp(
    picture: &mut Picture,
    atlas: &Atlas,
    patch: PixelRect,
    ramp: Option<Ramp>,
    (left, top): (i32, i32),
) {
    let shrink = (patch.width.max(patch.height) + TILE_PIXELS - 1) / TILE_PIXELS;
    let (width, height) = (patch.width / shrink.max(1), patch.height / shrink.max(1));
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let colour = atlas.pixel(patch.x + x * shrink, patch.y + y * shrink, ramp);
        if colour[3] > 0 {
            picture.set(
                left + x + (TILE_PIXELS - width) / 2,
                top + y + (TILE_PIXELS - height) / 2,
                colour,
            );
        }
    }
}
