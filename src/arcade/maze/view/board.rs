//! The maze itself: its walls, its gates and what is left to eat.

use super::fitting;
use crate::arcade::maze::data::{Ground, Layout, MazeSize, Piece};
use crate::arcade::maze::rules::{CELL_PIXELS, Maze, centre_of};
use crate::base::{CellPos, Direction, Grid, Ticks};
use crate::content::art::PixelRect;
use crate::render::{Pen, colour};

/// Slow enough for those who have asked for less flashing.
const FLASH_TICKS: Ticks = 15;

/// A maze's area in its own pixels.
pub(super) fn area_of(size: MazeSize) -> PixelRect {
    PixelRect { x: 0, y: 0, width: size.columns * CELL_PIXELS, height: size.rows * CELL_PIXELS }
}

#[derive(Debug)]
pub(super) struct Board {
    turns: Grid<u8>,
    /// The squares between the centres of four cells that are inside a block of wall.
    blocks: Vec<PixelRect>,
}

impl Board {
    pub fn of(layout: &Layout) -> Self {
        let is_void = |spot| layout.ground[spot] == Ground::Solid && !layout.pieces[spot].is_wall();
        let edges = layout
            .ground
            .cell_positions()
            .filter(|&spot| layout.size.is_at_edge(spot) && is_void(spot));
        let outside = layout.size.distances(edges, |spot, _| is_void(spot));
        let is_block =
            |spot| layout.ground.get(spot) == Some(&Ground::Solid) && outside[spot].is_none();
        let square = |spot: CellPos| {
            let (x, y) = centre_of(spot).to_pixels();
            PixelRect { x, y, width: CELL_PIXELS, height: CELL_PIXELS }
        };
        let corners = layout
            .ground
            .cell_positions()
            .filter(|&at| CellPos::span(at, at.offset(1, 1)).all(is_block));
        Self { turns: fitting::turns(&layout.pieces), blocks: corners.map(square).collect() }
    }

    pub fn draw(&self, maze: &Maze, clock: Ticks, pen: &mut Pen<'_>) {
        let layout = &maze.data.layout;
        self.draw_walls(layout, pen);
        for (spot, piece) in maze.pieces.iter() {
            match piece {
                Piece::Pellet => _ = pen.centred("pellet", 0, centre_of(spot)),
                Piece::PowerPellet => {
                    let frame = clock / FLASH_TICKS % 2;
                    let tint = if frame == 0 { colour::GREY } else { colour::UNTINTED };
                    pen.centred("power_pellet", frame, centre_of(spot)).tinted(tint);
                }
                _ if layout.ground[spot] == Ground::Gap => {
                    let is_in_side = layout.way_out(spot).is_some_and(Direction::is_horizontal);
                    pen.centred("maze_gate", 0, centre_of(spot)).quarter_turns = is_in_side.into();
                }
                _ => {}
            }
        }
    }

    pub fn draw_walls(&self, layout: &Layout, pen: &mut Pen<'_>) {
        self.blocks.iter().for_each(|&square| pen.fill(square, colour::DUSK));
        for (spot, piece) in layout.pieces.iter() {
            let name = match piece {
                Piece::OuterCorner => "maze_outer_corner",
                Piece::OuterWall => "maze_outer_wall",
                Piece::InnerCorner => "maze_inner_corner",
                Piece::InnerWall => "maze_inner_wall",
                Piece::Junction => "maze_junction",
                Piece::Empty | Piece::Pellet | Piece::PowerPellet | Piece::Gate => continue,
            };
            pen.centred(name, 0, centre_of(spot)).quarter_turns = self.turns[spot];
        }
    }
}
