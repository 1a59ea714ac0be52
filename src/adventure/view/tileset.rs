//! The picture of the tileset that Tiled shows, put together from the game's own sprites.

use super::scene::{look_sprite, sprite_name};
use crate::adventure::data::{Tables, TileNames};
use crate::base::TILE_PIXELS;
use crate::content::art::{Atlas, Picture, PixelRect, Ramp};
use crate::content::{Pack, Problems};

const COLUMNS: u32 = TileNames::COLUMNS;
const MAX_ROWS: u32 = 512;

pub(crate) fn tileset_picture(pack: &Pack) -> Result<Picture, Problems> {
    let (atlas, tiles) = (&Atlas::load(pack)?, TileNames::load(pack)?);
    let enemies = &Tables::of_survival(pack)?.enemies;
    let rows = tiles.iter().map(|(id, _)| id / COLUMNS + 1).max().unwrap_or(1).min(MAX_ROWS);
    let mut picture = Picture::blank(COLUMNS as i32 * TILE_PIXELS, rows as i32 * TILE_PIXELS);
    for (id, text) in tiles.iter().filter(|(id, _)| id / COLUMNS < rows) {
        let (class, detail) = text.split_once(':').unwrap_or((text, ""));
        let enemy = enemies.find(class);
        let enemy_sprite = enemy.map(|id| sprite_name(atlas, enemies.name(id), &enemies[id]));
        let [under, over] = match class {
            "wall" => ["floor", "bricks"],
            "push_block" => ["block", "editor_push"],
            "start" => ["floor", "editor_start"],
            "landing" => ["floor", "selector"],
            "door" => ["bricks", "door_open"],
            "door_boss" | "door_barred" => ["bricks", class],
            "torch" if !detail.is_empty() => ["floor", "torch_stand"],
            "gate" if detail.starts_with('!') => ["floor", "gate_inverse"],
            "door_bombable" => ["bricks", "door_bombed"],
            _ => ["floor", enemy_sprite.unwrap_or(class)],
        };
        let enemy_ramp = enemy.and_then(|id| enemies[id].colours);
        let needs_detail = ["switch", "plate", "torch", "gate", "chest"].contains(&class);
        let badge = if detail.is_empty() || needs_detail { "" } else { "stun" };
        for (name, ramp) in [(under, None), (over, enemy_ramp), (badge, None)] {
            if let Some(sprite) = look_sprite(atlas, "", name).or(atlas.find(name)) {
                draw_tile(&mut picture, atlas, sprite.frame(0), ramp, id);
            }
        }
    }
    Ok(picture)
}

/// Centres a sprite in the tile numbered `id`. A sprite that is too large is scaled down.
fn draw_tile(picture: &mut Picture, atlas: &Atlas, sprite: PixelRect, ramp: Option<Ramp>, id: u32) {
    let shrink = (sprite.width.max(sprite.height) + TILE_PIXELS - 1) / TILE_PIXELS;
    let (width, height) = (sprite.width / shrink.max(1), sprite.height / shrink.max(1));
    let left = (id % COLUMNS) as i32 * TILE_PIXELS + (TILE_PIXELS - width) / 2;
    let top = (id / COLUMNS) as i32 * TILE_PIXELS + (TILE_PIXELS - height) / 2;
    for y in 0..height {
        for x in 0..width {
            let colour = atlas.pixel(sprite.x + x * shrink, sprite.y + y * shrink, ramp);
            if colour[3] > 0 {
                picture.set(left + x, top + y, colour);
            }
        }
    }
}
