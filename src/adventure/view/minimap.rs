//! Survival's minimap: the walls, the part on screen, the enemies and the hero.

use crate::adventure::rules::{Adventure, PickupState, Terrain};
use crate::base::{CellPos, Point, TILE_PIXELS};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{Pen, colour};

/// Draws the map in the middle of `area`, with one or more cells to a pixel.
pub(super) fn draw(game: &Adventure, area: PixelRect, pen: &mut Pen<'_>) {
    let (scene, grid) = (&game.scene, game.scene.stage.grid());
    let cells_across = |cells: i32, pixels: i32| (cells + pixels - 1) / pixels;
    let step =
        cells_across(grid.columns(), area.width).max(cells_across(grid.rows(), area.height)).max(1);
    let (width, height) = (cells_across(grid.columns(), step), cells_across(grid.rows(), step));
    let map = area.part((area.width - width) / 2, (area.height - height) / 2, width, height);
    let pixel_of = |at: Point| {
        let (x, y) = at.to_pixels();
        let scale = TILE_PIXELS * step;
        ((x / scale).clamp(0, width - 1), (y / scale).clamp(0, height - 1))
    };

    pen.fill(map, colour::DUSK);
    let ((left, top), (right, bottom)) =
        (pixel_of(scene.viewport().min), pixel_of(scene.viewport().max));
    pen.fill(map.part(left, top, right - left + 1, bottom - top + 1), colour::NAVY);
    for y in 0..height {
        let tint_at = |x: i32| terrain_tint(scene.stage.terrain(CellPos::new(x * step, y * step)));
        let mut x = 0;
        while x < width {
            let tint = tint_at(x);
            let length = (x..width).take_while(|&x| tint_at(x) == tint).count() as i32;
            if let Some(tint) = tint {
                pen.fill(map.part(x, y, length, 1), tint);
            }
            x += length;
        }
    }

    let mut dot = |at: Point, size: i32, tint: Rgba| {
        let (x, y) = pixel_of(at);
        pen.fill(map.part(x - size / 2, y - size / 2, size, size), tint);
    };
    for pickup in &scene.pickups {
        if matches!(pickup.state, PickupState::ForSale { .. } | PickupState::Placed) {
            dot(pickup.centre(), 1, colour::GREEN);
        }
    }
    // Each pixel is drawn once, however many enemies are in it.
    let mut is_drawn = vec![false; (width * height) as usize];
    let mut boss = None;
    // The map must not show what the dark hides.
    for enemy in scene.enemies.iter().filter(|_| !game.is_dark()) {
        let (x, y) = pixel_of(enemy.centre());
        if !std::mem::replace(&mut is_drawn[(y * width + x) as usize], true) {
            dot(enemy.centre(), 1, colour::RED);
        }
        if game.rules.tables.enemies[enemy.kind].is_boss() {
            boss = Some(enemy.centre());
        }
    }
    if let Some(at) = boss {
        dot(at, 3, colour::RED);
    }
    dot(scene.hero.centre(), 3, colour::CYAN);
}

fn terrain_tint(terrain: Terrain) -> Option<Rgba> {
    match terrain {
        Terrain::Open => None,
        Terrain::Obstacle | Terrain::Pit => Some(colour::SLATE),
        Terrain::Wall | Terrain::Door(_) => Some(colour::STEEL),
        Terrain::Barrier(_) => Some(colour::GOLD),
    }
}
