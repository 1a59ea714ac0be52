//! Draws the maze's tiles: walls, gates and pellets.

use super::wall_rotation;
use crate::arcade::maze::data::{Ground, Layout, MazeSize, Piece};
use crate::arcade::maze::rules::{CELL_PIXELS, Maze, centre_of};
use crate::base::{CellPos, Direction, Grid, Ticks};
use crate::content::art::PixelRect;
use crate::render::{Pen, colour};

/// Slow enough for the reduced flashing option.
const FLASH_TICKS: Ticks = 15;

/// A maze's area in its own pixels.
pub(super) fn area_of(size: MazeSize) -> PixelRect {
    PixelRect { x: 0, y: 0, width: size.columns * CELL_PIXELS, height: size.rows * CELL_PIXELS }
}

#[derive(Debug)]
pub(super) struct TileMap {
    turns: Grid<u8>,
    /// The squares between the centres of four cells that are inside a block of wall.
    blocks: Vec<PixelRect>,
}

impl TileMap {
    pub fn of(layout: &Layout) -> Self {
        let cells = || layout.ground.cell_positions();
        let is_void = |pos| layout.ground[pos] == Ground::Solid && !layout.pieces[pos].is_wall();
        let edges = cells().filter(|&pos| layout.size.is_at_edge(pos) && is_void(pos));
        let outside = layout.size.distances(edges, |pos, _| is_void(pos));
        let is_block =
            |pos| layout.ground.get(pos) == Some(&Ground::Solid) && outside[pos].is_none();
        let square = |pos: CellPos| {
            let (x, y) = centre_of(pos).to_pixels();
            PixelRect { x, y, width: CELL_PIXELS, height: CELL_PIXELS }
        };
        let corners = cells().filter(|&at| CellPos::span(at, at.offset(1, 1)).all(is_block));
        Self { turns: wall_rotation::turns(&layout.pieces), blocks: corners.map(square).collect() }
    }

    pub fn draw(&self, maze: &Maze, clock: Ticks, pen: &mut Pen<'_>) {
        let layout = &maze.data.layout;
        self.draw_walls(layout, pen);
        for (pos, piece) in maze.pieces.iter() {
            match piece {
                Piece::Pellet => _ = pen.centred("pellet", 0, centre_of(pos)),
                Piece::PowerPellet => {
                    let frame = clock / FLASH_TICKS % 2;
                    let tint = if frame == 0 { colour::GREY } else { colour::UNTINTED };
                    pen.centred("power_pellet", frame, centre_of(pos)).tinted(tint);
                }
                _ if layout.ground[pos] == Ground::Gap => {
                    let is_in_side =
                        layout.exit_direction(pos).is_some_and(Direction::is_horizontal);
                    pen.centred("maze_gate", 0, centre_of(pos)).quarter_turns = is_in_side.into();
                }
                _ => {}
            }
        }
    }

    pub fn draw_walls(&self, layout: &Layout, pen: &mut Pen<'_>) {
        for &square in &self.blocks {
            pen.fill(square, colour::DUSK);
        }
        for (pos, piece) in layout.pieces.iter() {
            let name = match piece {
                Piece::OuterCorner => "maze_outer_corner",
                Piece::OuterWall => "maze_outer_wall",
                Piece::InnerCorner => "maze_inner_corner",
                Piece::InnerWall => "maze_inner_wall",
                Piece::Junction => "maze_junction",
                Piece::Empty | Piece::Pellet | Piece::PowerPellet | Piece::Gate => continue,
            };
            pen.centred(name, 0, centre_of(pos)).quarter_turns = self.turns[pos];
        }
    }
}
